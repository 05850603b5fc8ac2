use std::fmt;

/// One card's position on the table. Its index counts from 0, and its text from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(usize);

impl Place {
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// The places of a table with this many cards.
    pub fn all(cards: usize) -> impl Iterator<Item = Self> {
        (0..cards).map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<usize>().ok()?.checked_sub(1).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(out)
    }
}
