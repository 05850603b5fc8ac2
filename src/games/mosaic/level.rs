use std::rc::Rc;

use super::{Board, Place, level_file};
use crate::formats::text::{self, TextError};

pub const MAX_CELL_SIDE: u32 = 1000;

/// `VYS` and `SIR`: the size of one cell in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub height: u32,
    pub width: u32,
}

/// Lines and columns count from 1, as a text editor shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    Text(TextError),
    Empty,
    NoSizeLine { line: usize },
    BadSizeLine { line: usize },
    SizeOutOfRange { line: usize },
    NoRows { line: usize },
    UnknownCharacter { line: usize, column: usize, found: char },
    BlankCell { line: usize, column: usize },
    Ragged { line: usize, found: usize, expected: usize },
    TooWide { line: usize },
    TooTall { line: usize },
    SecondStart { line: usize, column: usize },
    NoStart,
    NoTargets,
}

/// What a level file describes. It may still lack a start or targets, as a drawing in progress does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: CellSize,
    pub board: Rc<Board>,
}

impl Layout {
    /// # Errors
    /// When the bytes are not a level file; see `docs/level-format.md`.
    pub fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        let text = text::decode(bytes, level_file::MAX_MEGABYTES).map_err(LevelError::Text)?;
        level_file::parse(&text)
    }

    /// The file in the exam's format, to the letter.
    pub fn to_file(&self) -> String {
        let mut text = format!("{} {}\n", self.size.height, self.size.width);
        for row in self.board.cells().chunks(self.board.cols()) {
            text.extend(row.iter().map(|cell| cell.to_char()));
            text.push('\n');
        }
        text
    }
}

/// A layout that can be played: it has a start and at least one target.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// When the bytes are not a playable level file.
    pub fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::new(Layout::read(bytes)?)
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
