//! Tells from a text what it is, whichever page it was opened on.

use std::collections::HashSet;

use super::cards::Pictures;
use super::list::List;
use super::remarks::Choices;
use crate::formats::text::is_blank;
use crate::games::mosaic::{Cell, Drawing, Level, LevelError};

/// The lines that tell a faulty level from a list.
const SAMPLE: usize = 300;
/// A faulty row may have so many signs that are no cells. A word list with rows of dots has more.
const STRAY_SIGNS: usize = 2;
const MADE_UP_SIGNS: usize = 6;
/// For a grid in a workbook, which has no line for the cells' size.
const SQUARE_CELLS: &str = "30 30\n";

/// `None` for a list. `expects_level` settles only whose fault to name when the text is neither.
pub fn as_level(
    text: &str,
    is_sheet: bool,
    expects_level: bool,
) -> Option<Result<Level, LevelError>> {
    let error = match Level::parse(text) {
        Ok(level) => return Some(Ok(level)),
        Err(error) => error,
    };
    if is_sheet && matches!(error, LevelError::NoSizeLine { .. }) && looks_like_a_level(text) {
        let grid = &text[text
            .split_inclusive('\n')
            .take_while(|line| !is_row(line))
            .map(str::len)
            .sum()..];
        return Some(
            Level::parse(&format!("{SQUARE_CELLS}{grid}"))
                .map_err(|shifted| shifted.moved_by(text.lines().count() - grid.lines().count())),
        );
    }
    let is_no_list = || {
        let list = List::read(text, &Choices::default(), &Pictures::new());
        list.map_or(text.trim().is_empty(), |list| {
            list.pairs.len() < 2 && list.wanted_pictures.is_empty()
        })
    };
    let is_meant = expects_level || error == LevelError::NoRows { line: 1 };
    (looks_like_a_level(text) || is_grid_under_a_size(text) || is_meant && is_no_list())
        .then_some(Err(error))
}

/// Whatever signs its author has made up, a board has few different ones.
fn is_grid_under_a_size(text: &str) -> bool {
    let Some(written) = Drawing::of_faulty_file(text).and_then(|drawing| drawing.written()) else {
        return false;
    };
    let unknown = written
        .mistakes
        .iter()
        .filter_map(|mistake| match mistake.error {
            LevelError::UnknownCharacter { found, .. } => Some(found),
            _ => None,
        });
    let has_size = !written.mistakes.iter().any(|mistake| {
        matches!(
            mistake.error,
            LevelError::NoSizeLine { .. }
                | LevelError::BadSizeLine { .. }
                | LevelError::WordsBelow { .. }
        )
    });
    let board = &written.layout.board;
    let unknown: HashSet<char> = unknown.collect();
    let has_cells = board.start().is_some() || !board.wanted().is_empty();
    has_size
        && has_cells
        && board.rows() > 1
        && unknown.len() <= MADE_UP_SIGNS
        && !unknown.contains(&';')
}

fn is_row(line: &str) -> bool {
    let signs = || {
        line.chars()
            .filter(|&sign| !is_blank(sign) && !",;\"".contains(sign))
    };
    let cells = signs().filter(|&sign| "…#".contains(sign) || Cell::from_char(sign).is_some());
    line.contains(['.', '*', '!', '…', '#']) && signs().count() - cells.count() <= STRAY_SIGNS
}

pub(super) fn looks_like_a_level(text: &str) -> bool {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(SAMPLE)
        .collect();
    !lines.is_empty() && lines.iter().filter(|line| is_row(line)).count() * 2 >= lines.len()
}
