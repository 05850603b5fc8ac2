//! Cells that a spreadsheet shows as text.

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn guarded(text: &str) -> String {
    format!("{}{text}", if starts_like_formula(text) { "'" } else { "" })
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| starts_like_formula(rest))
        .unwrap_or(cell)
}

/// Looks past apostrophes, so that a text which already has one gets another and comes back whole.
fn starts_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .trim_start()
        .starts_with(['=', '+', '-', '@'])
}

/// Semicolons are what Czech and Slovak Excel expect.
pub fn row<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    let quoted = cells
        .into_iter()
        .map(|cell| format!("\"{}\"", guarded(cell.as_ref()).replace('"', "\"\"")));
    quoted.collect::<Vec<_>>().join(";") + "\n"
}

/// Excel needs the byte order mark to read UTF-8.
pub fn file(rows: &str) -> String {
    format!("\u{feff}{rows}").replace('\n', "\r\n")
}
