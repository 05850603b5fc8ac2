//! The verdict on one position, and the hint that follows from it.

use super::{Goal, Mosaic, Place, Solver, Verdict};
use crate::engine::Direction;

/// The cells that are searched before the position is shown. Most verdicts take one peeling.
const WORK_AT_ONCE: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub goal: Goal,
    /// The places on the way, up to the target or the edge.
    pub trail: Vec<Place>,
}

#[derive(Default)]
pub struct Help {
    pub verdict: Option<Verdict>,
    pub hint: Option<Hint>,
    pub hint_wanted: bool,
    solver: Option<Solver>,
}

impl Help {
    /// `known` is the verdict if it follows from the position before.
    pub(super) fn about(game: &Mosaic, known: Option<Verdict>) -> Self {
        let solver = known.is_none().then(|| Solver::new(game));
        let mut help = Self {
            verdict: known,
            solver,
            ..Self::default()
        };
        for _ in 0..WORK_AT_ONCE.div_ceil(game.board().cells().len().max(100)) {
            help.advance();
        }
        help
    }

    pub(super) fn advance(&mut self) {
        if let Some(verdict) = self.solver.as_mut().and_then(Solver::advance) {
            self.verdict = Some(verdict);
            self.solver = None;
        }
    }

    /// The moving piece's goal and the arrows that lead there.
    pub(super) fn advice(&mut self, game: &Mosaic, from: Place) -> Option<(Goal, Vec<Direction>)> {
        let Some(Verdict::Winnable(solution)) = &mut self.verdict else {
            return None;
        };
        let goal = solution.next_goal(game)?;
        Some((goal, game.route(from, goal)?.steps().collect()))
    }

    pub(super) fn refresh_hint(&mut self, game: &Mosaic, from: Place) {
        let advice = if self.hint_wanted {
            self.advice(game, from)
        } else {
            None
        };
        self.hint = advice.map(|(goal, steps)| {
            let trail = steps.iter().scan(from, |place, &direction| {
                *place = game.board().neighbour(*place, direction)?;
                Some(*place)
            });
            Hint {
                goal,
                trail: trail.collect(),
            }
        });
    }
}
