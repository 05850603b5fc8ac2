//! A task's fixed order of pieces, while its level is being drawn.

use super::deals::is_winnable;
use super::task::Brief;
use crate::engine::Named;
use crate::games::mosaic::peeling::Peeling;
use crate::games::mosaic::{Board, Cell, Colour, Layout, Level, Setup};

/// With more pieces, a new one is not tried at every place in the order.
const MOST_PIECES_TO_TRY: usize = 30;
/// A first program for more is too long to finish.
pub const BEGINNERS_TARGETS: usize = 8;

/// The pieces that stay keep their order. A new one comes as late as it can for the deal to win.
pub fn adapted_order(letters: &str, layout: &Layout) -> String {
    let mut left = [0_usize; 4];
    layout
        .board
        .wanted()
        .into_iter()
        .for_each(|colour| left[colour as usize] += 1);
    let mut order: Vec<Colour> = letters.chars().filter_map(Colour::from_letter).collect();
    order.retain(|&colour| {
        let is_wanted = left[colour as usize] > 0;
        left[colour as usize] -= usize::from(is_wanted);
        is_wanted
    });
    let added = Colour::ALL
        .iter()
        .flat_map(|&colour| std::iter::repeat_n(colour, left[colour as usize]));
    let added: Vec<Colour> = added.collect();
    let inserted_at =
        |at: usize| Colour::letters(order[..at].iter().chain(&added).chain(&order[at..]));
    let level = Level::new(layout.clone())
        .ok()
        .filter(|_| !added.is_empty() && order.len() + added.len() <= MOST_PIECES_TO_TRY);
    let wins = |letters: &String| {
        level
            .clone()
            .and_then(|level| Setup::with_queue(level, letters))
            .as_ref()
            .is_some_and(is_winnable)
    };
    let places = if level.is_some() {
        0..order.len() + 1
    } else {
        0..0
    };
    places
        .rev()
        .map(inserted_at)
        .find(wins)
        .unwrap_or_else(|| inserted_at(order.len()))
}

/// A few targets, in an order that needs no piece to be dropped. Any others become walls.
pub fn for_beginners(level: &Level) -> (Board, Brief) {
    let mut peeling = Peeling::new(level.board(), level.start());
    peeling.exhaust();
    let mut board = Board::clone(level.board());
    let mut kept = peeling.order;
    if kept.is_empty() {
        return (board, Brief::default());
    }
    if board.wanted().len() > BEGINNERS_TARGETS {
        kept.truncate(BEGINNERS_TARGETS / 2);
        for place in board.places().filter(|place| !kept.contains(place)) {
            if board[place].wanted().is_some() {
                board[place] = Cell::Wall;
            }
        }
    }
    let order: Vec<Colour> = kept
        .iter()
        .rev()
        .filter_map(|&place| board[place].wanted())
        .collect();
    (
        board,
        Brief {
            queue: Some(Colour::letters(&order)),
            ..Brief::default()
        },
    )
}
