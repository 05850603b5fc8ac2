use std::fmt;
use std::str::FromStr;

pub const MIN_VERTICES: usize = 3;
pub const MAX_VERTICES: usize = 12;

/// A corner of the polygon. Its index counts from 0, and its text from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vertex(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchVertex;

impl Vertex {
    pub fn new(index: usize) -> Option<Self> {
        (index < MAX_VERTICES).then_some(Self(index as u8))
    }

    /// The vertices of a board that has this many.
    pub fn all(vertices: usize) -> impl Iterator<Item = Self> {
        (0..vertices).filter_map(Self::new)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl FromStr for Vertex {
    type Err = NoSuchVertex;

    fn from_str(text: &str) -> Result<Self, NoSuchVertex> {
        let index = text
            .trim()
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        index.and_then(Self::new).ok_or(NoSuchVertex)
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(out)
    }
}
