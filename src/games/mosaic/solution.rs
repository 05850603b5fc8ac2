use super::peeling::Peeling;
use super::route::Reach;
use super::{Board, Goal, Mosaic, Place};

/// How many cells a hint may visit while it looks for a target instead of a drop.
const HINT_WORK: usize = 100_000;

/// A way to win from one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The goals, the first one last. Drops that only wait for the next target's colour are left
    /// out, which keeps the solution linear in the board.
    goals: Vec<Goal>,
    order_is_free: bool,
}

impl Solution {
    /// `opening` is played first, then the peeled pieces in reverse.
    pub(super) fn new(
        opening: impl DoubleEndedIterator<Item = Goal>,
        peeled: &[Place],
        order_is_free: bool,
    ) -> Self {
        let goals = peeled
            .iter()
            .map(|&place| Goal::Place(place))
            .chain(opening.rev())
            .collect();
        Self {
            goals,
            order_is_free,
        }
    }

    /// What to do with the moving piece. `None` when the game is won.
    pub fn next_goal(&mut self, game: &Mosaic) -> Option<Goal> {
        let goal = *self.goals.last()?;
        Some(match goal {
            Goal::Place(place) if game.board()[place].wanted() != game.piece() => {
                self.place_now(game).unwrap_or(Goal::Drop)
            }
            _ => goal,
        })
    }

    /// Takes a played move into account. Returns whether the solution still holds.
    pub fn follow(&mut self, played: Goal) -> bool {
        self.goals.pop_if(|next| *next == played).is_some()
            || played == Goal::Drop && self.order_is_free
    }

    /// Looks for a target that the moving piece can safely take, so that it need not be dropped.
    fn place_now(&mut self, game: &Mosaic) -> Option<Goal> {
        let mut board = Board::clone(game.board());
        let reach = Reach::explore(game.board(), game.start_place(), game.piece(), None);
        let mut rest = game.queue().clone();
        rest.pop_front();
        let candidates = self.goals.iter().rev().filter_map(|&goal| match goal {
            Goal::Place(place)
                if game.board()[place].wanted() == game.piece() && reach.includes(goal) =>
            {
                Some(place)
            }
            _ => None,
        });
        let (place, order) =
            candidates
                .take(HINT_WORK / board.cells().len())
                .find_map(|place| {
                    board.toggle(place);
                    let mut peeling = Peeling::new(&board, game.start_place());
                    peeling.follow(&rest);
                    let order = peeling.order;
                    board.toggle(place);
                    (order.len() == rest.len()).then_some((place, order))
                })?;
        *self = Self::new([Goal::Place(place)].into_iter(), &order, self.order_is_free);
        Some(Goal::Place(place))
    }
}
