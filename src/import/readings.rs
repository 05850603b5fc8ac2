//! Scores every way to split a list, by how much its rows then look like pairs.

use std::collections::BTreeMap;

use super::columns::{self, Column};
use super::delimited::{Row, Split, is_filled};
use super::markers::{self, Marker};
use super::separator::Separator;
use super::table::Table;

const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 30_000;
/// Any text can be read as twins, so this is what a separator has to beat.
const TWINS: f64 = 0.38;
/// A reading that no sign speaks for loses to twins, but closely enough to be offered.
const POSSIBLE: f64 = 0.33;
/// A reading with this share of the best score is nearly as good.
const NEARLY: f64 = 0.85;
const MOST_RIVALS: usize = 2;

pub(super) struct Reading<'a> {
    pub split: Split,
    pub sample: Table<'a>,
    pub columns: Vec<Column>,
    score: f64,
}

/// What the teacher or the file has settled.
pub(super) struct Given<'a> {
    pub separator: Option<Separator>,
    pub drops_markers: Option<bool>,
    pub obeys_quotes: bool,
    pub bookkeeping: &'a [usize],
}

/// The best reading, and then those that are nearly as good and give other pairs.
pub(super) fn best<'a>(text: &'a str, given: &Given) -> Vec<Reading<'a>> {
    let sample = sample(text);
    let marker = markers::of_list(sample);
    let marker_ways = match (given.drops_markers, marker) {
        (Some(drops), _) => vec![drops],
        (None, Some(Marker::Counted(_) | Marker::Bare)) => vec![true, false],
        (None, marker) => vec![marker.is_some()],
    };
    let separators = given
        .separator
        .clone()
        .map_or_else(|| candidates(sample), |given| vec![given]);
    let mut readings = Vec::new();
    for separator in separators {
        for &drops_markers in &marker_ways {
            let split = Split {
                separator: separator.clone(),
                drops_markers,
                obeys_quotes: given.obeys_quotes,
            };
            let sample = Table::new(sample, &split, SAMPLE_ROWS);
            let mut reading = Reading {
                columns: columns::ranked(&sample, given.bookkeeping),
                split,
                sample,
                score: 0.0,
            };
            reading.score = reading.plausibility() * reading.marker_share(marker);
            readings.push(reading);
        }
    }
    readings.sort_by(|one, other| other.score.total_cmp(&one.score));
    let least = readings[0].score * NEARLY;
    let mut best = Vec::<Reading>::new();
    for reading in readings {
        if best.is_empty()
            || reading.score > least
                && best.len() <= MOST_RIVALS
                && !best.iter().any(|known| known.pairs().eq(reading.pairs()))
        {
            best.push(reading);
        }
    }
    best
}

fn sample(text: &str) -> &str {
    let text = text.trim_start_matches('\n');
    let end = (0..=SAMPLE_BYTES.min(text.len()))
        .rfind(|&at| text.is_char_boundary(at))
        .unwrap_or(0);
    let is_row = |line: &&str| line.contains(char::is_alphanumeric);
    let mut rows = 0;
    let lines = text[..end].split_inclusive('\n').take_while(|line| {
        rows += usize::from(is_row(line));
        rows <= SAMPLE_ROWS
    });
    &text[..lines.map(str::len).sum()]
}

/// The usual separators, and any other sign that stands inside half of the lines.
fn candidates(sample: &str) -> Vec<Separator> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let lines = sample.lines().filter(|line| is_filled(line));
    for line in lines.clone() {
        let is_text =
            |c: char| c.is_alphanumeric() || c.is_whitespace() || "()[]\"'’“”„?!".contains(c);
        let inside = line.trim_matches(|c: char| !c.is_alphanumeric());
        let mut signs: Vec<&str> = inside
            .split(is_text)
            .filter(|sign| (1..=9).contains(&sign.len()))
            .collect();
        signs.sort_unstable();
        signs.dedup();
        signs
            .into_iter()
            .for_each(|sign| *counts.entry(sign).or_default() += 1);
    }
    let lines = lines.count();
    let is_new = |sign: &str| {
        !sign.contains([';', ',', '<', '&'])
            && !["|", "=", ":", "**"].contains(&sign)
            && !sign.starts_with(['.', '…'])
            || sign.starts_with('<') && sign.ends_with('>')
    };
    let others = counts
        .into_iter()
        .filter(|&(sign, count)| count * 2 > lines && is_new(sign));
    let occurs = |separator: &Separator| match separator {
        Separator::Tab => sample.contains('\t'),
        Separator::Dots => sample.contains("...") || sample.contains('…'),
        Separator::Pipe => sample.contains('|'),
        Separator::Equals => sample.contains('='),
        Separator::Dash => sample.contains(['-', '–', '—']),
        Separator::Spaces => sample.contains("  ") || sample.contains('\u{a0}'),
        _ => separator
            .punctuation()
            .is_none_or(|sign| sample.contains(sign)),
    };
    let others = others
        .take(4)
        .map(|(sign, _)| Separator::Other(sign.into()));
    Separator::NAMED
        .into_iter()
        .filter(occurs)
        .chain(others)
        .collect()
}

impl Reading<'_> {
    fn pairs(&self) -> impl Iterator<Item = [&str; 2]> {
        let columns = columns::best_two(&self.columns);
        self.sample
            .rows
            .iter()
            .map(move |row| columns.map(|column| row.cell(column).trim()))
    }

    pub fn first_pair(&self) -> [&str; 2] {
        self.pairs()
            .find(|pair| pair.iter().all(|cell| is_filled(cell)))
            .unwrap_or_default()
    }

    /// From 0 to 1.
    fn plausibility(&self) -> f64 {
        let rows = &self.sample.rows;
        let separator = &self.split.separator;
        let mean =
            |of: &dyn Fn(&Row) -> f64| rows.iter().map(of).sum::<f64>() / rows.len().max(1) as f64;
        let [first, second, ..] = &self.columns[..] else {
            // A spreadsheet's one column may still have separators around it.
            let is_padded =
                mean(&|row| f64::from(row.cells.len() > 1)) > 0.5 && !separator.splits_once();
            return if *separator == Separator::None {
                TWINS
            } else {
                f64::from(is_padded) * TWINS * 1.05
            };
        };
        let fit = mean(&|row| self.fit(row));
        let is_padded = !separator.splits_once()
            && mean(&|row| f64::from(row.cells.len() > 1 && row.filled() == 1)) > 0.5;
        if is_padded {
            return fit.max(TWINS * 1.05);
        }
        let sides = 0.5 + 0.5 * first.quality.min(second.quality);
        match separator {
            // A tab is never content, so a few rows with one are enough.
            Separator::Tab => (0.3 + 0.7 * fit) * sides,
            Separator::TwoLines if self.sample.is_grouped => 0.6 * fit,
            Separator::TwoLines => POSSIBLE * f64::from(rows.len() > 1 && fit > 0.6),
            // Where every line has two words, that is likelier than a pair on two lines.
            Separator::Space if rows.len() > 1 && fit > 0.95 => (POSSIBLE + TWINS) / 2.0,
            Separator::Space => POSSIBLE * f64::from(rows.len() > 1 && fit > 0.5),
            _ => fit * sides,
        }
    }

    /// From 0 to 1: how strongly one row speaks for the reading.
    fn fit(&self, row: &Row) -> f64 {
        let separator = &self.split.separator;
        let sides = columns::best_two(&self.columns).map(|column| row.cell(column));
        let [front, back] = sides;
        if !sides.into_iter().all(is_filled) {
            return 0.0;
        }
        let is_spaced = front.ends_with(' ') && back.starts_with(' ');
        let is_prose = back.starts_with(' ');
        let is_digit = |c: char| c.is_ascii_digit();
        let parts_numbers =
            front.trim_end().ends_with(is_digit) && back.trim_start().starts_with(is_digit);
        let sign = match separator {
            Separator::Tab | Separator::TwoLines => 1.0,
            Separator::Semicolon if is_prose && !is_spaced => 0.7,
            Separator::Semicolon | Separator::Pipe => 0.95,
            Separator::Equals => {
                if is_spaced {
                    0.9
                } else {
                    0.78
                }
            }
            Separator::Comma if is_decimal(row.source) => 0.4,
            Separator::Comma => {
                if is_prose {
                    0.65
                } else {
                    0.8
                }
            }
            Separator::Other(sign) if sign.contains(['>', '→', '⇒', '↔']) && sign != ">" => {
                0.92
            }
            // As in `12 : 3`.
            _ if parts_numbers && *separator != Separator::Spaces => 0.1,
            Separator::Dash => 0.85,
            Separator::Dots => 0.7,
            Separator::Colon | Separator::Spaces => 0.75,
            Separator::Space => {
                if back.trim().contains(' ') {
                    0.3
                } else {
                    1.0
                }
            }
            Separator::Other(_) if is_spaced => 0.8,
            // As in `T-shirt` and `km/h`.
            Separator::Other(sign) if ["-", "/", "_", "+"].contains(&sign.as_str()) => {
                if self.sample.rows.len() > 3 {
                    0.44
                } else {
                    POSSIBLE
                }
            }
            Separator::Other(_) => 0.7,
            Separator::None => 0.0,
        };
        let is_torn = |side: &str| {
            side.matches('(').count() != side.matches(')').count() && !side.contains(") ")
                || side.starts_with('"') != side.ends_with('"') && side.matches('"').count() == 1
        };
        let has_residue = front.trim_end().ends_with(['-', '=', ':', '<', '~', '|'])
            || back.starts_with(['>', '=', ':', '~', '|']);
        let faults = [
            (row.cells.len() != self.sample.width, 0.8),
            (sides.into_iter().any(is_torn), 0.6),
            (has_residue && *separator != Separator::Tab, 0.6),
            (sides.iter().any(|side| side.trim().contains('\t')), 0.3),
        ];
        faults
            .into_iter()
            .filter(|fault| fault.0)
            .fold(sign, |fit, fault| fit * fault.1)
    }

    /// Running numbers are seldom part of a card, unless the cards differ in nothing else.
    fn marker_share(&self, marker: Option<Marker>) -> f64 {
        let front = self
            .columns
            .iter()
            .take(2)
            .min_by_key(|column| column.index);
        match (marker, self.split.drops_markers) {
            (Some(Marker::Bare), false) => 0.9,
            (Some(Marker::Counted(_) | Marker::Bare), true) => {
                0.3 + 0.7 * front.map_or(1.0, |column| column.distinct)
            }
            (Some(Marker::Counted(1)), false) if self.sample.rows.len() > 3 => 0.6,
            (Some(Marker::Counted(_)), false) => {
                if self.columns.iter().any(|column| column.is_running) {
                    0.6
                } else {
                    0.9
                }
            }
            _ => 1.0,
        }
    }
}

/// Whether the line is one number with a decimal comma, perhaps with a unit.
fn is_decimal(line: &str) -> bool {
    let is_digits = |text: &str| {
        !text.is_empty()
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    line.trim()
        .trim_start_matches(['-', '−', '+'])
        .split_once(',')
        .is_some_and(|(whole, rest)| {
            is_digits(whole)
                && rest.starts_with(|c: char| c.is_ascii_digit())
                && !rest.contains(',')
        })
}
