use std::rc::Rc;

use super::Board;
use crate::formats::text::TextError;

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
