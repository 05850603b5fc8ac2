//! A deck as a CSV file that reads back as the same pairs.

use super::delimited::csv_cell;
use super::list_layout::is_heading_word;
use crate::decks::Deck;

/// The byte order mark and the semicolons are what Czech and Slovak Excel expect.
pub fn to_csv(deck: &Deck) -> String {
    let mut csv = String::from('\u{feff}');
    for (index, pair) in deck.pairs.iter().enumerate() {
        let [front, back] = pair.0.each_ref().map(|face| face.text().unwrap_or(""));
        let names_separator = front.to_ascii_lowercase().starts_with("sep=");
        if index == 0 && (names_separator || is_heading_word(front) && is_heading_word(back)) {
            // Keeps the first pair from being read back as a heading.
            csv += "front;back\r\n";
        }
        csv += &format!("{};{}\r\n", csv_cell(front), csv_cell(back));
    }
    csv
}
