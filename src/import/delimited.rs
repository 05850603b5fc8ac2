//! Rows of cells, as spreadsheets export them and people type them.
//!
//! A CSV library would do for spreadsheets, but in a typed list a stray quote would make it swallow
//! the following lines. Here a quote opens a cell only if a matching one closes it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::formats::text::is_blank;

/// In the order of preference when two fit a list equally well.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Separator {
    Tab,
    Semicolon,
    Pipe,
    Equals,
    Dash,
    Comma,
    Colon,
    None,
}

impl Separator {
    pub fn from_sign(sign: &str) -> Option<Self> {
        match sign {
            "\t" | "tab" => Some(Self::Tab),
            ";" | "semicolon" => Some(Self::Semicolon),
            "|" | "pipe" => Some(Self::Pipe),
            "," | "comma" => Some(Self::Comma),
            ":" | "colon" => Some(Self::Colon),
            _ => None,
        }
    }

    /// The sign that someone who types a list may also use in it.
    pub fn other_typed(self) -> Option<Self> {
        match self {
            Self::Equals => Some(Self::Dash),
            Self::Dash => Some(Self::Equals),
            _ => None,
        }
    }

    /// A typed sign splits a line once; a second one belongs to the text.
    fn is_typed(self) -> bool {
        self.other_typed().is_some()
    }

    /// The length of this separator at the start of `rest`, given the character before it.
    fn length_at(self, before: Option<char>, rest: &str) -> Option<usize> {
        let mut chars = rest.chars();
        let (sign, after) = (chars.next()?, chars.next());
        let spaced = |side: Option<char>| side.is_some_and(is_blank);
        let found = match (self, sign) {
            (Self::Tab, '\t') | (Self::Semicolon, ';') | (Self::Pipe, '|') => true,
            (Self::Comma, ',') | (Self::Colon, ':') => true,
            (Self::Equals, '=') => {
                before.is_some_and(|c| !"<>=!".contains(c)) && after != Some('=')
            }
            // Not a hyphen inside a word, a minus sign or a range of numbers.
            (Self::Dash, '-' | '–' | '—') => {
                before.is_some()
                    && (spaced(after) || spaced(before) && after.is_none_or(char::is_alphabetic))
            }
            _ => false,
        };
        found.then_some(sign.len_utf8())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Row<'a> {
    /// The line on which the row starts, from 1.
    pub line: usize,
    pub source: &'a str,
    pub cells: Vec<String>,
}

/// Splits text with `\n` line ends into rows, blank ones included.
pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        let start = rest;
        if start.is_empty() {
            return None;
        }
        let mut cells = Vec::new();
        loop {
            let splitter =
                if separator.is_typed() && !cells.is_empty() { Separator::None } else { separator };
            let (cell, after) =
                quoted_cell(rest, splitter).unwrap_or_else(|| plain_cell(rest, splitter));
            cells.push(cell);
            rest = after;
            if rest.is_empty() || rest.starts_with('\n') {
                break;
            }
            rest = &rest[rest.chars().next().map_or(0, char::len_utf8)..];
        }
        let source = &start[..start.len() - rest.len()];
        rest = rest.get(1..).unwrap_or_default();
        let row = Row { line, source, cells };
        line += 1 + source.bytes().filter(|&byte| byte == b'\n').count();
        Some(row)
    })
}

fn plain_cell(text: &str, separator: Separator) -> (String, &str) {
    let mut before = None;
    for (at, c) in text.char_indices() {
        if c == '\n' || separator.length_at(before, &text[at..]).is_some() {
            return (text[..at].into(), &text[at..]);
        }
        if before.is_some() || !is_blank(c) {
            before = Some(c);
        }
    }
    (text.into(), "")
}

fn quoted_cell(text: &str, separator: Separator) -> Option<(String, &str)> {
    // People who type a list do not quote cells, so their quotes are text.
    if separator.is_typed() {
        return None;
    }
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
                let after = after.trim_start_matches(' ');
                let closes = after.is_empty()
                    || after.starts_with('\n')
                    || separator.length_at(None, after).is_some();
                return closes.then_some((cell, after));
            }
        }
    }
}

/// A CSV cell that a spreadsheet shows as text. An apostrophe keeps it from running as a formula.
pub fn csv_cell(text: &str) -> String {
    let guard = if starts_like_formula(text) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// Removes the apostrophe that [`csv_cell`] adds.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| starts_like_formula(rest)).unwrap_or(cell)
}

/// Looks past apostrophes, so that a text which already has one gets another and comes back whole.
fn starts_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
