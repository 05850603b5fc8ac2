//! The deals that a program must win: every winnable one, or 200 seeded ones if there are more.

use std::collections::HashSet;

use crate::engine::{Chance, Named, Rules, hash};
use crate::games::mosaic::{Colour, Deal, Level, Mosaic, Setup, Solver, Verdict};

pub const MOST_DEALS: usize = 200;
/// With more orders than this they are drawn, and so many draws are made.
const MOST_LISTED: usize = 3000;
/// The cells that the solver may visit for one deal. One that it cannot settle by then is left out.
const WORK_PER_DEAL: usize = 200_000;

pub(super) struct Deals {
    level: Level,
    /// The orders still to try, the next one last. `None` where they are drawn.
    listed: Option<Vec<Vec<Colour>>>,
    chance: Chance,
    draws: usize,
    seen: HashSet<u64>,
    found: usize,
    order_is_free: bool,
}

pub(super) fn is_winnable(deal: &Setup) -> bool {
    let mut solver = Solver::new(&Mosaic::start(deal));
    let positions = WORK_PER_DEAL.div_ceil(deal.level().board().cells().len().max(50));
    matches!(
        (0..positions).find_map(|_| solver.advance()),
        Some(Verdict::Winnable(_))
    )
}

/// Every order of the pieces, unless there are too many.
fn orders(pieces: &[Colour]) -> Option<Vec<Vec<Colour>>> {
    let counts: Vec<usize> = Colour::ALL
        .iter()
        .map(|colour| pieces.iter().filter(|&piece| piece == colour).count())
        .collect();
    let nth_of_its_colour = counts.iter().flat_map(|&count| 1..=count);
    (1..)
        .zip(nth_of_its_colour)
        .try_fold(1, |orders, (placed, nth)| {
            Some(orders * placed / nth).filter(|&orders| orders <= MOST_LISTED)
        })?;

    let mut order = pieces.to_vec();
    order.sort();
    let mut orders = vec![order.clone()];
    while let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) {
        let larger = order.iter().rposition(|&colour| colour > order[rise])?;
        order.swap(rise, larger);
        order[rise + 1..].reverse();
        orders.push(order.clone());
    }
    Some(orders)
}

impl Deals {
    pub fn of(level: &Level) -> Self {
        let mut chance = Chance::new(0);
        let mut listed = if level.faults().is_empty() {
            orders(&level.board().wanted())
        } else {
            Some(Vec::new())
        };
        match &mut listed {
            Some(orders) if orders.len() > MOST_DEALS => chance.shuffle(orders),
            Some(orders) => orders.reverse(),
            None => {}
        }
        let (draws, seen, found) = Default::default();
        Self {
            level: level.clone(),
            listed,
            chance,
            draws,
            seen,
            found,
            order_is_free: level.order_is_free(),
        }
    }

    pub fn only(deal: &Setup) -> Self {
        let listed = deal
            .level()
            .faults()
            .is_empty()
            .then(|| deal.queue().to_vec());
        Self {
            listed: Some(Vec::from_iter(listed)),
            ..Self::of(deal.level())
        }
    }

    fn candidate(&mut self) -> Option<Vec<Colour>> {
        if let Some(listed) = &mut self.listed {
            return listed.pop();
        }
        self.draws += 1;
        // A plain shuffle can be any winnable deal, and a fair one finds them where they are rare.
        let deal = if self.draws.is_multiple_of(2) {
            Deal::Any
        } else {
            Deal::Fair
        };
        (self.draws <= MOST_LISTED).then(|| deal.queue(&self.level, &mut self.chance))
    }
}

/// Each step examines one order, and holds the deal if it counts.
impl Iterator for Deals {
    type Item = Option<Setup>;

    fn next(&mut self) -> Option<Option<Setup>> {
        let queue = self.candidate().filter(|_| self.found < MOST_DEALS)?;
        let letters = Colour::letters(&queue);
        let is_new = self.seen.insert(hash(&letters));
        let deal = Setup::with_queue(self.level.clone(), &letters)
            .filter(|deal| is_new && (self.order_is_free || is_winnable(deal)));
        self.found += usize::from(deal.is_some());
        Some(deal)
    }
}
