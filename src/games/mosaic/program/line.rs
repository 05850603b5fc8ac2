use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Direction, Named};
use crate::games::mosaic::Colour;

pub const MOST_REPEATS: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// The moving piece has this colour.
    Is(Colour),
    /// The cell that way is on the board, and is no wall or filled target.
    Free(Direction),
}

impl Test {
    pub fn all() -> impl Iterator<Item = Self> {
        Colour::ALL
            .iter()
            .copied()
            .map(Self::Is)
            .chain(Direction::ALL.iter().copied().map(Self::Free))
    }
}

/// A kind of block that a task may offer. The four moves are always offered.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Repeat,
    Until,
    If,
    While,
    Define,
}

/// One row of a program. A block that holds others reaches from its head to an [`Line::End`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Move(Direction),
    Repeat(u8),
    Until,
    If(Test),
    Else,
    While(Test),
    Define(String),
    Call(String),
    End,
}

impl Line {
    pub fn is_head(&self) -> bool {
        self.tool().is_some() && !matches!(self, Self::Call(_))
    }

    /// Whether it counts in a program's length. The rest only close a block or divide it.
    pub fn is_block(&self) -> bool {
        !matches!(self, Self::Else | Self::End)
    }

    pub fn tool(&self) -> Option<Tool> {
        match self {
            Self::Repeat(_) => Some(Tool::Repeat),
            Self::Until => Some(Tool::Until),
            Self::If(_) => Some(Tool::If),
            Self::While(_) => Some(Tool::While),
            Self::Define(_) | Self::Call(_) => Some(Tool::Define),
            Self::Move(_) | Self::Else | Self::End => None,
        }
    }
}
