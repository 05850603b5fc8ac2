//! Collects a sheet's cells into text, in memory that grows with the cells and not with their
//! places.

use crate::formats::text::{MEGABYTE, clean, is_blank};
use crate::import::contents::{LeftOut, Sheet};
use crate::import::limits::{ListError, MAX_CELLS, MAX_LIST_MEGABYTES, MAX_ROWS};

/// Room for the widest level.
pub(super) const COLUMNS: usize = 256;
/// Blank rows keep the lines' numbers those of the sheet, up to this many in a run.
const LONGEST_GAP: usize = 100;

#[derive(Default)]
pub(super) struct Grid {
    text: String,
    /// The row and column that the text ends in.
    end: (usize, usize),
    filled_rows: usize,
    cells: usize,
    left_out: Vec<LeftOut>,
}

impl Grid {
    /// Cells come in reading order. Rows and columns count from 0.
    pub fn put(&mut self, row: usize, column: usize, cell: &str) {
        if cell.chars().all(is_blank) || self.error().is_some() {
            return;
        }
        if column >= COLUMNS {
            return self.leave_out(LeftOut::FarCell(address(row, column)));
        }
        let is_first = self.text.is_empty();
        if row != self.end.0 || is_first {
            let lines = row
                .saturating_sub(self.end.0)
                .clamp(usize::from(!is_first), LONGEST_GAP);
            self.text += &"\n".repeat(lines);
            self.end = (row, 0);
            self.filled_rows += 1;
            self.cells += lines;
            self.pad(column);
        } else {
            self.pad(column.saturating_sub(self.end.1).max(1));
        }
        let cell = clean(cell).replace(['\t', '\n'], " ");
        if cell.trim_start().starts_with('"') {
            self.text += &format!("\"{}\"", cell.replace('"', "\"\""));
        } else {
            self.text += &cell;
        }
    }

    pub fn filled_rows(&self) -> usize {
        self.filled_rows
    }

    fn pad(&mut self, tabs: usize) {
        self.text += &"\t".repeat(tabs);
        self.end.1 += tabs;
        self.cells += tabs;
    }

    /// The first of each kind is kept.
    pub fn leave_out(&mut self, what: LeftOut) {
        let kind = std::mem::discriminant;
        if !self.left_out.iter().any(|known| kind(known) == kind(&what)) {
            self.left_out.push(what);
        }
    }

    /// Once there is one, the rest of the sheet need not be read.
    pub fn error(&self) -> Option<ListError> {
        if self.filled_rows > MAX_ROWS {
            Some(ListError::TooManyPairs)
        } else if self.cells > MAX_CELLS {
            Some(ListError::TooManyCells)
        } else {
            (self.text.len() > MAX_LIST_MEGABYTES * MEGABYTE).then_some(ListError::TooLarge)
        }
    }

    pub fn into_sheet(self, name: &str) -> Sheet {
        let error = self.error();
        Sheet {
            name: name.into(),
            text: error.map_or(Ok(self.text), Err),
            left_out: self.left_out,
        }
    }
}

/// As a spreadsheet names the cell.
pub(super) fn address(row: usize, column: usize) -> String {
    let columns = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1));
    let letters: Vec<char> = columns
        .map(|column| char::from(b'A' + (column % 26) as u8))
        .collect();
    format!(
        "{}{}",
        String::from_iter(letters.iter().rev()),
        row.saturating_add(1)
    )
}
