//! Takes the finished mosaic apart, always removing a piece that could have been placed last.
//!
//! Emptying a target never blocks anything, so the order of removal does not change whether the
//! peeling jams. One flood fill per colour only ever grows, which makes the whole of it linear.

use std::collections::VecDeque;

use super::{Board, Cell, Colour, Place};
use crate::engine::{Direction, Named};

/// Marks a removed piece. The four bits below it say which colours' floods have touched a cell.
const PEELED: u8 = 1 << 4;

pub(super) struct Peeling<'a> {
    board: &'a Board,
    marks: Vec<u8>,
    /// By colour, the pieces that can be removed now, the nearest first.
    ready: [VecDeque<Place>; 4],
    frontier: Vec<Place>,
    /// The removed pieces. Placing them in reverse wins.
    pub order: Vec<Place>,
}

impl<'a> Peeling<'a> {
    /// The board's free targets count as filled and removable; its filled ones stay.
    pub fn new(board: &'a Board, start: Place) -> Self {
        let marks = vec![0; board.cells().len()];
        let mut peeling = Self {
            board,
            marks,
            ready: Default::default(),
            frontier: Vec::new(),
            order: Vec::new(),
        };
        for &colour in Colour::ALL {
            peeling.flood(colour, start);
        }
        peeling
    }

    pub fn can_peel(&self, colour: Colour) -> bool {
        !self.ready[colour as usize].is_empty()
    }

    /// Removes a piece of this colour if one can go.
    pub fn peel(&mut self, colour: Colour) -> bool {
        let Some(place) = self.ready[colour as usize].pop_front() else {
            return false;
        };
        self.marks[place.index()] |= PEELED;
        self.order.push(place);
        for &other in Colour::ALL {
            if other != colour && self.marks[place.index()] & bit(other) != 0 {
                self.flood(other, place);
            }
        }
        true
    }

    /// Peels as far as it can, taking the colours of the queue from its end wherever that is
    /// possible. Returns whether it always was, in which case the order wins with no drop.
    pub fn follow(&mut self, queue: &VecDeque<Colour>) -> bool {
        let mut followed = true;
        for &colour in queue.iter().rev() {
            if !self.peel(colour) {
                followed = false;
                if !Colour::ALL.iter().any(|&other| self.peel(other)) {
                    break;
                }
            }
        }
        followed
    }

    /// Removes every piece that can go.
    pub fn exhaust(&mut self) {
        while Colour::ALL.iter().any(|&colour| self.peel(colour)) {}
    }

    /// Treats a wall or a piece as floor from now on. Nothing may be ready to be removed.
    pub fn clear(&mut self, place: Place) {
        self.marks[place.index()] |= PEELED;
        for &colour in Colour::ALL {
            if self.marks[place.index()] & bit(colour) != 0 {
                self.flood(colour, place);
            }
        }
    }

    pub fn is_left(&self, place: Place) -> bool {
        self.board[place].wanted().is_some() && self.marks[place.index()] & PEELED == 0
    }

    /// The free targets that the peeling has not removed.
    pub fn remaining(&self) -> Vec<Place> {
        self.board
            .places()
            .filter(|&place| self.is_left(place))
            .collect()
    }

    fn flood(&mut self, colour: Colour, from: Place) {
        self.marks[from.index()] |= bit(colour);
        self.frontier.clear();
        self.frontier.push(from);
        let mut visited = 0;
        while let Some(&place) = self.frontier.get(visited) {
            visited += 1;
            for &direction in Direction::ALL {
                let Some(next) = self.board.neighbour(place, direction) else {
                    continue;
                };
                if self.marks[next.index()] & bit(colour) != 0 {
                    continue;
                }
                self.marks[next.index()] |= bit(colour);
                match self.board[next] {
                    Cell::Target(wanted) if wanted == colour && self.is_left(next) => {
                        self.ready[colour as usize].push_back(next)
                    }
                    cell if cell.is_floor() || self.marks[next.index()] & PEELED != 0 => {
                        self.frontier.push(next)
                    }
                    _ => {}
                }
            }
        }
    }
}

fn bit(colour: Colour) -> u8 {
    1 << colour as u8
}
