//! Sorts a level file's lines into its title, its size and its rows.

use std::collections::HashSet;

use super::cell::{Cell, Colour};
use crate::formats::text::is_blank;

/// Word replaces three typed dots with this.
pub(super) const ELLIPSIS: char = '…';
/// The non-breaking space of the DOS code pages, as Windows-1250 shows it.
const DOS_SPACE: char = '˙';
const SIZE_SIGNS: &str = "xX×*,;:/|-–—.\"";

pub(super) type NumberedLine<'a> = (usize, &'a str);

/// Blank lines are in none of these.
pub(super) struct Sections<'a> {
    pub title: Vec<NumberedLine<'a>>,
    /// It may be faulty.
    pub size: Option<NumberedLine<'a>>,
    pub rows: Vec<NumberedLine<'a>>,
    /// Words below the board, such as the author's name.
    pub below: Vec<NumberedLine<'a>>,
}

impl<'a> Sections<'a> {
    /// Everything above the size line is a title, even one like `2024/25` or `ryby`.
    pub fn of(text: &'a str) -> Self {
        let lines = (1..).zip(text.split('\n'));
        let mut title: Vec<NumberedLine> = lines
            .filter(|(_, line)| !line.chars().all(is_padding))
            .collect();
        let size_at = size_line(&title);
        let first_row = match size_at {
            Some(at) => at + 1,
            None => title.iter().position(|line| is_row(line.1)).unwrap_or(0),
        };
        let mut rows = title.split_off(first_row);
        let size = size_at.and_then(|_| title.pop());
        let last_row = rows.iter().rposition(|line| !is_words(line.1));
        let below = rows.split_off(last_row.map_or(rows.len(), |at| at + 1));
        Self {
            title,
            size,
            rows,
            below,
        }
    }
}

fn size_line(lines: &[NumberedLine]) -> Option<usize> {
    let is_size = |at: usize| {
        lines
            .get(at)
            .is_some_and(|line| two_numbers(line.1).is_some())
    };
    (0..lines.len())
        .find(|&at| is_size(at) && !is_size(at + 1))
        .or_else(|| {
            let first_row = lines.iter().position(|line| is_row(line.1));
            lines[..first_row.unwrap_or(lines.len())]
                .iter()
                .rposition(|line| is_meant_as_size(line.1))
        })
}

/// As against a title with a number in it.
fn is_meant_as_size(line: &str) -> bool {
    match numbers_in(line).count() {
        0 => false,
        1 => !line.contains(char::is_alphabetic),
        _ => true,
    }
}

pub(super) fn numbers_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
}

pub(super) fn two_numbers(line: &str) -> Option<[&str; 2]> {
    let line = line.trim_matches(is_padding);
    let (first, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let second = rest.trim_start_matches(|c| is_space(c) || SIZE_SIGNS.contains(c));
    // In `20 -30` the sign belongs to the number.
    let negative = rest.starts_with(is_space) && rest[..rest.len() - second.len()].ends_with('-');
    let is_number =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number(first) && is_number(second) && !negative).then_some([first, second])
}

/// A row, though perhaps with mistakes.
fn is_row(line: &str) -> bool {
    let signs = || line.chars().filter(|&c| !is_padding(c));
    // A word has some of the letters that may stand for cells, but none of these signs.
    let has_signs = line.contains(['!', '*', '#']);
    let cells = signs()
        .filter(|&c| is_cell(c) || (has_signs || !c.is_alphanumeric()) && likely_cell(c).is_some());
    3 * cells.count() > 2 * signs().count() || signs().all(|c| c.eq_ignore_ascii_case(&'x'))
}

fn is_words(line: &str) -> bool {
    let letters = line
        .chars()
        .filter(|&c| c.is_alphabetic() && !is_cell(c) && likely_cell(c).is_none());
    letters.collect::<HashSet<_>>().len() >= 3 && !is_row(line)
}

/// What children mean by a sign that the format does not have.
pub fn likely_cell(sign: char) -> Option<Cell> {
    Some(match sign.to_lowercase().next()? {
        '#' | 'x' | '█' | '■' | '|' | '+' => Cell::Wall,
        '_' | '-' | '0' | 'o' | ',' | '·' => Cell::Empty,
        // The colours' first letters in Slovak and Czech.
        'č' | 'c' => Cell::Target(Colour::Red),
        'z' => Cell::Target(Colour::Green),
        'm' => Cell::Target(Colour::Blue),
        'ž' => Cell::Target(Colour::Yellow),
        _ => return None,
    })
}

/// What a spreadsheet puts between and around cells.
pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, '\t' | ',' | ';')
}

pub(super) fn is_space(c: char) -> bool {
    is_blank(c) || c == DOS_SPACE
}

pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || is_delimiter(c) || c == '"'
}

pub(super) fn is_cell(c: char) -> bool {
    c == ELLIPSIS || Cell::from_char(c).is_some()
}
