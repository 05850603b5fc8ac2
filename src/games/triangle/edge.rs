use std::fmt;

use super::Vertex;

/// The line between two vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(Vertex, Vertex);

impl Edge {
    /// `None` unless the two are different vertices.
    pub fn new(a: Vertex, b: Vertex) -> Option<Self> {
        (a != b).then(|| Self(a.min(b), a.max(b)))
    }

    #[inline(always)]
    pub(super) fn between(smaller: usize, larger: usize) -> Self {
        Self(Vertex(smaller as u8), Vertex(larger as u8))
    }

    /// Every line of a board.
    pub fn all(vertices: usize) -> impl Iterator<Item = Self> {
        (0..vertices).flat_map(move |a| (a + 1..vertices).map(move |b| Self::between(a, b)))
    }

    /// Reads `3-5`, in either order.
    pub fn parse(text: &str) -> Option<Self> {
        let (a, b) = text.split_once('-')?;
        Self::new(a.parse().ok()?, b.parse().ok()?)
    }

    /// The smaller vertex first.
    pub fn ends(self) -> [Vertex; 2] {
        [self.0, self.1]
    }

    /// The ends as bit positions, for the rules' and the solver's masks.
    #[inline(always)]
    pub(super) fn bits(self) -> (usize, usize) {
        (self.0.index(), self.1.index())
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.0, self.1)
    }
}
