//! A deck as a CSV file that reads back as the same pairs.

use super::cards::{Pictures, guarded};
use super::list::List;
use super::preamble::VERBATIM;
use super::remarks::Choices;
use crate::decks::{Deck, side_fault};

/// The byte order mark and the semicolons are what Czech and Slovak Excel expect.
pub fn to_csv(deck: &Deck) -> String {
    let mut rows = String::new();
    for pair in &deck.pairs {
        let [front, back] =
            pair.0.each_ref().map(|face| guarded(face.text().unwrap_or("")).replace('"', "\"\""));
        rows += &format!("\"{front}\";\"{back}\"\n");
    }
    let whole = deck.pairs.iter().filter(|pair| side_fault(pair).is_none());
    // A first pair may look like a heading, and a card like markup.
    let reads_back = List::read(&rows, &Choices::default(), &Pictures::new())
        .is_ok_and(|list| list.pairs.iter().eq(whole));
    let preamble = if reads_back { String::new() } else { format!("{VERBATIM}\n") };
    format!("\u{feff}{preamble}{rows}").replace('\n', "\r\n")
}
