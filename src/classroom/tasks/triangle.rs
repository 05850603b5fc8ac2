use serde::{Deserialize, Serialize};

use super::{Attempt, Effort, Judgement, Present, TaskKind};
use crate::classroom::saved_game::{SavedGame, Stage};
use crate::engine::Timeline;
use crate::games::triangle::{Closer, Computer, PuzzleState, Setup, Strength, Triangle};

/// The pupil beats the computer, from the start or from a puzzle's position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriangleTask(pub Setup);

impl TriangleTask {
    /// The pupil takes the side that wins with best play.
    pub fn against_computer(vertices: usize, closer: Closer, strength: Strength) -> Self {
        let computer = if closer == Closer::Loses {
            Computer::Blue
        } else {
            Computer::Red
        };
        Self(Setup {
            vertices: vertices.max(6),
            closer,
            computer,
            strength,
            ..Setup::default()
        })
    }

    /// How many moves the computer makes before the pupil's first.
    pub fn computers_moves(&self) -> usize {
        usize::from(self.0.is_computer(self.0.mover(0)))
    }

    /// `None` when the rules do not allow the attempt.
    pub fn replay(&self, attempt: &Attempt) -> Option<Timeline<Triangle>> {
        attempt.replay(self.0.clone())
    }
}

impl TaskKind for TriangleTask {
    fn minutes(&self) -> usize {
        if self.0.puzzle.is_some() { 3 } else { 5 }
    }
    fn write_attempt(&self, Present { game, .. }: Present) -> String {
        if game.cursor > self.computers_moves() {
            game.played()
        } else {
            String::new()
        }
    }

    fn judge(&self, attempt: &Attempt, effort: Effort) -> Judgement {
        let Some(played) = self.replay(attempt) else {
            return Judgement::NotDone;
        };
        let has_won =
            self.0.is_won_by_person(played.game().ending()) && computer_played_fairly(&played);
        let is_first_try = effort.tries <= 1 && !effort.helped;
        match self
            .0
            .puzzle
            .as_ref()
            .map(|puzzle| puzzle.state(played.played()))
        {
            Some(PuzzleState::Solved) => {
                Judgement::Done(1 + usize::from(has_won) + usize::from(is_first_try))
            }
            None if has_won => Judgement::Done(effort.stars_for_a_win()),
            _ => Judgement::NotDone,
        }
    }

    fn is_under_way(&self, game: &SavedGame) -> bool {
        Stage::of(
            &game.timeline::<Triangle>(self.0.clone()),
            self.computers_moves(),
        ) == Stage::UnderWay
    }

    /// A puzzle is done with its first line.
    fn is_judged_after_each_move(&self) -> bool {
        self.0.puzzle.is_some()
    }
}

/// Only the careless computer closes a losing triangle while it has a choice.
fn computer_played_fairly(played: &Timeline<Triangle>) -> bool {
    let before = played.game_after(played.cursor().saturating_sub(1));
    before.closer() == Closer::Wins
        || played.setup().strength == Strength::Careless
        || before
            .free_edges()
            .into_iter()
            .all(|edge| before.closes(edge, before.turn()))
}
