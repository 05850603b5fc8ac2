//! Tries a program on all of a task's deals, one deal at a time.

use std::rc::Rc;

use super::deals::Deals;
use super::{Ending, Program, Run, Task};
use crate::games::mosaic::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    WinsAll {
        deals: usize,
    },
    /// The first deal that is not won, after so many that were.
    Breaks {
        deal: Setup,
        ending: Ending,
        won: usize,
    },
    /// The level cannot be won, whatever the program.
    NoDeal,
}

pub struct Trial {
    program: Rc<Program>,
    deals: Deals,
    pub won: usize,
}

impl Trial {
    pub fn new(program: Rc<Program>, task: &Task) -> Self {
        Self {
            program,
            deals: task
                .fixed_deal()
                .map_or_else(|| Deals::of(&task.level), Deals::only),
            won: 0,
        }
    }

    pub fn advance(&mut self) -> Option<Finding> {
        let deal = match self.deals.next() {
            None if self.won == 0 => return Some(Finding::NoDeal),
            None => return Some(Finding::WinsAll { deals: self.won }),
            Some(deal) => deal?,
        };
        let ending = Run::new(self.program.clone(), &deal).finish();
        self.won += usize::from(ending == Ending::Won);
        (ending != Ending::Won).then_some(Finding::Breaks {
            deal,
            ending,
            won: self.won,
        })
    }

    pub fn finish(mut self) -> Finding {
        loop {
            if let Some(finding) = self.advance() {
                return finding;
            }
        }
    }
}
