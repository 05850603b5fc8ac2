//! The mistakes in a level file that have one plain remedy.

use super::board::MAX_SIDE;
use super::cell::Cell;
use super::layout::{CellSize, LevelError, MAX_CELL_SIDE};
use super::level_lines::{likely_cell, numbers_in};
use super::level_rows::{Sign, WrittenRow};
use super::written_level::{Mistake, WrittenLevel};
use crate::formats::text::clean;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    SizeLine,
    /// Every such sign becomes this cell.
    Sign(char, Cell),
    /// Spaces and blank cells become floor.
    Floor,
    EvenRows,
    /// Words below the board become its title.
    WordsToTop,
}

impl Fix {
    fn of(error: LevelError) -> Option<Self> {
        Some(match error {
            LevelError::NoSizeLine { .. }
            | LevelError::BadSizeLine { .. }
            | LevelError::SizeOutOfRange { .. } => Self::SizeLine,
            LevelError::UnknownCharacter { found, .. } => Self::Sign(found, likely_cell(found)?),
            LevelError::BlankCell { .. } | LevelError::SpaceForFloor { .. } => Self::Floor,
            LevelError::Ragged { .. } => Self::EvenRows,
            LevelError::WordsBelow { .. } => Self::WordsToTop,
            _ => return None,
        })
    }

    /// Only the lines at fault change.
    pub fn apply(self, text: &str) -> String {
        let text = clean(text);
        let Ok(written) = WrittenLevel::read(&text) else {
            return text;
        };
        let mut lines: Vec<String> = text.split('\n').map(Into::into).collect();
        let faulty = written
            .mistakes
            .iter()
            .filter(|mistake| Self::of(mistake.error) == Some(self));
        match self {
            Self::SizeLine => faulty.for_each(|mistake| set_size(&mut lines, mistake)),
            Self::WordsToTop => {
                for (top, mistake) in faulty.enumerate() {
                    lines[top..mistake.line].rotate_right(1);
                }
            }
            Self::Sign(..) | Self::Floor | Self::EvenRows => {
                let width = written.even_width();
                for row in &written.rows {
                    let signs: Vec<Sign> = row.signs.iter().map(|sign| sign.1).collect();
                    let mended = self.mended(signs.clone(), width);
                    if mended != signs && signs.len() <= MAX_SIDE {
                        lines[row.line - 1] = mended.into_iter().map(Sign::to_char).collect();
                    }
                }
            }
        }
        lines.join("\n")
    }

    fn mended(self, mut signs: Vec<Sign>, width: usize) -> Vec<Sign> {
        if self == Self::EvenRows {
            signs.resize(width, Sign::Cell(Cell::Empty));
        }
        let mend = |sign| match (self, sign) {
            (Self::Sign(wrong, cell), Sign::Unknown(found)) if wrong == found => Sign::Cell(cell),
            // A row that is written anew has no delimiters to hold a blank cell.
            (Self::Floor, Sign::Space) | (_, Sign::Blank) => Sign::Cell(Cell::Empty),
            _ => sign,
        };
        signs.into_iter().map(mend).collect()
    }
}

impl WrittenLevel {
    pub fn fixes(&self) -> Vec<Fix> {
        let mut fixes = Vec::new();
        for fix in self
            .mistakes
            .iter()
            .filter_map(|mistake| Fix::of(mistake.error))
        {
            if !fixes.contains(&fix) {
                fixes.push(fix);
            }
        }
        fixes
    }

    /// A long row is cut only where that takes nothing but floor away.
    fn even_width(&self) -> usize {
        let needed = |row: &WrittenRow| {
            row.signs
                .iter()
                .rposition(|sign| sign.1 != Sign::Cell(Cell::Empty))
                .map_or(0, |at| at + 1)
        };
        self.rows
            .iter()
            .map(needed)
            .fold(self.usual_width, usize::max)
            .min(MAX_SIDE)
    }
}

/// A faulty line's own numbers are kept where they can be.
fn set_size(lines: &mut Vec<String>, mistake: &Mistake) {
    let at = mistake.line - 1;
    if matches!(mistake.error, LevelError::NoSizeLine { .. }) {
        lines.insert(at, String::new());
    }
    let sides = numbers_in(&lines[at]).filter_map(|digits| digits.parse().ok());
    let mut sides = sides.filter(|side| (1..=MAX_CELL_SIDE).contains(side));
    let height = sides.next().unwrap_or(CellSize::SQUARE.height);
    let width = sides.next().unwrap_or(height);
    drop(sides);
    lines[at] = format!("{height} {width}");
}
