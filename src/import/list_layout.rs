//! Guesses how a word list is laid out: its separator, its columns and its heading.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::delimited::{Row, Separator, rows};
use crate::engine::Named;
use crate::formats::text::{fold, is_blank};

/// The rows that a guess looks at.
const SAMPLE: usize = 300;

const HEADING_WORDS: &str = "otázka|odpoveď|odpověď|question|answer|front|back|predná strana|zadná strana|\
    přední strana|zadní strana|líce|líc|rub|term|definition|pojem|definícia|definice|výraz|význam|meaning|\
    slovo|slovíčko|slovíčka|word|words|preklad|překlad|translation|sk|cz|cs|en|de|aj|nj|sj|čj|\
    slovak|czech|english|german|french|spanish|russian|italian|polish|hungarian|ukrainian|latin|\
    deutsch|français|español|italiano|čeština";
/// Each of these starts a language's name, as in *anglicky*, *anglický* and *angličtina*.
const LANGUAGE_STEMS: &str = "sloven|čes|angli|neme|něme|nem|něm|francúz|francouz|španiel|španěl|rus|ru|\
    talian|ital|poľ|pol|maďar|ukrajin|latin";
const LANGUAGE_ENDINGS: &str =
    "sky|ský|cky|cký|ky|ký|čina|čtina|ština|ský jazyk|cký jazyk|ký jazyk";

/// What the teacher chose in the preview. Whatever is `None` is guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub separator: Option<Separator>,
    /// The front's and the back's column, from 0. The same column twice makes twins.
    pub columns: Option<[usize; 2]>,
    pub heading: Option<bool>,
}

/// The lines that Excel and Anki put before the rows.
#[derive(Default)]
pub(super) struct Preamble {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub is_html: bool,
    /// Columns of ids, deck names and tags.
    pub bookkeeping: Vec<usize>,
}

impl Preamble {
    /// Returns the preamble and the text after it.
    pub fn split(mut text: &str) -> (Self, &str) {
        let mut preamble = Self::default();
        loop {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            if !preamble.take(&line.to_ascii_lowercase()) {
                return (preamble, text);
            }
            preamble.lines += 1;
            text = rest;
        }
    }

    fn take(&mut self, line: &str) -> bool {
        if let Some(sign) = line.trim_start_matches('"').strip_prefix("sep=") {
            let stands_alone = sign.chars().all(|c| "\t;,|:\" ".contains(c));
            let separator = sign.get(..1).and_then(Separator::from_sign).filter(|_| stands_alone);
            self.separator = separator.or(self.separator);
            return separator.is_some();
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        else {
            return false;
        };
        // A spreadsheet that re-saves the file pads these lines with separators.
        let word = value.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        match key {
            "separator" => {
                self.separator = Separator::from_sign(word).or(Separator::from_sign(value))
            }
            "html" => self.is_html = word == "true",
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.bookkeeping
                    .extend(word.parse::<usize>().ok().and_then(|column| column.checked_sub(1)));
            }
            "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
            _ => return false,
        }
        true
    }
}

pub(super) fn is_filled(cell: &str) -> bool {
    !cell.chars().all(is_blank)
}

pub(super) fn is_heading_word(cell: &str) -> bool {
    let word: String = fold(cell).nfc().collect();
    let word = word.trim_end_matches(':');
    let word = word.strip_prefix("po ").unwrap_or(word);
    let is_ending = |ending: &str| LANGUAGE_ENDINGS.split('|').any(|known| known == ending);
    HEADING_WORDS.split('|').any(|known| known == word)
        || LANGUAGE_STEMS.split('|').any(|stem| word.strip_prefix(stem).is_some_and(is_ending))
}

/// The separator that splits the most rows convincingly, or none if it splits too few.
pub(super) fn guess_separator(text: &str) -> Separator {
    let mut best = (0, Separator::None);
    // A colon is too common in exercises, such as `12 : 3`, to be guessed.
    for &separator in
        Separator::ALL.iter().filter(|&&sign| sign != Separator::Colon && sign != Separator::None)
    {
        let (mut votes, mut count) = (0, 0);
        for row in rows(text, separator)
            .filter(|row| row.cells.iter().any(|cell| is_filled(cell)))
            .take(SAMPLE)
        {
            votes += vote(&row, separator);
            count += 1;
        }
        // A tab is never content, so a few rows with one are enough.
        let needed = if separator == Separator::Tab { 15 } else { 38 };
        let score = votes / count.max(1);
        if score > best.0.max(needed) {
            best = (score, separator);
        }
    }
    best.1
}

/// How strongly a row speaks for a separator, from 0 to 100.
fn vote(row: &Row, separator: Separator) -> usize {
    let filled = row.cells.iter().filter(|cell| is_filled(cell)).count();
    let rest = row.cells.get(1..).unwrap_or_default();
    // A sign inside a sentence has a space after it; a spreadsheet's does not.
    let reads_as_prose = rest.iter().all(|cell| cell.starts_with(' '));
    let has_stray_quote = row.cells.iter().any(|cell| cell.starts_with('"') != cell.ends_with('"'));
    match separator {
        _ if rest.is_empty() => 0,
        Separator::Tab => 100,
        Separator::Equals | Separator::Dash if filled < 2 => 0,
        Separator::Comma if is_decimal(row.source) => 0,
        _ if has_stray_quote && !row.source.contains("\"\"") => 45,
        Separator::Semicolon | Separator::Pipe => {
            if reads_as_prose {
                75
            } else {
                95
            }
        }
        Separator::Equals => {
            if reads_as_prose {
                90
            } else {
                78
            }
        }
        Separator::Dash => 85,
        _ => {
            if reads_as_prose {
                70
            } else {
                80
            }
        }
    }
}

/// Whether the line is one number with a decimal comma, perhaps with a unit.
fn is_decimal(line: &str) -> bool {
    let is_digits = |text: &str| {
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    };
    line.trim().trim_start_matches(['-', '−', '+']).split_once(',').is_some_and(|(whole, rest)| {
        is_digits(whole) && rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains(',')
    })
}

/// How many of the rows have something in each column.
pub(super) fn column_counts(rows: &[Row]) -> Vec<usize> {
    let mut counts = Vec::new();
    for (column, _) in
        rows.iter().flat_map(|row| row.cells.iter().enumerate()).filter(|cell| is_filled(cell.1))
    {
        counts.resize(counts.len().max(column + 1), 0);
        counts[column] += 1;
    }
    counts
}

/// The first two well-filled columns, passing over bookkeeping and row numbers.
pub(super) fn guess_columns(rows: &[Row], counts: &[usize], bookkeeping: &[usize]) -> [usize; 2] {
    let mut columns: Vec<usize> =
        (0..counts.len()).filter(|at| counts[*at] > 0 && !bookkeeping.contains(at)).collect();
    let fullest = columns.iter().map(|&column| counts[column]).max().unwrap_or(0);
    let well_filled: Vec<usize> =
        columns.iter().copied().filter(|&column| counts[column] * 2 >= fullest).collect();
    if well_filled.len() >= 2 {
        columns = well_filled;
    }
    if columns.len() > 2 && counts_rows(rows, columns[0]) {
        columns.remove(0);
    }
    let front = columns.first().copied().unwrap_or(0);
    [front, columns.get(1).copied().unwrap_or(front)]
}

fn counts_rows(rows: &[Row], column: usize) -> bool {
    let number =
        |row: &Row| row.cells.get(column)?.trim().trim_end_matches(['.', ')']).parse::<u32>().ok();
    let numbers: Vec<u32> = rows.iter().filter_map(number).collect();
    numbers.len() * 2 >= rows.len() && numbers.windows(2).all(|pair| pair[0] < pair[1])
}
