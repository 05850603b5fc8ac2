//! A list's rows under one way of splitting it.

use std::borrow::Cow;
use std::collections::HashMap;

use super::delimited::{Row, Split, is_filled, rows};
use super::separator::Separator;

const MAX_COLUMNS: usize = 50;
const LONGEST_LABEL: usize = 12;

pub(super) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// How many cells a usual row has.
    pub width: usize,
    /// For every two lines: whether blank lines or labels such as `Q:` show which belong together.
    pub is_grouped: bool,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, split: &Split, most_rows: usize) -> Self {
        if split.separator == Separator::TwoLines {
            return Self::of_line_pairs(rows(text, split).take(4 * most_rows).collect());
        }
        let mut rows: Vec<Row> = rows(text, split).take(most_rows).collect();
        // A sign inside a sentence has a space after it; a spreadsheet's does not.
        let is_prose = |cell: &Cow<str>| matches!(cell, Cow::Borrowed(cell) if cell.starts_with(' ') && is_filled(cell));
        let sign = split.separator.punctuation();
        let firm = |row: &Row| 1 + row.cells[1..].iter().filter(|cell| !is_prose(cell)).count();
        let is_mostly_firm =
            sign.is_some() && rows.iter().filter(|row| firm(row) > 1).count() * 2 > rows.len();
        let width = most_usual(rows.iter().map(|row| {
            if is_mostly_firm {
                firm(row)
            } else {
                row.cells.len()
            }
        }));
        for row in &mut rows {
            row.cells.truncate(MAX_COLUMNS);
            while let Some(sign) = sign.filter(|_| row.cells.len() > width)
                && let Some(at) = row.cells.iter().rposition(is_prose).filter(|&at| at > 0)
                && let Some(whole) = rejoined(row.source, &row.cells[at - 1], sign, &row.cells[at])
            {
                row.cells.splice(at - 1..=at, [whole.into()]);
                row.is_mended = true;
            }
        }
        Self {
            rows,
            width,
            is_grouped: false,
        }
    }

    fn of_line_pairs(mut lines: Vec<Row<'a>>) -> Self {
        if is_parted_by_sign_lines(&lines) {
            let mut rows = Vec::<Row>::new();
            for (index, mut line) in lines.into_iter().enumerate() {
                match (index % 3, rows.last_mut()) {
                    (0, _) => rows.push(line),
                    (2, Some(row)) => row.cells.append(&mut line.cells),
                    _ => {}
                }
            }
            return Self {
                rows,
                width: 2,
                is_grouped: true,
            };
        }
        let label = |line: &Row<'a>| {
            Some(line.source.split_once(':')?.0).filter(|label| label.len() <= LONGEST_LABEL)
        };
        let mut counts: HashMap<&str, usize> = HashMap::new();
        lines
            .iter()
            .filter_map(label)
            .for_each(|label| *counts.entry(label).or_default() += 1);
        counts.retain(|_, count| *count > 1 && *count * 5 >= lines.len());
        let gaps: Vec<bool> = lines
            .windows(2)
            .map(|pair| pair[1].line > pair[0].line + 1)
            .collect();
        let gap_count = gaps.iter().filter(|&&gap| gap).count();
        let has_gaps = gap_count * 5 >= lines.len() && gap_count * 3 < lines.len() * 2;
        let mut rows = Vec::<Row>::new();
        let mut is_open = false;
        for (index, mut line) in lines.drain(..).enumerate() {
            if let Some(label) = label(&line).filter(|label| counts.contains_key(label)) {
                line.cells = vec![line.source[label.len() + 1..].into()];
            }
            is_open &= !(has_gaps && index > 0 && gaps[index - 1]);
            match rows.last_mut() {
                _ if line.filled() == 0 => continue,
                Some(row) if is_open => row.cells.append(&mut line.cells),
                _ => rows.push(line),
            }
            is_open = !is_open;
        }
        Self {
            rows,
            width: 2,
            is_grouped: has_gaps || counts.len() == 2,
        }
    }

    /// How many of the rows have something in each column.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = Vec::new();
        for (column, _) in self
            .rows
            .iter()
            .flat_map(|row| row.cells.iter().enumerate())
            .filter(|cell| is_filled(cell.1))
        {
            counts.resize(counts.len().max(column + 1), 0);
            counts[column] += 1;
        }
        counts
    }
}

/// Whether the same line of signs, such as `??`, stands between each question and its answer.
fn is_parted_by_sign_lines(lines: &[Row]) -> bool {
    let mut between = lines
        .iter()
        .skip(1)
        .step_by(3)
        .map(|line| line.source.trim());
    let sign = between
        .next()
        .filter(|sign| !sign.contains(char::is_alphanumeric));
    lines.len() > 4 && sign.is_some() && between.all(|line| Some(line) == sign)
}

/// As a piece of the source, so that it can be joined to the cell before it in turn.
fn rejoined<'a>(source: &'a str, before: &str, sign: char, after: &str) -> Option<&'a str> {
    let whole = format!("{before}{sign}{after}");
    source.find(&whole).map(|at| &source[at..at + whole.len()])
}

/// Of the widths that can hold a pair. The narrower wins a tie.
fn most_usual(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = [0_usize; MAX_COLUMNS + 1];
    widths.for_each(|width| counts[width.min(MAX_COLUMNS)] += 1);
    (2..=MAX_COLUMNS)
        .rev()
        .max_by_key(|&width| counts[width])
        .unwrap_or(2)
}

/// Quizlet can end its rows with semicolons. This gives each its line, and says whether any
/// semicolon was taken for a card's own.
pub(super) fn unfold(text: &str) -> Option<(String, bool)> {
    let text = text.trim().trim_end_matches(';');
    let lines = text.lines().count();
    let sign = if text.contains('\t') {
        '\t'
    } else {
        Some(',').filter(|_| lines == 1 && !text.contains('"'))?
    };
    let parts = text.split(';').count();
    let whole = text.split(';').filter(|part| part.contains(sign)).count();
    let has_row_ends = sign == ',' || text.split(';').all(|part| part.matches(sign).count() < 2);
    if !has_row_ends
        || whole < 2
        || whole <= lines
        || whole * 2 <= parts
        || sign == ',' && whole < 3
    {
        return None;
    }
    let mut rows = String::new();
    for (index, part) in text.split(';').enumerate() {
        rows.extend((index > 0).then_some(if part.contains(sign) { '\n' } else { ';' }));
        rows += &part.replace('\n', " ");
    }
    Some((rows, whole < parts))
}
