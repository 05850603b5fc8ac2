//! A class list as a table, and the columns of it that hold the names.

use unicode_normalization::UnicodeNormalization;

use super::delimited::{Split, rows};
use super::pupil_names::{HeadingKind, heading_kind, is_name, is_surname_first, name_in};
use super::separator::Separator;
use crate::formats::names::Names;
use crate::formats::text::{clean, plain, tidy};

pub const LONGEST_NAME: usize = 60;
/// Far more than any class. The rest is not read.
const MOST_ROWS: usize = 1000;
const MOST_COLUMNS: usize = 50;
/// A school's export has its name, the class and a date above the heading.
const MOST_TITLE_ROWS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassTable {
    pub rows: Vec<Vec<String>>,
    /// So many rows are a title or a heading.
    pub heading_rows: usize,
    /// In the order in which they make a name.
    pub name_columns: Vec<usize>,
}

impl ClassTable {
    /// Accents that were saved apart from their letters are joined to them.
    pub fn read(text: &str) -> Self {
        Self::read_as_spelt(&text.nfc().collect::<String>())
    }

    /// For a list that the library already holds. Every pupil downloads the library's code,
    /// and this needs none of Unicode's tables for joining accents.
    pub fn read_as_spelt(text: &str) -> Self {
        let text = clean(text);
        let split = Split {
            separator: separator_of(&text),
            drops_markers: false,
            obeys_quotes: true,
        };
        let cells = rows(&text, &split).take(MOST_ROWS).map(|row| {
            row.cells
                .iter()
                .take(MOST_COLUMNS)
                .map(|cell| tidy(cell))
                .collect()
        });
        let mut table = Self {
            rows: cells
                .filter(|row: &Vec<String>| {
                    row.iter().any(|cell| cell.contains(char::is_alphabetic))
                })
                .collect(),
            ..Self::default()
        };

        table.heading_rows = table.find_heading();
        let is_typed = split.separator == Separator::Comma && text.contains(", ");
        if table.heading().len() < 2
            && (table.pupil_rows().len() == 1 || is_typed && table.lists_several())
        {
            let names = table
                .rows
                .split_off(table.heading_rows)
                .into_iter()
                .flatten()
                .filter(|cell| !cell.is_empty());
            table
                .rows
                .extend(names.take(MOST_ROWS).map(|name| vec![name]));
        }
        table.name_columns = table
            .headed_columns()
            .unwrap_or_else(|| table.guessed_columns(is_typed));
        table
    }

    pub fn of_names(names: &[String]) -> Self {
        Self {
            rows: names.iter().map(|name| vec![name.clone()]).collect(),
            heading_rows: 0,
            name_columns: vec![0],
        }
    }

    /// Namesakes are numbered.
    pub fn names(&self) -> Vec<String> {
        let mut taken = Names::default();
        // Two classes that were pasted one below the other repeat the heading.
        let pupils = self
            .pupil_rows()
            .iter()
            .filter(|row| *row != self.heading());
        let name = |row: &Vec<String>| {
            let parts: Vec<String> = self
                .name_columns
                .iter()
                .filter_map(|&column| Some(name_in(row.get(column)?)))
                .collect();
            tidy(&parts.join(" "))
                .chars()
                .take(LONGEST_NAME)
                .collect::<String>()
        };
        pupils
            .map(name)
            .filter(|name| !name.is_empty())
            .map(|name| taken.claim(&name))
            .collect()
    }

    pub fn toggle_column(&mut self, column: usize) {
        match self
            .name_columns
            .iter()
            .position(|&chosen| chosen == column)
        {
            Some(at) => _ = self.name_columns.remove(at),
            None => self.name_columns.push(column),
        }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn heading(&self) -> &[String] {
        self.heading_rows
            .checked_sub(1)
            .map_or(&[], |last| &self.rows[last])
    }

    pub fn pupil_rows(&self) -> &[Vec<String>] {
        &self.rows[self.heading_rows..]
    }

    fn column(&self, column: usize) -> Vec<String> {
        let cells = self.pupil_rows().iter().filter_map(|row| row.get(column));
        cells.filter(|cell| !cell.is_empty()).cloned().collect()
    }

    fn find_heading(&self) -> usize {
        let candidates = &self.rows[..self.rows.len().saturating_sub(1).min(MOST_TITLE_ROWS + 1)];
        let names_a_column = |row: &Vec<String>| {
            row.iter().any(|cell| {
                matches!(
                    heading_kind(cell),
                    Some(HeadingKind::Name | HeadingKind::Surname)
                )
            })
        };
        let is_heading = |row: &Vec<String>| {
            row[0].ends_with(':')
                || row.iter().any(|cell| heading_kind(cell).is_some())
                    && plain(&row.concat()) != "zak"
        };
        match candidates.iter().position(names_a_column) {
            Some(at) => at + 1,
            None => usize::from(
                candidates
                    .first()
                    .is_some_and(|first| is_heading(first) || self.is_unlike_the_rest(first)),
            ),
        }
    }

    /// As words above numbers are, or single words above whole names.
    fn is_unlike_the_rest(&self, first: &[String]) -> bool {
        let differs = |(column, cell): (usize, &String)| {
            let all_below = |is_so: fn(&str) -> bool| {
                !is_so(cell)
                    && self.rows[1..]
                        .iter()
                        .all(|row| row.get(column).is_some_and(|cell| is_so(cell)))
            };
            all_below(|cell| cell.contains(|sign: char| sign.is_numeric()))
                || self.rows.len() > 3 && all_below(|cell| is_name(cell) && cell.contains(' '))
        };
        first.len() > 1
            && first
                .iter()
                .enumerate()
                .filter(|cell| !cell.1.is_empty())
                .any(differs)
    }

    /// Such as `Eva, Ján, Mia`, as against `Malá, Eva`.
    fn lists_several(&self) -> bool {
        let rows = self.pupil_rows();
        let has_only_names = rows
            .iter()
            .flatten()
            .all(|cell| cell.is_empty() || is_name(cell));
        let has_whole_names = rows
            .iter()
            .flatten()
            .all(|cell| cell.is_empty() || cell.contains(' '));
        has_only_names && (has_whole_names || rows.iter().any(|row| row.len() > 2))
    }

    fn headed_columns(&self) -> Option<Vec<usize>> {
        let of_kind = |kind: HeadingKind| {
            self.heading()
                .iter()
                .enumerate()
                .filter(move |cell| heading_kind(cell.1) == Some(kind))
                .map(|cell| cell.0)
        };
        let columns: Vec<usize> = of_kind(HeadingKind::Name)
            .chain(of_kind(HeadingKind::Surname))
            .collect();
        let columns = if columns.is_empty() {
            of_kind(HeadingKind::Pupil).take(1).collect()
        } else {
            columns
        };
        Some(columns).filter(|columns| !columns.is_empty() && self.heading().len() > 1)
    }

    /// The first column of names, and those beside it unless it holds whole names already.
    fn guessed_columns(&self, is_typed: bool) -> Vec<usize> {
        let holds_names = |&column: &usize| {
            let cells = self.column(column);
            let names = cells.iter().filter(|cell| {
                is_name(&name_in(cell)) && name_in(cell).starts_with(char::is_uppercase)
            });
            let is_all_alike = cells.len() > 2 && cells.iter().all(|cell| *cell == cells[0]);
            !is_all_alike && 2 * names.count() > cells.len()
        };
        let has_words = |&column: &usize| {
            self.column(column)
                .iter()
                .any(|cell| cell.contains(char::is_alphabetic))
        };
        let first = (0..self.width())
            .find(holds_names)
            .or_else(|| (0..self.width()).find(has_words))
            .unwrap_or(0);
        let cells = self.column(first);
        let is_whole = 2 * cells
            .iter()
            .filter(|cell| name_in(cell).contains(' '))
            .count()
            > cells.len();
        let beside = (first + 1..self.width())
            .take(2)
            .take_while(|column| !is_whole && holds_names(column));
        let mut columns: Vec<usize> = [first].into_iter().chain(beside).collect();
        if let [one, other] = columns[..] {
            let swapped: Vec<String> = self
                .column(other)
                .iter()
                .zip(&cells)
                .map(|(last, first)| format!("{last} {first}"))
                .collect();
            // A typed comma comes after the surname, unless the names plainly say otherwise.
            if is_typed && !is_surname_first(&swapped) {
                columns = vec![other, one];
            }
        }
        columns
    }
}

/// The sign that the most lines hold, so that one inside a note decides nothing.
/// A comma before a space may stand inside a name, and is the last resort.
fn separator_of(text: &str) -> Separator {
    let exported = text.replace(", ", " ");
    let lines_with = |sign: char| exported.lines().filter(|line| line.contains(sign)).count();
    let signs = [
        (',', Separator::Comma),
        (';', Separator::Semicolon),
        ('\t', Separator::Tab),
    ];
    let present = signs.into_iter().filter(|(sign, _)| text.contains(*sign));
    present
        .max_by_key(|(sign, _)| lines_with(*sign))
        .map_or(Separator::None, |(_, separator)| separator)
}
