//! Stars for a win, measured against the solver's own steps.

use super::answer::answer;
use super::deal::Deal;
use super::layout::Layout;
use super::rules::{Setup, Source};
use crate::engine::Id;

/// With more cells times targets, finding the par would hold the page up.
const MOST_WORK: usize = 100_000;

/// The steps in which the solver wins this deal. `None` for a large level, or a deal that may need
/// a long search.
pub fn par(setup: &Setup) -> Option<u32> {
    let level = setup.level();
    let is_small = level.board().cells().len() * setup.queue().len() <= MOST_WORK;
    let is_quick = is_small && (setup.deal == Deal::Fair || level.order_is_free());
    let turns = is_quick.then(|| answer(setup))??;
    Some(turns.map(|turn| turn.route.steps().count() as u32).sum())
}

pub fn stars(steps: u32, par: Option<u32>) -> usize {
    par.map_or(3, |par| {
        1 + usize::from(steps <= par) + usize::from(steps <= par + par / 2)
    })
}

/// The key of a bundled level's fewest steps.
pub fn best_key(level: &str) -> String {
    format!("level:{level}")
}

/// An own level's record follows its cells, whatever it is called.
pub fn own_best_key(layout: &Layout) -> String {
    format!("own:{}", Id::of(layout.to_file()))
}

/// A lower result is the better one, so this key holds the stars that are missing.
pub fn stars_key(best_key: &str) -> String {
    format!("stars:{best_key}")
}

impl Setup {
    /// `None` for a generated level, of which there is no end.
    pub fn best_key(&self) -> Option<String> {
        match self.source {
            Source::Bundled => Some(best_key(&self.name)),
            Source::Own | Source::Editor => Some(own_best_key(self.level().layout())),
            Source::Generated => None,
        }
    }
}
