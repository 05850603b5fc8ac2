use super::reading::{BadCall, cell_name, cells};
use crate::classroom::Turns;
use crate::engine::{Play, Rules};
use crate::games::pexeso::{Card, Event, Input, Move, Pexeso, Place, Practice, Seat, Turning};

/// A call names one card or two. If either is refused, neither is played.
///
/// # Errors
/// When a card cannot be turned or matched now.
pub fn inputs(call: &str, play: &Play<Turning>) -> Result<Vec<Input>, BadCall> {
    let session = play.session();
    let seen = &play.controller.view;
    let places = match session.game().practice() {
        _ if session.game().is_over() || play.controller.is_previewing => {
            return Err(BadCall::NotNow);
        }
        Some(Practice::Match(matching)) => {
            let places = places(call, matching.cards.len(), matching.columns())?;
            let mut sides = Vec::new();
            for (place, name) in &places {
                sides.push(
                    matching
                        .card(*place)
                        .ok_or_else(|| BadCall::Taken(name.clone()))?
                        % 2,
                );
            }
            if sides.len() == 2 && sides[0] == sides[1] {
                return Err(BadCall::SameSide);
            }
            places
        }
        Some(_) => return Err(BadCall::NotNow),
        None if seen.is_mismatch() => return Err(BadCall::MismatchShowing),
        None if session.setup().table.players[seen.turn].seat != Seat::Person => {
            return Err(BadCall::Wait);
        }
        None => {
            let places = places(call, seen.cards.len(), session.setup().columns())?;
            for (index, (place, name)) in places.iter().enumerate() {
                match seen.cards[place.index()] {
                    Card::Taken(_) => return Err(BadCall::Taken(name.clone())),
                    Card::Down if index == 0 || places[0].0 != *place => {}
                    _ => return Err(BadCall::NotFaceDown(name.clone())),
                }
            }
            if places.len() + seen.seen_cards.len() % 2 > 2 {
                return Err(BadCall::TooManyCards);
            }
            places
        }
    };
    let afresh = (places.len() == 2).then_some(Input::Deselect);
    Ok(afresh
        .into_iter()
        .chain(
            places
                .into_iter()
                .map(|(place, _)| Input::Press(Some(place))),
        )
        .collect())
}

/// Each with its name.
fn places(call: &str, cards: usize, columns: usize) -> Result<Vec<(Place, String)>, BadCall> {
    let last = || BadCall::OffBoard(cell_name((cards - 1) / columns, (cards - 1) % columns));
    let cells = match cells(call, cards.div_ceil(columns), columns) {
        Err(BadCall::OffBoard(_)) => return Err(last()),
        Ok(cells) if cells.len() > 2 => return Err(BadCall::TooManyCards),
        cells => cells?,
    };
    let place = |(row, column): (usize, usize)| {
        let index = Some(row * columns + column)
            .filter(|&index| index < cards)
            .ok_or_else(last)?;
        Ok((Place::new(index), cell_name(row, column)))
    };
    cells.into_iter().map(place).collect()
}

/// Whoever finds a pair and goes again is still in the same turn.
pub fn turns(play: &Play<Turning>) -> Turns {
    let session = play.session();
    let table = &session.setup().table;
    let mut turns = Turns {
        game: session.id,
        ..Turns::default()
    };
    if let Some(&Practice::Learn(at)) = session.game().practice() {
        return Turns {
            finished: at,
            ..turns
        };
    }
    let mut game = Pexeso::start(session.setup());
    for mv in session.played() {
        let seat = game.turn();
        let before = game.scores()[seat];
        let Ok(event) = game.play(mv) else { break };
        if table.players[seat].seat != Seat::Person {
            continue;
        }
        if game.scores()[seat] > before {
            turns.points.push(turns.finished);
        }
        let ends_turn = match (game.practice(), event) {
            (Some(_), event) => *mv != Move::Hide && event != Event::First,
            (None, Event::Pair) => !table.again || game.is_over(),
            (None, event) => event == Event::Hidden,
        };
        turns.finished += usize::from(ends_turn);
    }
    turns
}
