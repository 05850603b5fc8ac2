use std::fmt;

use super::MAX_VERTICES;

/// The line between two vertices, which count from 0 here and from 1 in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(u8, u8);

impl Edge {
    /// `None` unless the two are different vertices.
    pub fn new(a: usize, b: usize) -> Option<Self> {
        (a != b && a.max(b) < MAX_VERTICES).then(|| Self::between(a.min(b), a.max(b)))
    }

    #[inline(always)]
    pub(super) fn between(smaller: usize, larger: usize) -> Self {
        Self(smaller as u8, larger as u8)
    }

    /// Every line of a board.
    pub fn all(vertices: usize) -> impl Iterator<Item = Self> {
        (0..vertices).flat_map(move |a| (a + 1..vertices).map(move |b| Self::between(a, b)))
    }

    /// Reads `3-5`, in either order.
    pub fn parse(text: &str) -> Option<Self> {
        let vertex = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (a, b) = text.split_once('-')?;
        Self::new(vertex(a)?, vertex(b)?)
    }

    /// The smaller vertex first.
    #[inline(always)]
    pub fn ends(self) -> (usize, usize) {
        (self.0.into(), self.1.into())
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.0 + 1, self.1 + 1)
    }
}
