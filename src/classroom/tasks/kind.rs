//! What every kind of task must say about a pupil's work.

use serde::{Deserialize, Serialize};

use crate::classroom::saved_game::SavedGame;
use crate::decks::Pair;
use crate::engine::{Rules, Timeline};
use crate::games::mosaic::Layout;
use crate::games::mosaic::program::Script;

/// All that is needed to replay one try.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Attempt {
    /// Of the deal.
    pub seed: u32,
    /// The moves, the program, or the drawn level's file.
    pub text: String,
    /// Of the task, as [`Task::version`](crate::classroom::Task::version) has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

impl Attempt {
    /// `None` when the rules do not allow the moves.
    pub(super) fn replay<G: Rules>(&self, setup: G::Setup) -> Option<Timeline<G>> {
        Timeline::replay(setup, &self.text, self.text.split_terminator(' ').count())
    }
}

/// What a pupil has on the screen. Each kind uses one of these.
#[derive(Clone, Copy)]
pub struct Present<'a> {
    pub game: &'a SavedGame,
    pub script: Option<&'a Script>,
    pub drawing: Option<&'a Layout>,
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub tries: u32,
    pub helped: bool,
}

impl Effort {
    pub(super) fn stars_for_a_win(self) -> usize {
        if self.helped { 2 } else { 3 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judgement {
    #[default]
    NotDone,
    /// With its stars.
    Done(usize),
    /// It was finished, but by watching the solution.
    Watched,
}

pub trait TaskKind {
    /// The text of an [`Attempt`].
    fn write_attempt(&self, present: Present) -> String;

    /// Replays the attempt through the rules, and believes only what comes of it.
    fn judge(&self, attempt: &Attempt, effort: Effort) -> Judgement;

    /// A rough guess at the time that a pupil needs.
    fn minutes(&self) -> usize;

    /// Whether the game has been begun and not finished.
    fn is_under_way(&self, _: &SavedGame) -> bool {
        false
    }

    /// Whether the task can be done before its game is over.
    fn is_judged_after_each_move(&self) -> bool {
        false
    }

    /// For the class's summary: the pairs that were missed. `None` if the task tests no words.
    fn missed(&self, _: &Attempt) -> Option<Vec<Pair>> {
        None
    }

    /// For the class's summary: each pair with what was typed in place of its answer.
    fn misspelt(&self, _: &Attempt) -> Vec<(Pair, String)> {
        Vec::new()
    }

    /// Whether [`Self::missed`] has anything to tell.
    fn tests_words(&self) -> bool {
        false
    }

    fn pairs(&self) -> &[Pair] {
        &[]
    }
}
