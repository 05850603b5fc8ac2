use std::rc::Rc;

use super::Board;

pub const MAX_CELL_SIDE: u32 = 1000;

/// `VYS` and `SIR`: the size of one cell in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub height: u32,
    pub width: u32,
}

impl CellSize {
    pub const SQUARE: Self = Self {
        height: 30,
        width: 30,
    };
}

/// Lines and columns count from 1, as a text editor shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    TooLarge,
    Empty,
    NoSizeLine {
        line: usize,
    },
    BadSizeLine {
        line: usize,
    },
    SizeOutOfRange {
        line: usize,
    },
    NoRows {
        line: usize,
    },
    UnknownCharacter {
        line: usize,
        column: usize,
        found: char,
    },
    BlankCell {
        line: usize,
        column: usize,
    },
    SpaceForFloor {
        line: usize,
        column: usize,
    },
    WordsBelow {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    TooWide {
        line: usize,
    },
    TooTall {
        line: usize,
    },
    SecondStart {
        line: usize,
        column: usize,
    },
    NoStart,
    NoTargets,
}

impl LevelError {
    /// For a text whose first line, the size, stood in for so many lines of the file.
    pub fn moved_by(mut self, lines: usize) -> Self {
        if let Some(line) = self.line_mut() {
            *line = *line + lines - 1;
        }
        self
    }

    pub fn line(mut self) -> Option<usize> {
        self.line_mut().copied()
    }

    fn line_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::NoSizeLine { line }
            | Self::BadSizeLine { line }
            | Self::SizeOutOfRange { line }
            | Self::NoRows { line }
            | Self::UnknownCharacter { line, .. }
            | Self::BlankCell { line, .. }
            | Self::SpaceForFloor { line, .. }
            | Self::WordsBelow { line }
            | Self::Ragged { line, .. }
            | Self::TooWide { line }
            | Self::TooTall { line }
            | Self::SecondStart { line, .. } => Some(line),
            Self::TooLarge | Self::Empty | Self::NoStart | Self::NoTargets => None,
        }
    }
}

/// What a level file describes.
/// It may still lack a start or targets, as a drawing in progress does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: CellSize,
    pub board: Rc<Board>,
}
