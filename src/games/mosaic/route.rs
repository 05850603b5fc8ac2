//! Where a piece can get to, and by which way.

use std::fmt;

use super::{Board, Cell, Colour, Place};
use crate::engine::{Direction, Named};

/// How a piece's turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It sticks to the target at this place.
    Place(Place),
    /// It steps off the edge.
    Drop,
}

/// A way across the board, as straight legs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(Vec<(Direction, u8)>);

impl Route {
    pub fn legs(&self) -> &[(Direction, u8)] {
        &self.0
    }

    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.0
            .iter()
            .flat_map(|&(direction, length)| std::iter::repeat_n(direction, length.into()))
    }

    /// Reads what [`fmt::Display`] writes, such as `R12D3`.
    pub(super) fn parse(mut text: &str) -> Option<Self> {
        let mut legs = Vec::new();
        while !text.is_empty() {
            let (letter, rest) = text.split_at_checked(1)?;
            let (length, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            legs.push((Direction::from_name(letter)?, length.parse().ok()?));
            text = rest;
        }
        Some(Self(legs))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(direction, length)| write!(out, "{}{length}", direction.name()))
    }
}

/// A breadth-first search from a piece's place.
pub(super) struct Reach<'a> {
    board: &'a Board,
    from: Place,
    entered_by: Vec<Option<Direction>>,
    /// The nearest place to fall from, and the step that falls.
    exit: Option<(Place, Direction)>,
}

impl<'a> Reach<'a> {
    /// Explores for a piece of this colour, or over bare floor alone if there is none.
    /// It stops early once `enough` is reached.
    pub fn explore(
        board: &'a Board,
        from: Place,
        colour: Option<Colour>,
        enough: Option<Goal>,
    ) -> Self {
        let mut reach = Self {
            board,
            from,
            entered_by: vec![None; board.cells().len()],
            exit: None,
        };
        let mut frontier = vec![from];
        let mut visited = 0;
        while let Some(&place) = frontier.get(visited) {
            if enough.is_some_and(|goal| reach.includes(goal)) {
                break;
            }
            visited += 1;
            for &direction in Direction::ALL {
                let Some(next) = board.neighbour(place, direction) else {
                    reach.exit.get_or_insert((place, direction));
                    continue;
                };
                let cell = board[next];
                let open = cell.is_floor() || matches!(cell, Cell::Target(_)) && colour.is_some();
                if open && next != from && reach.entered_by[next.index()].is_none() {
                    reach.entered_by[next.index()] = Some(direction);
                    if cell.is_floor() || cell.wanted() != colour {
                        frontier.push(next);
                    }
                }
            }
        }
        reach
    }

    pub fn includes(&self, goal: Goal) -> bool {
        match goal {
            Goal::Place(place) => {
                place == self.from || matches!(self.entered_by.get(place.index()), Some(Some(_)))
            }
            Goal::Drop => self.exit.is_some(),
        }
    }

    /// A shortest route to the goal.
    pub fn route(&self, goal: Goal) -> Option<Route> {
        let (mut place, mut legs) = match goal {
            Goal::Place(place) => (place, Vec::new()),
            Goal::Drop => self
                .exit
                .map(|(place, direction)| (place, vec![(direction, 1)]))?,
        };
        while place != self.from {
            let direction = (*self.entered_by.get(place.index())?)?;
            match legs.last_mut() {
                Some((last, length)) if *last == direction => *length += 1,
                _ => legs.push((direction, 1)),
            }
            place = self.board.neighbour(place, direction.opposite())?;
        }
        legs.reverse();
        Some(Route(legs))
    }
}
