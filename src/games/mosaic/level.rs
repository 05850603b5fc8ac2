use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Board, Layout, LevelError, Place};

/// A layout that can be played: it has a start and at least one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Layout", try_from = "Layout")]
pub struct Level {
    layout: Layout,
    start: Place,
}

impl Level {
    /// # Errors
    /// When there is no start or no target.
    pub fn new(layout: Layout) -> Result<Self, LevelError> {
        let start = layout.board.start().ok_or(LevelError::NoStart)?;
        if layout.board.wanted().is_empty() {
            return Err(LevelError::NoTargets);
        }
        Ok(Self { layout, start })
    }

    /// # Errors
    /// When the text is not a playable level file.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::new(Layout::parse(text)?)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.layout.board
    }

    pub fn start(&self) -> Place {
        self.start
    }
}

impl From<Level> for Layout {
    fn from(level: Level) -> Self {
        level.layout
    }
}

impl TryFrom<Layout> for Level {
    type Error = &'static str;

    fn try_from(layout: Layout) -> Result<Self, Self::Error> {
        Self::new(layout).map_err(|_| "not a playable level")
    }
}
