//! How large a list may be.

use serde::{Deserialize, Serialize};

use crate::decks::MAX_PAIRS;
use crate::formats::text::MEGABYTE;

/// Twice what the most pairs of the longest sides take in any European alphabet.
pub const MAX_LIST_MEGABYTES: usize = 16;
/// A list with more rows than this is refused unread, however few of them are pairs.
pub(super) const MAX_ROWS: usize = 2 * MAX_PAIRS;
/// Blank cells count too, because each costs as much to read as a filled one.
pub const MAX_CELLS: usize = 200_000;
const CELL_ENDS: &[u8] = b"\n\t;,|";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    Empty,
    TooLarge,
    TooManyPairs,
    TooManyCells,
}

/// The text without its blank tail: a spreadsheet exports every row that was ever formatted.
///
/// # Errors
/// When the rest is past a limit.
pub(super) fn within_limits(text: &str) -> Result<&str, ListError> {
    let is_content = |byte: u8| byte != b'\r' && !CELL_ENDS.contains(&byte);
    let Some(last) = text.bytes().rposition(is_content) else {
        return Ok("");
    };
    let text = text[last + 1..]
        .find(['\r', '\n'])
        .map_or(text, |end| &text[..last + 1 + end]);
    if text.len() > MAX_LIST_MEGABYTES * MEGABYTE {
        Err(ListError::TooLarge)
    } else if text
        .bytes()
        .filter(|byte| CELL_ENDS.contains(byte))
        .nth(MAX_CELLS)
        .is_some()
    {
        Err(ListError::TooManyCells)
    } else {
        Ok(text)
    }
}
