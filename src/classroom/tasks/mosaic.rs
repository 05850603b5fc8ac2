use serde::{Deserialize, Serialize};

use super::{Attempt, Effort, Judgement, Present, TaskKind};
use crate::classroom::saved_game::SavedGame;
use crate::engine::{Chance, Rules, Timeline};
use crate::games::mosaic::{Deal, Level, Mosaic, Setup, Source, read_placings, write_placings};

/// The pupil steers the pieces of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MosaicTask(pub Level);

impl MosaicTask {
    /// A result carries only the seed, so this deal never changes.
    pub fn deal(&self, title: &str, seed: u32) -> Setup {
        Setup::deal(
            self.0.clone(),
            Source::Own,
            title,
            Deal::Fair,
            &mut Chance::new(seed),
        )
    }

    /// `None` when the rules do not allow the attempt.
    pub fn replay(&self, attempt: &Attempt) -> Option<Timeline<Mosaic>> {
        read_placings(self.deal("", attempt.seed), &attempt.text)
    }

    fn timeline(&self, game: &SavedGame) -> Timeline<Mosaic> {
        game.timeline(self.deal("", game.seed))
    }
}

impl TaskKind for MosaicTask {
    fn minutes(&self) -> usize {
        1 + self.0.board().wanted().len() / 6
    }
    fn write_attempt(&self, present: Present) -> String {
        write_placings(&self.timeline(present.game))
    }

    fn judge(&self, attempt: &Attempt, effort: Effort) -> Judgement {
        match self
            .replay(attempt)
            .filter(|played| played.game().is_over())
        {
            Some(played) if played.game().is_shown() => Judgement::Watched,
            Some(_) => Judgement::Done(effort.stars_for_a_win()),
            None => Judgement::NotDone,
        }
    }

    fn is_under_way(&self, game: &SavedGame) -> bool {
        (game.cursor > 0 || !game.bookmark.is_empty()) && !self.timeline(game).game().is_over()
    }
}
