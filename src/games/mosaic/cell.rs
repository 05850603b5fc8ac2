use strum::{IntoStaticStr, VariantArray};

use crate::engine::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Colour {
    #[strum(serialize = "r")]
    Red,
    #[strum(serialize = "g")]
    Green,
    #[strum(serialize = "b")]
    Blue,
    #[strum(serialize = "y")]
    Yellow,
}

impl Colour {
    pub fn letter(self) -> char {
        b"rgby"[self as usize].into()
    }

    /// A queue as it is stored and shown in attributes.
    pub fn letters<'a>(colours: impl IntoIterator<Item = &'a Self>) -> String {
        colours.into_iter().map(|colour| colour.letter()).collect()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|colour| colour.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    Start,
    Target(Colour),
    Filled(Colour),
}

impl Cell {
    /// The cell that a character of a level file stands for, in either case.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '.' => Some(Self::Empty),
            '*' => Some(Self::Wall),
            '!' => Some(Self::Start),
            _ => Colour::from_letter(c.to_ascii_lowercase()).map(Self::Target),
        }
    }

    pub fn to_char(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '*',
            Self::Start => '!',
            Self::Target(colour) | Self::Filled(colour) => colour.letter(),
        }
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Filled(_))
    }

    /// Whether a piece of any colour can cross it, now and later.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Empty | Self::Start)
    }

    /// The colour that a free target waits for.
    pub fn wanted(self) -> Option<Colour> {
        match self {
            Self::Target(colour) => Some(colour),
            _ => None,
        }
    }
}
