use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::level_file::MAX_MEGABYTES;
use super::program::{Brief, Task};
use super::written_level::WrittenLevel;
use super::{Board, Cell, CellSize, Layout, Level, LevelError, Place};
use crate::formats::text::{MEGABYTE, clean};
use crate::games::mosaic::program::adapted_order;

/// A level as its author left it, playable or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    #[serde(rename = "level")]
    pub layout: Layout,
    /// The text view while it is not the layout's own text, so that typing is never rewritten.
    pub typed: Option<String>,
    /// Makes it a programming task.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Brief>,
    /// The deal that a generated level was kept with, on which its grade depends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queue: Option<String>,
}

impl Default for Drawing {
    fn default() -> Self {
        let mut board = Board::new(12, vec![Cell::Empty; 12 * 10]);
        board[Place::new(0)] = Cell::Start;
        Layout {
            size: CellSize::SQUARE,
            board: Rc::new(board),
        }
        .into()
    }
}

impl From<Layout> for Drawing {
    fn from(layout: Layout) -> Self {
        Self {
            layout,
            typed: None,
            task: None,
            queue: None,
        }
    }
}

impl Drawing {
    /// A file with all its mistakes. `None` when it has no row to make a picture of.
    pub fn of_faulty_file(text: &str) -> Option<Self> {
        let text = clean(text);
        let layout = WrittenLevel::read(&text)
            .ok()
            .filter(|_| text.len() <= MAX_MEGABYTES * MEGABYTE)?
            .layout;
        Some(Self {
            typed: Some(text),
            ..layout.into()
        })
    }

    /// The typed text with its mistakes, if there is one and it has any rows.
    pub fn written(&self) -> Option<WrittenLevel> {
        WrittenLevel::read(&clean(self.typed.as_ref()?)).ok()
    }

    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.layout.to_file())
    }

    /// A task's fixed order follows the targets that have come and gone.
    pub(super) fn with_layout(&self, layout: Layout) -> Self {
        let mut task = self.task.clone();
        if let Some(queue) = task.as_mut().and_then(|brief| brief.queue.as_mut()) {
            *queue = adapted_order(queue, &layout);
        }
        let queue = self
            .queue
            .clone()
            .filter(|_| layout.board == self.layout.board);
        Self {
            layout,
            typed: None,
            task,
            queue,
        }
    }

    /// The typed text's first mistake.
    pub fn text_error(&self) -> Option<LevelError> {
        Layout::parse(self.typed.as_ref()?).err()
    }

    /// # Errors
    /// When the text has a fault, or the start or the targets are missing.
    pub fn level(&self) -> Result<Level, LevelError> {
        self.text_error()
            .map_or_else(|| Level::new(self.layout.clone()), Err)
    }

    /// Any level can be programmed.
    ///
    /// # Errors
    /// As [`Self::level`].
    pub fn to_task(&self) -> Result<Task, LevelError> {
        Ok(Task::new(
            self.level()?,
            self.task.clone().unwrap_or_default(),
        ))
    }

    /// A plain level keeps to the exam's format.
    pub fn to_file(&self) -> String {
        self.task.as_ref().map(Brief::to_file).unwrap_or_default() + &self.layout.to_file()
    }
}

impl From<Task> for Drawing {
    fn from(task: Task) -> Self {
        Self {
            task: Some(task.brief),
            ..task.level.layout().clone().into()
        }
    }
}
