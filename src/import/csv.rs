//! A deck as a CSV file that reads back as the same pairs.

use super::cards::Pictures;
use super::list::List;
use super::preamble::VERBATIM;
use super::remarks::Choices;
use crate::decks::{Deck, side_fault};
use crate::formats::csv;

pub fn to_csv(deck: &Deck) -> String {
    let rows: String = deck
        .pairs
        .iter()
        .map(|pair| csv::row(pair.0.iter().map(|face| face.text().unwrap_or(""))))
        .collect();
    let whole = deck.pairs.iter().filter(|pair| side_fault(pair).is_none());
    // A first pair may look like a heading, and a card like markup.
    let reads_back = List::read(&rows, &Choices::default(), &Pictures::new())
        .is_ok_and(|list| list.pairs.iter().eq(whole));
    let preamble = if reads_back {
        String::new()
    } else {
        format!("{VERBATIM}\n")
    };
    csv::file(&(preamble + &rows))
}
