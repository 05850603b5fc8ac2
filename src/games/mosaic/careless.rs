//! Careless play takes the nearest target that the piece can reach, and drops a piece only when
//! there is none. Between equally near targets it may take any, so every such choice is followed.

use std::collections::HashSet;

use super::route::Reach;
use super::{Goal, Mosaic, Place, Setup};
use crate::engine::Rules;

const MOST_POSITIONS: usize = 300;

/// Whether careless play wins.
/// `None` if that depends on its choices, or there are too many to follow.
pub fn careless_play_wins(setup: &Setup) -> Option<bool> {
    let mut open = vec![Mosaic::start(setup)];
    let mut seen = HashSet::new();
    let mut wins = None;
    while let Some(mut game) = open.pop() {
        let targets = choices(&mut game);
        if targets.is_empty() && *wins.get_or_insert(game.is_over()) != game.is_over()
            || seen.len() > MOST_POSITIONS
        {
            return None;
        }
        for target in targets {
            let mut next = game.clone();
            next.reach(Goal::Place(target));
            let filled = next
                .board()
                .cells()
                .iter()
                .map(|cell| u8::from(cell.is_solid()));
            if seen.insert(
                filled
                    .chain(next.queue().iter().map(|&colour| colour as u8))
                    .collect::<Vec<u8>>(),
            ) {
                open.push(next);
            }
        }
    }
    wins
}

/// Drops pieces until one has somewhere to go. Empty when the game is won or stuck.
fn choices(game: &mut Mosaic) -> Vec<Place> {
    for _ in 0..game.queue().len() {
        let board = game.board();
        let piece = game.piece();
        let reach = Reach::explore(board, game.start_place(), piece, None);
        let own = board
            .places()
            .filter(|&place| board[place].wanted() == piece);
        let reached: Vec<_> = own
            .filter_map(|place| Some((reach.route(Goal::Place(place))?.steps().count(), place)))
            .collect();
        if let Some(&(nearest, _)) = reached.iter().min() {
            return reached
                .iter()
                .filter(|target| target.0 == nearest)
                .map(|target| target.1)
                .collect();
        } else if !reach.includes(Goal::Drop) {
            break;
        }
        game.reach(Goal::Drop);
    }
    Vec::new()
}
