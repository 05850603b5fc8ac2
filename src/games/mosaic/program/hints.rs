//! Hints that follow a task's own solution, and give more of it each time.

use std::rc::Rc;

use super::line::Line;
use super::listing::Program;
use super::run::{Ending, Run};
use crate::games::mosaic::{Hint, Setup};

/// So many hints show the whole way. The next ones show the program, a line each.
const HINTS_FOR_THE_WAY: usize = 3;

pub struct SolutionHint {
    pub way: Hint,
    /// The solution's first lines.
    pub lines: Vec<Line>,
}

impl SolutionHint {
    /// `asked` counts the hints, from 1. `None` if the program does not win the deal.
    pub(super) fn new(solution: &Rc<Program>, deal: &Setup, asked: usize) -> Option<Self> {
        let mut run = Run::new(solution.clone(), deal);
        let mut motions = Vec::new();
        while run.ending.is_none() {
            run.step();
            motions.extend(run.motion);
        }
        (run.ending == Some(Ending::Won)).then_some(())?;
        let shown = (motions.len() * asked.min(HINTS_FOR_THE_WAY)).div_ceil(HINTS_FOR_THE_WAY);
        let goal = motions[shown - 1..].iter().find_map(|motion| motion.goal)?;
        let board = deal.level().board();
        let trail = motions[..shown]
            .iter()
            .filter_map(|motion| board.neighbour(motion.from, motion.direction));
        let lines = solution.lines().iter().filter(|line| **line != Line::End);
        let lines = lines
            .take(asked.saturating_sub(HINTS_FOR_THE_WAY))
            .cloned()
            .collect();
        Some(Self {
            way: Hint {
                goal,
                trail: trail.collect(),
            },
            lines,
        })
    }
}
