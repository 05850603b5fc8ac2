use super::odds::known_card_is_better;
use super::{Card, Place, Seat, SeenCard, View};
use crate::engine::Chance;

/// How many of the latest turned cards a computer player remembers.
fn memory_span(seat: Seat) -> usize {
    match seat {
        Seat::Forgetful => 4,
        Seat::Good => 14,
        Seat::Perfect | Seat::Person => usize::MAX,
    }
}

/// The place that a computer player turns next. `None` when no card can be turned.
pub fn choose_card(view: &View, seat: Seat, chance: &mut Chance) -> Option<Place> {
    if view.is_mismatch() {
        return None;
    }
    let is_down = |place: &Place| view.cards[place.index()] == Card::Down;
    let mut known: Vec<SeenCard> = Vec::new();
    for seen in view.seen_cards.iter().rev().take(memory_span(seat)) {
        if is_down(&seen.place) && !known.contains(seen) {
            known.push(*seen);
        }
    }
    let partner = |of: &SeenCard| {
        known
            .iter()
            .find(|other| other.pair == of.pair && other.place != of.place)
    };
    let is_new = |place: &Place| known.iter().all(|seen| seen.place != *place);
    let new: Vec<Place> = Place::all(view.cards.len())
        .filter(is_down)
        .filter(is_new)
        .collect();

    let first = view
        .seen_cards
        .last()
        .filter(|seen| matches!(view.cards[seen.place.index()], Card::Up(_)));
    let certain = match first {
        Some(first) => partner(first),
        None => known.iter().find_map(partner),
    };
    if let Some(seen) = certain {
        return Some(seen.place);
    }
    // Turning a known card gives the opponent nothing new.
    // The odds hold only for this kind of game.
    let plays_the_odds = seat == Seat::Perfect && view.scores.len() == 2 && view.again;
    let pairs_left = (known.len() + new.len()).div_ceil(2);
    if plays_the_odds
        && first.is_some()
        && known.len() < pairs_left
        && known_card_is_better(pairs_left, known.len())
    {
        return chance.pick(&known).map(|seen| seen.place);
    }
    chance.pick(&new)
}
