//! Tells the second line of a long definition from a new pair, though it holds the separator.

use super::delimited::{Row, Split};
use super::markers;

/// A shorter line has not reached the edge of its page.
const SHORTEST_WRAPPED: usize = 40;

/// For each row, whether it goes on with the row above.
pub(super) fn wrapped_rows(rows: &[Row], split: &Split) -> Vec<bool> {
    if !split.separator.splits_once() {
        return vec![false; rows.len()];
    }
    let pairs: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    // Each is a habit that a list may have, and that a wrapped line breaks.
    let habits: [fn(&Row) -> bool; 4] = [
        |row| markers::split(row.source).is_some(),
        |row| !row.source.starts_with([' ', '\t']),
        |row| row.cell(0).trim_start().starts_with(char::is_uppercase),
        |row| row.cell(0).split_whitespace().nth(2).is_none(),
    ];
    let kept: Vec<_> = habits
        .into_iter()
        .filter(|habit| pairs.iter().filter(|row| habit(row)).count() * 3 >= pairs.len() * 2)
        .collect();
    let goes_on = |at: usize| {
        let [above, row] = [&rows[at - 1], &rows[at]];
        let is_cut = above.source.chars().nth(SHORTEST_WRAPPED).is_some()
            && !above.source.trim_end().ends_with(['.', '!', '?']);
        let has_marker = markers::split(row.source).is_some();
        is_cut
            && !has_marker
            && row.cells.len() > 1
            && row.line == above.line + 1
            && kept.iter().any(|habit| !habit(row))
    };
    (0..rows.len()).map(|at| at > 0 && goes_on(at)).collect()
}
