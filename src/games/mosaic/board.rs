use std::ops::{Index, IndexMut};

use super::{Cell, Colour};
use crate::engine::Direction;

/// The most rows or columns of a board.
pub const MAX_SIDE: usize = 200;

/// A rectangle of cells. A *place* on it is `row * cols + col`, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cols: usize,
    cells: Vec<Cell>,
}

impl Board {
    /// # Panics
    /// When the cells do not fill whole rows.
    pub fn new(cols: usize, cells: Vec<Cell>) -> Self {
        assert!(!cells.is_empty() && cells.len().is_multiple_of(cols));
        Self { cols, cells }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row_col(&self, place: usize) -> (usize, usize) {
        (place / self.cols, place % self.cols)
    }

    pub fn start(&self) -> Option<usize> {
        self.cells.iter().position(|&cell| cell == Cell::Start)
    }

    /// The colours of the free targets, in reading order.
    pub fn wanted(&self) -> Vec<Colour> {
        self.cells.iter().filter_map(|cell| cell.wanted()).collect()
    }

    /// `None` beyond the edge.
    #[inline]
    pub fn neighbour(&self, place: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => place.checked_sub(self.cols),
            Direction::Down => Some(place + self.cols).filter(|&below| below < self.cells.len()),
            Direction::Left => (!place.is_multiple_of(self.cols)).then(|| place - 1),
            Direction::Right => Some(place + 1).filter(|right| !right.is_multiple_of(self.cols)),
        }
    }

    /// Turns a free target into a filled one, or a filled one back.
    pub fn toggle(&mut self, place: usize) {
        self[place] = match self[place] {
            Cell::Target(colour) => Cell::Filled(colour),
            Cell::Filled(colour) => Cell::Target(colour),
            other => other,
        };
    }
}

impl Index<usize> for Board {
    type Output = Cell;

    fn index(&self, place: usize) -> &Cell {
        &self.cells[place]
    }
}

impl IndexMut<usize> for Board {
    fn index_mut(&mut self, place: usize) -> &mut Cell {
        &mut self.cells[place]
    }
}
