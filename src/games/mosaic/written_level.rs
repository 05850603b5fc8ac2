//! A level file as it was written: its picture, and every mistake in it.

use std::rc::Rc;

use super::board::{Board, MAX_SIDE};
use super::cell::Cell;
use super::layout::{CellSize, Layout, LevelError, MAX_CELL_SIDE};
use super::level_lines::{Sections, is_padding, two_numbers};
use super::level_rows::{Sign, WrittenRow, read_rows};
use super::place::Place;
use crate::formats::text::{clean, tidy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub error: LevelError,
    pub line: usize,
    /// Of the signs at fault, from 1. Empty where the whole line is.
    pub columns: Vec<usize>,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenLevel {
    /// A sign at fault is an empty cell here, and every row is as long as the longest.
    pub layout: Layout,
    /// The first is the one that a short message names.
    pub mistakes: Vec<Mistake>,
    pub(super) rows: Vec<WrittenRow>,
    pub(super) usual_width: usize,
}

impl WrittenLevel {
    /// The text must be [clean](crate::formats::text::clean).
    ///
    /// # Errors
    /// When there is no row to make a picture of.
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let sections = Sections::of(text);
        let size = read_size(&sections);
        if sections.rows.is_empty() {
            let line = sections.size.map_or(0, |size| size.0);
            return Err(size.err().unwrap_or(LevelError::NoRows { line }));
        }
        let (rows, usual_width) = read_rows(&sections.rows[..sections.rows.len().min(MAX_SIDE)]);
        let layout = Layout {
            size: size.unwrap_or(CellSize::SQUARE),
            board: Rc::new(picture(&rows)),
        };
        let mut written = Self {
            layout,
            mistakes: Vec::new(),
            rows,
            usual_width,
        };

        written.mistakes.extend(size.err().map(whole_line));
        written.note_signs();
        written.mistakes.extend(
            sections
                .rows
                .get(MAX_SIDE)
                .map(|&(line, _)| whole_line(LevelError::TooTall { line })),
        );
        written.note_lengths();
        written.mistakes.extend(
            sections
                .below
                .iter()
                .take(MAX_SIDE)
                .map(|&(line, _)| whole_line(LevelError::WordsBelow { line })),
        );
        Ok(written)
    }

    /// Also a missing start or target, in the order of the lines.
    pub fn all_mistakes(&self) -> Vec<Mistake> {
        let board = &self.layout.board;
        let missing = [
            (board.start().is_none(), LevelError::NoStart),
            (board.wanted().is_empty(), LevelError::NoTargets),
        ];
        let line = self.rows[0].line;
        let missing = missing
            .into_iter()
            .filter(|lack| lack.0)
            .map(|(_, error)| Mistake {
                line,
                ..whole_line(error)
            });
        let mut mistakes: Vec<Mistake> = self.mistakes.iter().cloned().chain(missing).collect();
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes
    }

    /// The same wrong sign is one mistake in each line.
    fn note_signs(&mut self) {
        let board = &self.layout.board;
        let mut has_start = false;
        for (row, WrittenRow { line, signs }) in self.rows.iter().enumerate() {
            let line = *line;
            let mut of_row: Vec<(Sign, Mistake)> = Vec::new();
            for (col, &(column, sign)) in signs.iter().take(MAX_SIDE).enumerate() {
                let error = match sign {
                    Sign::Cell(Cell::Start) if std::mem::replace(&mut has_start, true) => {
                        LevelError::SecondStart { line, column }
                    }
                    Sign::Cell(_) => continue,
                    Sign::Unknown(found) => LevelError::UnknownCharacter {
                        line,
                        column,
                        found,
                    },
                    Sign::Blank => LevelError::BlankCell { line, column },
                    Sign::Space => LevelError::SpaceForFloor { line, column },
                };
                let at = of_row
                    .iter()
                    .position(|known| known.0 == sign)
                    .unwrap_or_else(|| {
                        of_row.push((sign, whole_line(error)));
                        of_row.len() - 1
                    });
                of_row[at].1.columns.push(column);
                of_row[at].1.places.push(board.place_at(row, col));
            }
            self.mistakes
                .extend(of_row.into_iter().map(|(_, mistake)| mistake));
            self.mistakes
                .extend((signs.len() > MAX_SIDE).then(|| whole_line(LevelError::TooWide { line })));
        }
    }

    fn note_lengths(&mut self) {
        let expected = self.usual_width;
        for (row, WrittenRow { line, signs }) in self.rows.iter().enumerate() {
            let found = signs.len();
            if found != expected && found.max(expected) <= MAX_SIDE {
                let odd_cols = found.min(expected)..found.max(expected);
                let places = odd_cols
                    .map(|col| self.layout.board.place_at(row, col))
                    .collect();
                self.mistakes.push(Mistake {
                    places,
                    ..whole_line(LevelError::Ragged {
                        line: *line,
                        found,
                        expected,
                    })
                });
            }
        }
    }
}

/// The first line above the size, unless that belongs to a task's description.
pub fn title_line(text: &str) -> Option<String> {
    let text = clean(text);
    let sections = Sections::of(&text);
    let line = sections.title.first()?.1.trim_matches(is_padding);
    let is_task = sections
        .title
        .iter()
        .any(|line| line.1.trim().to_lowercase().starts_with("blocks"));
    (!is_task && line.contains(char::is_alphanumeric))
        .then(|| tidy(line).chars().take(LONGEST_TITLE).collect())
}

const LONGEST_TITLE: usize = 60;

fn whole_line(error: LevelError) -> Mistake {
    Mistake {
        error,
        line: error.line().unwrap_or(1),
        columns: Vec::new(),
        places: Vec::new(),
    }
}

fn read_size(sections: &Sections) -> Result<CellSize, LevelError> {
    let Some((line, text)) = sections.size else {
        return Err(sections
            .rows
            .first()
            .map_or(LevelError::Empty, |&(line, _)| LevelError::NoSizeLine {
                line,
            }));
    };
    let side = |digits: &str| {
        digits
            .parse()
            .ok()
            .filter(|side| (1..=MAX_CELL_SIDE).contains(side))
    };
    match two_numbers(text)
        .ok_or(LevelError::BadSizeLine { line })?
        .map(side)
    {
        [Some(height), Some(width)] => Ok(CellSize { height, width }),
        _ => Err(LevelError::SizeOutOfRange { line }),
    }
}

fn picture(rows: &[WrittenRow]) -> Board {
    let cols = rows
        .iter()
        .map(|row| row.signs.len())
        .max()
        .unwrap_or(0)
        .clamp(1, MAX_SIDE);
    let mut has_start = false;
    let mut cell = |sign: Option<&(usize, Sign)>| match sign {
        Some((_, Sign::Cell(Cell::Start))) if std::mem::replace(&mut has_start, true) => {
            Cell::Empty
        }
        Some(&(_, Sign::Cell(cell))) => cell,
        _ => Cell::Empty,
    };
    let signs = rows
        .iter()
        .flat_map(|row| (0..cols).map(|col| row.signs.get(col)));
    Board::new(cols, signs.map(&mut cell).collect())
}
