use std::ops::{Index, IndexMut};

use super::{Cell, Colour, Place};
use crate::engine::{Direction, Named};

/// The most rows or columns of a board.
pub const MAX_SIDE: usize = 200;

/// A rectangle of cells. Rows and columns count from 0.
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

    /// The level file's rows, joined by `/`.
    pub fn rows_text(&self) -> String {
        let row = |row: &[Cell]| row.iter().map(|cell| cell.to_char()).collect::<String>();
        self.cells
            .chunks(self.cols)
            .map(row)
            .collect::<Vec<_>>()
            .join("/")
    }

    pub fn row_col(&self, place: Place) -> (usize, usize) {
        (place.index() / self.cols, place.index() % self.cols)
    }

    pub fn place_at(&self, row: usize, col: usize) -> Place {
        Place::new(row * self.cols + col)
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.cells.len()).map(Place::new)
    }

    pub fn start(&self) -> Option<Place> {
        self.places().find(|&place| self[place] == Cell::Start)
    }

    /// The colours of the free targets, in reading order.
    pub fn wanted(&self) -> Vec<Colour> {
        self.cells.iter().filter_map(|cell| cell.wanted()).collect()
    }

    /// `None` beyond the edge.
    #[inline]
    pub fn neighbour(&self, place: Place, direction: Direction) -> Option<Place> {
        let at = place.index();
        let next = match direction {
            Direction::Up => at.checked_sub(self.cols),
            Direction::Down => Some(at + self.cols).filter(|&below| below < self.cells.len()),
            Direction::Left => (!at.is_multiple_of(self.cols)).then(|| at - 1),
            Direction::Right => Some(at + 1).filter(|right| !right.is_multiple_of(self.cols)),
        };
        next.map(Place::new)
    }

    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        Direction::ALL
            .iter()
            .filter_map(move |&direction| self.neighbour(place, direction))
    }

    /// The cells that are joined to a place through cells like it, itself included.
    pub fn area(
        &self,
        from: Place,
        is_like: impl Fn(Cell) -> bool,
        seen: &mut [bool],
    ) -> Vec<Place> {
        let mut area = vec![from];
        let mut visited = 0;
        seen[from.index()] = true;
        while let Some(&place) = area.get(visited) {
            visited += 1;
            area.extend(self.neighbours(place).filter(|&next| {
                is_like(self[next]) && !std::mem::replace(&mut seen[next.index()], true)
            }));
        }
        area
    }

    /// Turns a free target into a filled one, or a filled one back.
    pub fn toggle(&mut self, place: Place) {
        self[place] = match self[place] {
            Cell::Target(colour) => Cell::Filled(colour),
            Cell::Filled(colour) => Cell::Target(colour),
            other => other,
        };
    }
}

impl Index<Place> for Board {
    type Output = Cell;

    fn index(&self, place: Place) -> &Cell {
        &self.cells[place.index()]
    }
}

impl IndexMut<Place> for Board {
    fn index_mut(&mut self, place: Place) -> &mut Cell {
        &mut self.cells[place.index()]
    }
}
