//! Turns a pasted or uploaded list into pairs. Every row becomes a pair, a remark or both.

use std::borrow::Cow;

use super::cards::{Cards, Pictures};
use super::columns::{self, Column};
use super::delimited::{Row, Split, is_filled};
use super::heading::{self, Heading};
use super::limits::{ListError, MAX_ROWS, within_limits};
use super::markup;
use super::preamble::Preamble;
use super::readings::{self, Given, Reading};
use super::remarks::{About, Choices, Doubt, Reason, Remark, excerpt};
use super::table::Table;
use super::unfolding::unfolded;
use super::wrapping::wrapped_rows;
use crate::decks::{CardLanguage, MAX_PAIRS, Pair};

/// The rows of the source that the preview shows as a table.
const SHOWN_ROWS: usize = 4;
const MOST_COLUMN_DOUBTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub split: Split,
    pub columns: [usize; 2],
    pub column_count: usize,
    pub heading: bool,
    /// By side, the language that the heading names.
    pub languages: [Option<CardLanguage>; 2],
    pub is_markup: bool,
    /// The first rows under any title, as they were split.
    pub first_rows: Vec<Vec<String>>,
    pub pairs: Vec<Pair>,
    /// For each pair, the line that it starts on.
    pub lines: Vec<usize>,
    pub remarks: Vec<Remark>,
    pub doubts: Vec<Doubt>,
    /// The keys of the pictures that the cards refer to.
    pub wanted_pictures: Vec<String>,
}

impl List {
    /// Reads text with `\n` line ends.
    ///
    /// # Errors
    /// When there are no rows, or too many.
    pub fn read(text: &str, choices: &Choices, pictures: &Pictures) -> Result<Self, ListError> {
        let (text, doubt) = unfolded(within_limits(text)?, choices);
        let (preamble, body) = Preamble::split(&text);
        let choices = &preamble.settle(choices, body);
        let readings = readings::best(
            body,
            &Given {
                separator: choices.separator.clone(),
                drops_markers: choices.drops_markers,
                obeys_quotes: choices.obeys_quotes.unwrap_or(true),
                bookkeeping: &preamble.bookkeeping,
            },
        );
        let mut table = Table::new(body, &readings[0].split, MAX_ROWS + 1);
        match table.rows.len() {
            0 => return Err(ListError::Empty),
            rows if rows > MAX_ROWS => return Err(ListError::TooManyPairs),
            _ => table
                .rows
                .iter_mut()
                .for_each(|row| row.line += preamble.lines),
        }
        let counts = table.counts();
        let mut list = Self {
            split: readings[0].split.clone(),
            columns: choices
                .columns
                .unwrap_or(columns::best_two(&readings[0].columns)),
            column_count: counts.len(),
            heading: false,
            languages: [None; 2],
            is_markup: preamble.is_html,
            first_rows: Vec::new(),
            pairs: Vec::new(),
            lines: Vec::new(),
            remarks: Vec::new(),
            doubts: Vec::from_iter(doubt),
            wanted_pictures: Vec::new(),
        };
        list.offer_rivals(&readings, choices);
        let top = list.set_aside_top(&table.rows, choices);
        let mut rows = table.rows.split_off(top);
        if choices.heading != Some(false) {
            list.set_aside_sections(&mut rows, table.rows.last().filter(|_| list.heading));
        }
        list.offer_columns(&readings[0].columns, &rows, choices);
        list.doubt_quotes(&rows, choices);
        list.join_wrapped_lines(&mut rows, choices);
        list.join_lines(&mut rows, choices);
        list.settle_markup(&rows, choices);
        let is_offered = |column| {
            list.doubts
                .iter()
                .any(|doubt| matches!(doubt.about, About::Column(offered, _) if offered == column))
        };
        let is_rare = |column: usize| {
            counts[column] * 2 < rows.len() + top
                && !is_offered(column)
                && !list.columns.contains(&column)
                && !preamble.bookkeeping.contains(&column)
        };
        let is_rare = (0..counts.len()).map(is_rare).collect();
        list.take(
            &rows,
            Cards {
                columns: list.columns,
                is_markup: list.is_markup,
                is_typed: list.split.separator.splits_once(),
                is_rare,
                pictures,
                wanted: Vec::new(),
            },
        );
        if list.pairs.len() > MAX_PAIRS {
            Err(ListError::TooManyPairs)
        } else {
            Ok(list)
        }
    }

    /// Whether there is more to say than that a title or a heading was set aside.
    pub fn is_unsure(&self) -> bool {
        !self.doubts.is_empty()
            || self
                .remarks
                .iter()
                .any(|remark| !matches!(remark.reason, Reason::Title | Reason::Heading))
    }

    /// A chosen column swaps with the other. Any other becomes the second card.
    pub fn columns_after_tap(&self, column: usize) -> [usize; 2] {
        match self.columns {
            [front, back] if column == front || column == back => [back, front],
            [front, _] => [front, column],
        }
    }

    fn offer_rivals(&mut self, readings: &[Reading], choices: &Choices) {
        for rival in &readings[1..] {
            let Split {
                separator,
                drops_markers,
                ..
            } = rival.split.clone();
            let other = Choices {
                separator: Some(separator),
                drops_markers: Some(drops_markers),
                columns: None,
                ..choices.clone()
            };
            self.doubt(
                About::Split(rival.first_pair().map(excerpt).join(" ↔ ")),
                other,
            );
        }
    }

    /// Remarks on the title and the heading, and returns how many rows they are.
    fn set_aside_top(&mut self, rows: &[Row], choices: &Choices) -> usize {
        let titles = if self.columns[0] == self.columns[1] {
            // In one column, only a gap tells a title from a word.
            let gap_after = |at: usize| {
                rows.get(at + 1)
                    .is_some_and(|next| next.line > rows[at].line + 1)
            };
            usize::from(
                rows.len() > 2
                    && gap_after(0)
                    && !gap_after(1)
                    && choices.heading != Some(false)
                    && !rows[0].source.contains("{{c"),
            )
        } else {
            rows.iter()
                .position(|row| row.filled() > 1 || row.source.contains("{{c"))
                .unwrap_or(0)
        };
        rows[..titles]
            .iter()
            .for_each(|row| self.remark(row, Reason::Title));
        let shown = rows[titles..].iter().take(SHOWN_ROWS);
        self.first_rows = shown
            .map(|row| {
                (0..self.column_count)
                    .map(|column| excerpt(row.cell(column)))
                    .collect()
            })
            .collect();
        let first = &rows[titles];
        let guess = heading::of(
            &rows[titles..],
            self.columns,
            self.split.separator.splits_once(),
        );
        self.heading = choices.heading.unwrap_or(guess == Heading::Yes);
        if self.heading {
            self.remark(first, Reason::Heading);
            self.languages = self
                .columns
                .map(|column| heading::language(first.cell(column)));
        } else if choices.heading.is_none() && guess == Heading::Perhaps {
            self.doubt(
                About::Heading(excerpt(first.source)),
                Choices {
                    heading: Some(true),
                    ..choices.clone()
                },
            );
        }
        titles + usize::from(self.heading)
    }

    /// A long list may name its lessons, and repeat its heading under each.
    fn set_aside_sections(&mut self, rows: &mut Vec<Row>, heading: Option<&Row>) {
        let front = self.columns[0];
        let is_section = |row: &Row| heading::names_a_lesson(row.cell(front));
        let are_rare = rows.iter().filter(|row| is_section(row)).count() * 2 < rows.len();
        rows.retain(|row| {
            let is_heading = heading.is_some_and(|heading| heading.cells == row.cells);
            let is_aside = is_heading || are_rare && is_section(row);
            if is_aside {
                self.remark(
                    row,
                    if is_heading {
                        Reason::Heading
                    } else {
                        Reason::Title
                    },
                );
            }
            !is_aside
        });
    }

    fn offer_columns(&mut self, ranked: &[Column], rows: &[Row], choices: &Choices) {
        let [front, back] = self.columns;
        let is_worth = |column: &&Column| {
            choices.columns.is_none() && column.filled >= 0.5 && !column.is_running
        };
        for &Column { index, .. } in ranked
            .iter()
            .skip(2)
            .filter(is_worth)
            .take(MOST_COLUMN_DOUBTS)
        {
            let cell = rows
                .iter()
                .map(|row| row.cell(index))
                .find(|cell| is_filled(cell));
            let columns = Some(if index < front {
                [index, back]
            } else {
                [front, index]
            });
            self.doubt(
                About::Column(index, excerpt(cell.unwrap_or_default())),
                Choices {
                    columns,
                    ..choices.clone()
                },
            );
        }
    }

    /// A quote that was never meant to be closed swallows whole rows, separators and all.
    fn doubt_quotes(&mut self, rows: &[Row], choices: &Choices) {
        let separator = &self.split.separator;
        let is_row = |line: &str| {
            line.char_indices()
                .any(|(at, _)| separator.length_at(Some(' '), &line[at..]).is_some())
        };
        let swallows = |cell: &Cow<str>| {
            cell.split_once('\n')
                .is_some_and(|(first, _)| is_row(first))
        };
        if let Some(row) = rows
            .iter()
            .find(|row| choices.obeys_quotes.is_none() && row.cells.iter().any(swallows))
        {
            self.doubt(
                About::Quote(row.line),
                Choices {
                    obeys_quotes: Some(false),
                    ..choices.clone()
                },
            );
        }
    }

    fn join_wrapped_lines(&mut self, rows: &mut Vec<Row>, choices: &Choices) {
        let wrapped = wrapped_rows(rows, &self.split);
        let Some(first) = wrapped
            .iter()
            .position(|&is_wrapped| is_wrapped)
            .filter(|_| choices.joins_lines != Some(false))
        else {
            return;
        };
        if choices.joins_lines.is_none() {
            self.doubt(
                About::Wrapped(rows[first].line),
                Choices {
                    joins_lines: Some(false),
                    ..choices.clone()
                },
            );
        }
        for (row, is_wrapped) in std::mem::take(rows).into_iter().zip(wrapped) {
            match rows.last_mut().and_then(|above| above.cells.last_mut()) {
                Some(card) if is_wrapped => {
                    card.to_mut().extend([" ", row.source]);
                    self.remark(&row, Reason::Joined);
                }
                _ => rows.push(row),
            }
        }
    }

    /// A line without a separator may be the rest of the card above it.
    fn join_lines(&mut self, rows: &mut Vec<Row>, choices: &Choices) {
        let last = self.columns[0].max(self.columns[1]);
        let is_lone = |at: usize| {
            rows[at].cells.len() == 1
                && rows[at].line == rows[at - 1].line + 1
                && !rows[at].source.contains("{{c")
        };
        let goes_on = |at: &usize| is_lone(*at) && rows[at - 1].cells.len() > 1;
        let firsts: Vec<usize> = (1..rows.len())
            .filter(|_| last > 0)
            .filter(goes_on)
            .collect();
        let Some(&first) = firsts.first() else {
            return;
        };
        let is_unended = |&at: &usize| rows[at - 1].cell(last).trim_end().ends_with(',');
        let is_joined = choices
            .joins_lines
            .unwrap_or_else(|| firsts.iter().all(is_unended));
        // The last line is usually one that is still being typed.
        if choices.joins_lines.is_none() && (is_joined || first + 1 < rows.len()) {
            self.doubt(
                About::LoneLine {
                    line: rows[first].line,
                    is_joined,
                },
                Choices {
                    joins_lines: Some(!is_joined),
                    ..choices.clone()
                },
            );
        }
        let lone: Vec<bool> = (0..rows.len())
            .map(|at| is_joined && at > 0 && is_lone(at))
            .collect();
        for (row, is_lone) in std::mem::take(rows).into_iter().zip(lone) {
            match rows.last_mut().and_then(|above| above.cells.get_mut(last)) {
                Some(card) if is_lone => {
                    card.to_mut().extend([" ", row.cell(0)]);
                    self.remark(&row, Reason::Joined);
                }
                _ => rows.push(row),
            }
        }
    }

    /// Markup that the file does not declare may also be what the cards are about.
    fn settle_markup(&mut self, rows: &[Row], choices: &Choices) {
        self.is_markup = choices.is_markup.unwrap_or(self.is_markup);
        if self.is_markup || choices.is_markup.is_some() {
            return;
        }
        let columns = self.columns;
        let marked: Vec<&Row> = rows
            .iter()
            .filter(|row| {
                columns
                    .iter()
                    .any(|&column| markup::is_marked_up(row.cell(column)))
            })
            .collect();
        let cells = || {
            marked
                .iter()
                .flat_map(|row| columns.map(|column| row.cell(column)))
        };
        let is_only_a_tag = |cell: &str| {
            let shown = markup::shown(cell);
            is_filled(cell)
                && !is_filled(&shown.text)
                && shown.sound.is_none()
                && shown.picture.is_none_or(|picture| !picture.0.contains('.'))
        };
        let is_usual = marked.len() > 1 && marked.len() * 2 > rows.len();
        self.is_markup = (is_usual || cells().any(markup::is_exported))
            && cells().filter(|cell| is_only_a_tag(cell)).count() * 3 < marked.len();
        if let Some(first) = marked.first() {
            let other = Choices {
                is_markup: Some(!self.is_markup),
                ..choices.clone()
            };
            self.doubt(
                About::Markup {
                    line: first.line,
                    is_removed: self.is_markup,
                },
                other,
            );
        }
    }

    fn take(&mut self, rows: &[Row], mut cards: Cards) {
        for row in rows {
            let (pair, reason) = cards.pair(row);
            reason
                .into_iter()
                .for_each(|reason| self.remark(row, reason));
            self.lines.extend(pair.is_some().then_some(row.line));
            self.pairs.extend(pair);
        }
        self.remarks.sort_by_key(|remark| remark.line);
        self.wanted_pictures = cards.wanted;
    }

    fn remark(&mut self, row: &Row, reason: Reason) {
        self.remarks.push(Remark {
            line: row.line,
            reason,
            excerpt: excerpt(row.source),
        });
    }

    fn doubt(&mut self, about: About, other: Choices) {
        self.doubts.push(Doubt { about, other });
    }
}
