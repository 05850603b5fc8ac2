//! Why a position is lost, in a form that can be shown on the board.

use std::collections::VecDeque;

use super::board::Board;
use super::cell::{Cell, Colour};
use super::peeling::Peeling;
use super::place::Place;
use super::route::{Goal, Reach};
use super::rules::Mosaic;
use crate::engine::Named;

/// So many pieces are placed in thought, to find the one that closes the way.
const MOST_PIECES_AHEAD: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A piece on its way sticks to another target of its colour.
    Sticks,
    /// A placed piece is in the way.
    Stopped,
    /// A piece that is yet to come has nowhere to go but into the way.
    Order,
    /// The targets that are left close the way to each other.
    Crowded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// It can no longer be filled.
    pub target: Place,
    pub cause: Cause,
    pub colour: Colour,
    /// The best way there for a piece of its colour, as far as that gets.
    pub trail: Vec<Place>,
    /// Where the piece sticks, or what stops it.
    pub obstacle: Option<Place>,
}

impl DeadEnd {
    /// For a position that the solver has found to be lost.
    pub fn of(position: &Mosaic) -> Option<Self> {
        let mut game = position.clone();
        for ahead in 0..MOST_PIECES_AHEAD {
            if let Some(dead_end) = Self::on_board(game.board(), game.start_place()) {
                let cause = if ahead > 0 {
                    Cause::Order
                } else {
                    dead_end.cause
                };
                return Some(Self { cause, ..dead_end });
            }
            let reach = Reach::explore(game.board(), game.start_place(), game.piece(), None);
            let is_open = |&place: &Place| {
                game.board()[place].wanted() == game.piece() && reach.includes(Goal::Place(place))
            };
            let target = game.board().places().find(is_open)?;
            game.reach(Goal::Place(target));
        }
        None
    }

    fn on_board(board: &Board, start: Place) -> Option<Self> {
        let mut peeling = Peeling::new(board, start);
        peeling.exhaust();
        let left = peeling.remaining();
        let reaches = Colour::ALL
            .iter()
            .map(|&colour| Reach::explore(board, start, Some(colour), None));
        let reaches: Vec<Reach> = reaches.collect();
        let is_cut_off = |place: &&Place| {
            board[**place]
                .wanted()
                .is_some_and(|colour| !reaches[colour as usize].includes(Goal::Place(**place)))
        };
        let target = *left.iter().find(is_cut_off).or(left.first())?;
        let colour = board[target].wanted()?;

        let mut trail = least_hindered_way(board, start, target, colour);
        let hindered_at = trail
            .iter()
            .position(|&place| place != target && hinders(board[place], colour));
        let obstacle = hindered_at.map(|at| trail[at]);
        let cause = match obstacle.map(|place| board[place]) {
            Some(Cell::Target(_)) => Cause::Sticks,
            Some(_) => Cause::Stopped,
            None => Cause::Crowded,
        };
        trail.truncate(hindered_at.map_or(0, |at| at + usize::from(cause == Cause::Sticks)));
        Some(Self {
            target,
            cause,
            colour,
            trail,
            obstacle,
        })
    }
}

fn hinders(cell: Cell, colour: Colour) -> bool {
    cell.is_solid() || cell.wanted() == Some(colour)
}

/// From the start to the target, through as few pieces and targets of the colour as may be.
fn least_hindered_way(board: &Board, start: Place, target: Place, colour: Colour) -> Vec<Place> {
    let mut came_from: Vec<Option<Place>> = vec![None; board.cells().len()];
    let mut free = VecDeque::from([start]);
    let mut hindered = VecDeque::new();
    while let Some(place) = free.pop_front() {
        for next in board
            .neighbours(place)
            .filter(|&next| next != start && board[next] != Cell::Wall)
        {
            if came_from[next.index()].is_none() {
                came_from[next.index()] = Some(place);
                if hinders(board[next], colour) {
                    &mut hindered
                } else {
                    &mut free
                }
                .push_back(next);
            }
        }
        if free.is_empty() {
            free.append(&mut hindered);
        }
    }
    let mut way: Vec<Place> =
        std::iter::successors(Some(target), |place| came_from[place.index()]).collect();
    way.reverse();
    way
}
