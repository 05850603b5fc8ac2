//! Decides whether a position can be won.
//!
//! Where the order of colours is free, one peeling is the exact answer. Elsewhere a depth-first
//! search tries the moves, and a peeling of each position finishes or prunes it.

use std::collections::HashSet;

use super::deal::order_is_free;
use super::peeling::Peeling;
use super::route::Reach;
use super::{Goal, Mosaic, Place, Solution};

/// The cells that one search may visit before it answers [`Verdict::Unknown`].
const WORK_BUDGET: usize = 12_000_000;
/// Charged for a position on top of its cells, which bounds the memory spent on tiny boards.
const WORK_PER_POSITION: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable(Solution),
    Lost,
    Unknown,
}

impl Verdict {
    /// The verdict after a move, where it follows without a new search.
    pub fn after(self, played: Goal) -> Option<Self> {
        match self {
            Self::Winnable(mut solution) => {
                solution.follow(played).then_some(Self::Winnable(solution))
            }
            Self::Lost => Some(Self::Lost),
            Self::Unknown => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }
}

/// A search that runs one position at a time, so that the page can breathe in between.
pub struct Solver {
    game: Mosaic,
    order_is_free: bool,
    /// The moves that led to `game`.
    line: Vec<Goal>,
    /// For each position on the line, the moves still to try, the most promising last.
    untried: Vec<Vec<Goal>>,
    seen: HashSet<u64>,
    work: usize,
}

impl Solver {
    pub fn new(game: &Mosaic) -> Self {
        Self {
            order_is_free: order_is_free(game.board(), game.start_place()),
            game: game.clone(),
            line: Vec::new(),
            untried: Vec::new(),
            seen: HashSet::new(),
            work: 0,
        }
    }

    /// Examines one position, in time linear in the board. Returns the verdict once there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        self.work += self.game.board().cells().len() + WORK_PER_POSITION;
        let mut moves = Vec::new();
        if self.seen.insert(self.position_hash()) {
            let mut peeling = Peeling::new(self.game.board(), self.game.start_place());
            let needs_no_drop = peeling.follow(self.game.queue());
            if peeling.order.len() == self.game.queue().len() {
                if needs_no_drop || self.order_is_free {
                    let solution = Solution::new(
                        self.line.iter().copied(),
                        &peeling.order,
                        self.order_is_free,
                    );
                    return Some(Verdict::Winnable(solution));
                }
                moves = self.moves(&peeling.order);
            }
        }
        self.untried.push(moves);
        while let Some(moves) = self.untried.last_mut() {
            if let Some(goal) = moves.pop() {
                self.game.reach(goal);
                self.line.push(goal);
                return (self.work > WORK_BUDGET).then_some(Verdict::Unknown);
            }
            self.untried.pop();
            if let Some(goal) = self.line.pop() {
                self.game.retract(goal);
            }
        }
        Some(Verdict::Lost)
    }

    /// What peels last is best placed first. A drop is tried only when no target wins.
    fn moves(&self, peeled: &[Place]) -> Vec<Goal> {
        let board = self.game.board();
        let piece = self.game.piece();
        let reach = Reach::explore(board, self.game.start_place(), piece, None);
        let targets = peeled
            .iter()
            .filter(|&&place| board[place].wanted() == piece);
        let goals = [Goal::Drop]
            .into_iter()
            .chain(targets.map(|&place| Goal::Place(place)));
        goals.filter(|&goal| reach.includes(goal)).collect()
    }

    fn position_hash(&self) -> u64 {
        let filled = self
            .game
            .board()
            .cells()
            .iter()
            .map(|cell| u64::from(cell.is_solid()));
        let queue = self.game.queue().iter().map(|&colour| colour as u64 + 2);
        filled.chain(queue).fold(1, |hash, value| {
            (hash ^ value)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(29)
        })
    }
}
