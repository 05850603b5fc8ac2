//! Turns a pasted or uploaded list into pairs. Every row becomes a pair, a remark or both.

use super::Choices;
use std::borrow::Cow;

use super::delimited::{self, Row, Separator, unguard};
use super::list_layout::{self, Preamble, is_filled, is_heading_word};
use super::markup;
use crate::decks::side_fault;
use crate::decks::{MAX_PAIRS, Pair, PairFault};
use crate::formats::text::{TextError, tidy};

pub const MAX_LIST_MEGABYTES: usize = 5;
/// A list with more rows than this is refused unread, however few of them are pairs.
const MAX_ROWS: usize = 5 * MAX_PAIRS;
const MAX_COLUMNS: usize = 50;
/// Blank cells count too, because each costs as much to read as a filled one.
pub const MAX_CELLS: usize = 200_000;
const CELL_ENDS: [char; 5] = ['\n', '\t', ';', ',', '|'];
const EXCERPT_LENGTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    Text(TextError),
    Empty,
    TooManyPairs,
    TooManyCells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    Heading,
    EmptySide,
    TooLong,
    /// A side holds only a picture or sound, which a text export does not carry.
    MissingMedia,
    /// The row did become a pair, but without a cell that few other rows have.
    ExtraCell,
}

/// A row that did not simply become a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub line: usize,
    pub reason: Reason,
    pub excerpt: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub separator: Separator,
    pub columns: [usize; 2],
    pub column_count: usize,
    pub heading: bool,
    pub pairs: Vec<Pair>,
    /// For each pair, the line that it starts on.
    pub lines: Vec<usize>,
    pub remarks: Vec<Remark>,
}

impl List {
    /// Reads text with `\n` line ends.
    ///
    /// # Errors
    /// When there are no rows, or too many.
    pub fn read(text: &str, choices: Choices) -> Result<Self, ListError> {
        let text = without_blank_tail(text);
        if text.matches(CELL_ENDS).nth(MAX_CELLS).is_some() {
            return Err(ListError::TooManyCells);
        }
        let text = unfolded(text, choices);
        let (preamble, body) = Preamble::split(&text);
        // A spreadsheet that re-saves Anki's export changes the tabs but not the line that names them.
        let declared =
            preamble.separator.filter(|&sign| sign != Separator::Tab || body.contains('\t'));
        let separator =
            choices.separator.or(declared).unwrap_or_else(|| list_layout::guess_separator(body));
        let mut rows = Vec::new();
        for mut row in delimited::rows(body, separator)
            .filter(|row| row.cells.iter().any(|cell| is_filled(cell)))
        {
            if rows.len() == MAX_ROWS {
                return Err(ListError::TooManyPairs);
            }
            if let ([_], Some(other)) = (&row.cells[..], separator.other_typed()) {
                row.cells = delimited::rows(row.source, other).flat_map(|row| row.cells).collect();
            }
            row.line += preamble.lines;
            row.cells.truncate(MAX_COLUMNS);
            rows.push(row);
        }
        if rows.is_empty() {
            return Err(ListError::Empty);
        }
        let counts = list_layout::column_counts(&rows);
        let columns = choices
            .columns
            .unwrap_or_else(|| list_layout::guess_columns(&rows, &counts, &preamble.bookkeeping));
        let mut list = Self {
            separator,
            columns,
            column_count: counts.len(),
            heading: false,
            pairs: Vec::new(),
            lines: Vec::new(),
            remarks: Vec::new(),
        };
        let is_rare = |column: usize| {
            counts.get(column).is_some_and(|count| count * 2 < rows.len())
                && !columns.contains(&column)
                && !preamble.bookkeeping.contains(&column)
        };
        for row in list.set_aside_top(&rows, choices.heading) {
            list.take(row, preamble.is_html, &is_rare);
        }
        if list.pairs.len() > MAX_PAIRS { Err(ListError::TooManyPairs) } else { Ok(list) }
    }

    /// Remarks on the title and the heading, and returns the rows under them.
    fn set_aside_top<'a>(&mut self, rows: &'a [Row<'a>], heading: Option<bool>) -> &'a [Row<'a>] {
        let titles = if self.columns[0] == self.columns[1] {
            // In one column, only a gap tells a title from a word.
            let gap_after =
                |at: usize| rows.get(at + 1).is_some_and(|next| next.line > rows[at].line + 1);
            usize::from(rows.len() > 2 && gap_after(0) && !gap_after(1) && heading != Some(false))
        } else {
            let has_two_cells =
                |row: &Row| row.cells.iter().filter(|cell| is_filled(cell)).count() > 1;
            rows.iter().position(has_two_cells).unwrap_or(0)
        };
        rows[..titles].iter().for_each(|row| self.remark(row, Reason::Title));
        let first = &rows[titles];
        self.heading = heading.unwrap_or(self.cells(first).into_iter().all(is_heading_word));
        if self.heading {
            self.remark(first, Reason::Heading);
        }
        &rows[titles + usize::from(self.heading)..]
    }

    fn take(&mut self, row: &Row, is_html: bool, is_rare: &dyn Fn(usize) -> bool) {
        let cells = self.cells(row);
        let sides =
            cells.map(|cell| if is_html { tidy(&markup::plain_text(cell)) } else { tidy(cell) });
        let pair = Pair::of_texts(unguard(&sides[0]), unguard(&sides[1]));
        let lost_media =
            is_html && (0..2).any(|side| sides[side].is_empty() && markup::has_media(cells[side]));
        match side_fault(&pair) {
            Some(PairFault::TooLong) => self.remark(row, Reason::TooLong),
            Some(_) => {
                self.remark(row, if lost_media { Reason::MissingMedia } else { Reason::EmptySide })
            }
            None => {
                if row
                    .cells
                    .iter()
                    .enumerate()
                    .any(|(column, cell)| is_filled(cell) && is_rare(column))
                {
                    self.remark(row, Reason::ExtraCell);
                }
                self.pairs.push(pair);
                self.lines.push(row.line);
            }
        }
    }

    fn cells<'a>(&self, row: &'a Row) -> [&'a str; 2] {
        self.columns.map(|column| row.cells.get(column).map_or("", String::as_str))
    }

    fn remark(&mut self, row: &Row, reason: Reason) {
        let source = tidy(row.source);
        let mut excerpt: String = source.chars().take(EXCERPT_LENGTH).collect();
        if excerpt.len() < source.len() {
            excerpt.push('…');
        }
        self.remarks.push(Remark { line: row.line, reason, excerpt });
    }
}

/// A spreadsheet exports every row that was ever formatted, however far down.
pub(super) fn without_blank_tail(text: &str) -> &str {
    let content = text.trim_end_matches(CELL_ENDS).len();
    if content == 0 {
        return "";
    }
    text[content..].find('\n').map_or(text, |line_end| &text[..content + line_end])
}

/// The text with one row a line, as the list's line numbers count it.
pub(super) fn unfolded(text: &str, choices: Choices) -> Cow<'_, str> {
    let (_, body) = Preamble::split(text);
    match unfold_one_line(body).filter(|_| choices.separator != Some(Separator::Semicolon)) {
        Some(rows) => Cow::Owned(text[..text.len() - body.len()].to_owned() + &rows),
        None => Cow::Borrowed(text),
    }
}

/// Quizlet can export every row on one line, with semicolons between the rows.
fn unfold_one_line(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(';');
    let is_folded = !text.contains(['\n', '"'])
        && text.split(';').count() > 2
        && ['\t', ','].iter().any(|&sign| text.split(';').all(|row| row.contains(sign)));
    is_folded.then(|| text.replace(';', "\n"))
}
