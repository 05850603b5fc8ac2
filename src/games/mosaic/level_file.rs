//! Writes `mozaika.txt`, and reads it as people really save it.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, Cell, CellSize, Layout, LevelError, MAX_CELL_SIDE, MAX_SIDE};
use crate::formats::text::{MEGABYTE, clean, is_blank};

pub const MAX_MEGABYTES: usize = 1;

/// Word replaces three typed dots with this.
const ELLIPSIS: char = '…';
/// The non-breaking space of the DOS code pages, as Windows-1250 shows it.
const DOS_SPACE: char = '˙';
const SIZE_SIGNS: &str = "xX×*,;:/|-–—.\"";

type NumberedLine<'a> = (usize, &'a str);

impl Layout {
    /// # Errors
    /// When the text is not a level file; see `docs/level-format.md`.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        if text.len() > MAX_MEGABYTES * MEGABYTE {
            Err(LevelError::TooLarge)
        } else {
            parse(&clean(text))
        }
    }

    /// The file in the exam's format, to the letter.
    pub fn to_file(&self) -> String {
        let mut text = format!("{} {}\n", self.size.height, self.size.width);
        for row in self.board.cells().chunks(self.board.cols()) {
            text.extend(row.iter().map(|cell| cell.to_char()));
            text.push('\n');
        }
        text
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.to_file())
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        parse(&String::deserialize(input)?).map_err(|_| de::Error::custom("not a level"))
    }
}

fn parse(text: &str) -> Result<Layout, LevelError> {
    let lines: Vec<NumberedLine> = (1..)
        .zip(text.split('\n'))
        .filter(|(_, line)| !line.chars().all(is_padding))
        .collect();
    let at = find_size_line(&lines)?;
    let (line, size_text) = lines[at];
    let side = |digits: &str| {
        digits
            .parse()
            .ok()
            .filter(|side| (1..=MAX_CELL_SIDE).contains(side))
    };
    let Some([Some(height), Some(width)]) = two_numbers(size_text).map(|numbers| numbers.map(side))
    else {
        return Err(LevelError::SizeOutOfRange { line });
    };
    if at + 1 == lines.len() {
        return Err(LevelError::NoRows { line });
    }
    let board = Rc::new(read_board(&lines[at + 1..])?);
    Ok(Layout {
        size: CellSize { height, width },
        board,
    })
}

/// What a spreadsheet puts between and around cells.
fn is_delimiter(c: char) -> bool {
    matches!(c, '\t' | ',' | ';')
}

fn is_space(c: char) -> bool {
    is_blank(c) || c == DOS_SPACE
}

fn is_padding(c: char) -> bool {
    is_space(c) || is_delimiter(c) || c == '"'
}

fn is_cell(c: char) -> bool {
    c == ELLIPSIS || Cell::from_char(c).is_some()
}

/// Everything above the size line is a title, even one like `2024/25` or `ryby`.
fn find_size_line(lines: &[NumberedLine]) -> Result<usize, LevelError> {
    let is_size = |at: usize| {
        lines
            .get(at)
            .is_some_and(|line| two_numbers(line.1).is_some())
    };
    if let Some(at) = (0..lines.len()).find(|&at| is_size(at) && !is_size(at + 1)) {
        return Ok(at);
    }
    let is_row = |line: &NumberedLine| line.1.chars().all(|c| is_cell(c) || is_padding(c));
    let first_row = lines.iter().position(is_row);
    let above_rows = &lines[..first_row.unwrap_or(lines.len())];
    let has_digit = |line: &&NumberedLine| line.1.bytes().any(|byte| byte.is_ascii_digit());
    match (
        above_rows.iter().rfind(has_digit),
        lines.get(first_row.unwrap_or(0)),
    ) {
        (Some(&(line, _)), _) => Err(LevelError::BadSizeLine { line }),
        (None, Some(&(line, _))) => Err(LevelError::NoSizeLine { line }),
        (None, None) => Err(LevelError::Empty),
    }
}

fn two_numbers(line: &str) -> Option<[&str; 2]> {
    let line = line.trim_matches(is_padding);
    let (first, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let second = rest.trim_start_matches(|c| is_space(c) || SIZE_SIGNS.contains(c));
    // In `20 -30` the sign belongs to the number.
    let negative = rest.starts_with(is_space) && rest[..rest.len() - second.len()].ends_with('-');
    let is_number =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number(first) && is_number(second) && !negative).then_some([first, second])
}

fn read_board(lines: &[NumberedLine]) -> Result<Board, LevelError> {
    let mut cells = Vec::new();
    let mut widths = Vec::new();
    let mut has_start = false;
    for &(line, text) in lines {
        let row = read_row(line, text, &mut has_start)?;
        if widths.len() == MAX_SIDE {
            return Err(LevelError::TooTall { line });
        }
        widths.push(row.len());
        cells.extend(row);
    }
    // The odd row out is at fault, even when it is the first.
    let rows_as_wide = |width: &usize| widths.iter().filter(|other| *other == width).count();
    let expected = widths
        .iter()
        .copied()
        .rev()
        .max_by_key(rows_as_wide)
        .unwrap_or(0);
    match widths.iter().position(|&width| width != expected) {
        Some(at) => Err(LevelError::Ragged {
            line: lines[at].0,
            found: widths[at],
            expected,
        }),
        None => Ok(Board::new(expected, cells)),
    }
}

fn read_row(line: usize, text: &str, has_start: &mut bool) -> Result<Vec<Cell>, LevelError> {
    let text = text.trim_end_matches(is_padding);
    // A spreadsheet keeps every cell apart. In any other row a comma is a typing mistake.
    let from_spreadsheet = !text
        .chars()
        .zip(text.chars().skip(1))
        .any(|(a, b)| is_cell(a) && is_cell(b));
    let mut row = Vec::new();
    let mut delimiters = 0;
    for (column, c) in (1..).zip(text.chars()) {
        if is_delimiter(c) && from_spreadsheet && !row.is_empty() {
            delimiters += 1;
            if delimiters > 1 {
                return Err(LevelError::BlankCell { line, column });
            }
        } else if c == ELLIPSIS {
            row.extend([Cell::Empty; 3]);
            delimiters = 0;
        } else if let Some(cell) = Cell::from_char(c) {
            if cell == Cell::Start && std::mem::replace(has_start, true) {
                return Err(LevelError::SecondStart { line, column });
            }
            row.push(cell);
            delimiters = 0;
        } else if !(is_space(c) || is_padding(c) && (from_spreadsheet || row.is_empty())) {
            return Err(LevelError::UnknownCharacter {
                line,
                column,
                found: c,
            });
        }
        if row.len() > MAX_SIDE {
            return Err(LevelError::TooWide { line });
        }
    }
    Ok(row)
}
