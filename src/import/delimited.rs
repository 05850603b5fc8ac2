//! Rows of cells, as spreadsheets export them and people type them.
//!
//! A CSV library would do for spreadsheets, but in a typed list a stray quote would make it swallow
//! the following lines. Here a quote opens a cell only if a matching one closes it.

use std::borrow::Cow;

use super::markers;
use super::separator::Separator;
use crate::formats::text::is_blank;

/// One way to cut a text into cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub separator: Separator,
    /// Whether a number or bullet in front of a line is left out.
    pub drops_markers: bool,
    /// Whether quotes hold a cell together.
    pub obeys_quotes: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row<'a> {
    /// The line on which the row starts, from 1.
    pub line: usize,
    pub source: &'a str,
    pub cells: Vec<Cow<'a, str>>,
    /// Whether cells that a sentence's own sign had parted were put together again.
    pub is_mended: bool,
}

pub(super) fn is_filled(cell: &str) -> bool {
    !cell.chars().all(is_blank)
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| is_filled(cell)).count()
    }
}

/// Splits text with `\n` line ends into its rows that are not blank.
pub(super) fn rows<'a>(text: &'a str, split: &Split) -> impl Iterator<Item = Row<'a>> {
    let mut rest = text;
    let mut line = 1;
    let drops_bare_numbers = split.drops_markers && markers::has_bare_numbers(text);
    let all = std::iter::from_fn(move || {
        let start = Some(rest).filter(|rest| !rest.is_empty())?;
        let marker = split.drops_markers.then(|| markers::split(start)).flatten();
        let bare = drops_bare_numbers
            .then(|| markers::split_bare(start))
            .flatten();
        let content = marker
            .map(|marker| marker.1)
            .or(bare.map(|bare| bare.1))
            .unwrap_or(start);
        let (mut cells, mut after) = cells_of(content, &split.separator, split.obeys_quotes);
        if let ([_], Some(other)) = (&cells[..], split.separator.other_typed()) {
            (cells, after) = cells_of(content, &other, split.obeys_quotes);
        }
        let source = &start[..start.len() - after.len()];
        rest = after.get(1..).unwrap_or_default();
        let row = Row {
            line,
            source,
            cells,
            is_mended: false,
        };
        line += 1 + source.bytes().filter(|&byte| byte == b'\n').count();
        Some(row)
    });
    // Markdown rules off a table's heading and fences a block.
    let is_rule = |line: &str| {
        (line.contains("---") || line.contains('|') && line.contains('-') && !line.contains('+'))
            && line.chars().all(|c| "-:|+ ".contains(c))
            || line.starts_with("```")
    };
    all.filter(move |row| row.filled() > 0 && !is_rule(row.source))
}

/// One row's cells, and the text from its line end on.
fn cells_of<'a>(
    mut rest: &'a str,
    separator: &Separator,
    obeys_quotes: bool,
) -> (Vec<Cow<'a, str>>, &'a str) {
    let mut cells = Vec::new();
    loop {
        let splitter = if separator.splits_once() && !cells.is_empty() {
            &Separator::None
        } else {
            separator
        };
        // People who type a list do not quote cells, so their quotes are text.
        let quoted = (obeys_quotes && !separator.splits_once())
            .then(|| quoted_cell(rest, splitter))
            .flatten();
        let (cell, after, sign_length) = quoted.unwrap_or_else(|| plain_cell(rest, splitter));
        cells.push(cell);
        rest = &after[sign_length..];
        if sign_length == 0 {
            return (cells, rest);
        }
    }
}

/// The cell, the text after it, and the length of the separator there, which is 0 at the row's end.
type Cell<'a> = (Cow<'a, str>, &'a str, usize);

fn plain_cell<'a>(text: &'a str, separator: &Separator) -> Cell<'a> {
    let mut before = None;
    for (at, c) in text.char_indices() {
        // No separator but a typed one is a letter, and most of a list is letters.
        let may_end = !c.is_ascii_alphanumeric() || matches!(separator, Separator::Other(_));
        if may_end
            && let Some(length) = (c == '\n')
                .then_some(0)
                .or_else(|| separator.length_at(before, &text[at..]))
        {
            return (text[..at].into(), &text[at..], length);
        }
        if before.is_some() || !is_blank(c) {
            before = Some(c);
        }
    }
    (text.into(), "", 0)
}

fn quoted_cell<'a>(text: &'a str, separator: &Separator) -> Option<Cell<'a>> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        match after.strip_prefix('"') {
            Some(after_doubled) => {
                cell.push('"');
                rest = after_doubled;
            }
            None => {
                let after = if *separator == Separator::Other(" ".into()) {
                    after
                } else {
                    after.trim_start_matches(' ')
                };
                let ends_row = after.is_empty() || after.starts_with('\n');
                let length = if ends_row {
                    0
                } else {
                    separator.length_at(None, after)?
                };
                return Some((cell.into(), after, length));
            }
        }
    }
}
