//! A level file's rows, sign by sign.

use super::board::MAX_SIDE;
use super::cell::Cell;
use super::level_lines::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Cell(Cell),
    Unknown(char),
    /// A spreadsheet's cell with nothing in it.
    Blank,
    Space,
}

impl Sign {
    pub fn to_char(self) -> char {
        match self {
            Self::Cell(cell) => cell.to_char(),
            Self::Unknown(sign) => sign,
            Self::Blank | Self::Space => ' ',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WrittenRow {
    pub line: usize,
    /// Each with its column. A row that is too wide has one sign more than a board may.
    pub signs: Vec<(usize, Sign)>,
}

/// With the length that most rows have. Spaces count only if that makes the rows more even.
pub(super) fn read_rows(lines: &[NumberedLine]) -> (Vec<WrittenRow>, usize) {
    let read = |keeps_spaces| {
        lines
            .iter()
            .map(|&line| read_row(line, keeps_spaces))
            .collect::<Vec<_>>()
    };
    let uneven =
        |rows: &[WrittenRow], width| rows.iter().filter(|row| row.signs.len() != width).count();
    let rows = read(false);
    let width = usual_width(rows.iter().map(|row| row.signs.len()).collect());
    if uneven(&rows, width) == 0 {
        return (rows, width);
    }
    let mut spaced = read(true);
    let visible = |row: &WrittenRow| {
        row.signs
            .iter()
            .rposition(|sign| sign.1 != Sign::Space)
            .map_or(0, |at| at + 1)
    };
    let spaced_width = spaced.iter().map(visible).max().unwrap_or(0);
    spaced
        .iter_mut()
        .for_each(|row| row.signs.truncate(spaced_width));
    if uneven(&spaced, spaced_width) < uneven(&rows, width) {
        (spaced, spaced_width)
    } else {
        (rows, width)
    }
}

/// The odd row out is at fault, even when it is the first.
fn usual_width(widths: Vec<usize>) -> usize {
    let rows_as_wide = |width: &usize| widths.iter().filter(|other| *other == width).count();
    widths
        .iter()
        .copied()
        .rev()
        .max_by_key(rows_as_wide)
        .unwrap_or(0)
}

fn read_row((line, text): NumberedLine, keeps_spaces: bool) -> WrittenRow {
    let text = text.trim_end_matches(|c| is_padding(c) && !(keeps_spaces && c == ' '));
    // A spreadsheet keeps every cell apart. In any other row a comma is a typing mistake.
    let from_spreadsheet = !text
        .chars()
        .zip(text.chars().skip(1))
        .any(|(a, b)| is_cell(a) && is_cell(b));
    let mut signs = Vec::new();
    let mut delimiters = 0;
    for (column, c) in (1..).zip(text.chars()) {
        if is_delimiter(c) && from_spreadsheet && !signs.is_empty() {
            delimiters += 1;
            signs.extend((delimiters > 1).then_some((column, Sign::Blank)));
        } else if keeps_spaces && is_space(c) && c != '\t' {
            signs.push((column, Sign::Space));
        } else if !(is_space(c) || is_padding(c) && (from_spreadsheet || signs.is_empty())) {
            delimiters = 0;
            match c {
                ELLIPSIS => signs.extend([(column, Sign::Cell(Cell::Empty)); 3]),
                _ => signs.push((
                    column,
                    Cell::from_char(c).map_or(Sign::Unknown(c), Sign::Cell),
                )),
            }
        }
        if signs.len() > MAX_SIDE {
            signs.truncate(MAX_SIDE + 1);
            break;
        }
    }
    WrittenRow { line, signs }
}
