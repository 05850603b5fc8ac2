use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, CellSize, Layout, Level, LevelError, Place};

/// A level as its author left it, playable or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    #[serde(rename = "level")]
    pub layout: Layout,
    /// The text view while it is not the layout's own text, so that typing is never rewritten.
    pub typed: Option<String>,
}

impl Default for Drawing {
    fn default() -> Self {
        let mut board = Board::new(12, vec![Cell::Empty; 12 * 10]);
        board[Place::new(0)] = Cell::Start;
        Layout { size: CellSize { height: 30, width: 30 }, board: Rc::new(board) }.into()
    }
}

impl From<Layout> for Drawing {
    fn from(layout: Layout) -> Self {
        Self { layout, typed: None }
    }
}

impl Drawing {
    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.layout.to_file())
    }

    /// Why the typed text does not show in the picture.
    pub fn text_error(&self) -> Option<LevelError> {
        Layout::parse(self.typed.as_ref()?).err()
    }

    /// # Errors
    /// When the text has a fault, or the start or the targets are missing.
    pub fn level(&self) -> Result<Level, LevelError> {
        self.text_error().map_or_else(|| Level::new(self.layout.clone()), Err)
    }
}
