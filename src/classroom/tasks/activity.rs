use serde::{Deserialize, Serialize};

use super::{DeckTask, MosaicTask, ProgramTask, TaskKind, TriangleTask};
use crate::decks::{Deck, Pair};
use crate::engine::{Id, Language};
use crate::games::mosaic::Drawing;
use crate::games::pexeso::Mode;

/// What a task asks of a pupil, with its own copy of the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    Mosaic(MosaicTask),
    Program(ProgramTask),
    Deck(DeckTask),
    Triangle(TriangleTask),
    Drawing,
}

/// Evaluates an expression with the activity's own kind of task. It is the only list of the kinds.
///
/// A trait object would do the same, but would pull every method into each part of the download.
#[macro_export]
macro_rules! with_kind {
    ($activity:expr, |$task:ident| $body:expr) => {
        match $activity {
            $crate::classroom::Activity::Mosaic($task) => $body,
            $crate::classroom::Activity::Program($task) => $body,
            $crate::classroom::Activity::Deck($task) => $body,
            $crate::classroom::Activity::Triangle($task) => $body,
            $crate::classroom::Activity::Drawing => {
                let $task = &$crate::classroom::tasks::DrawingTask;
                $body
            }
        }
    };
}

/// Why something cannot be a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    CannotBeWon,
    TooFewPairs,
    TooManyTasks,
    NoTask,
}

impl Activity {
    /// # Errors
    /// When the drawing is unfinished or cannot be won.
    pub fn of_drawing(drawing: &Drawing) -> Result<Self, Unfit> {
        let level = drawing
            .level()
            .ok()
            .filter(|level| level.faults().is_empty());
        let level = level.ok_or(Unfit::CannotBeWon)?;
        Ok(match drawing.task.clone() {
            Some(brief) => Self::Program(ProgramTask { level, brief }),
            None => Self::Mosaic(MosaicTask(level)),
        })
    }

    /// # Errors
    /// When the deck cannot fill the smallest board.
    pub fn of_deck(deck: &Deck, mode: Mode, language: Language) -> Result<Self, Unfit> {
        DeckTask::new(deck, mode, language)
            .map(Self::Deck)
            .ok_or(Unfit::TooFewPairs)
    }

    pub fn pairs(&self) -> &[Pair] {
        with_kind!(self, |task| task.pairs())
    }

    pub fn minutes(&self) -> usize {
        with_kind!(self, |task| task.minutes())
    }

    /// The same for the same cards or level, whatever the lesson has set for them.
    pub fn content_id(&self) -> Id {
        match self.pairs() {
            [] => Id::of(json(self)),
            pairs => Id::of(json(&pairs)),
        }
    }

    /// With the cards or the level of `source`. `None` if that is of another kind.
    pub fn with_content_of(&self, mut source: Self) -> Option<Self> {
        if let (Self::Deck(own), Self::Deck(theirs)) = (self, &mut source) {
            theirs.mode = own.mode;
            theirs.cards = own.cards;
        }
        (std::mem::discriminant(self) == std::mem::discriminant(&source)).then_some(source)
    }

    /// Short, because every result holds one for each task.
    pub(in crate::classroom) fn short_hash(&self) -> u32 {
        (crate::engine::hash(json(self)) >> 40) as u32
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an activity has only string keys")
}
