//! Gives each row of a list a line of its own, where the text has several on one.

use std::borrow::Cow;

use super::delimited::{Row, Split, is_filled, rows};
use super::limits::MAX_ROWS;
use super::preamble::Preamble;
use super::remarks::{About, Choices, Doubt};
use super::separator::Separator;
use super::table::unfold;

/// With fewer, one line is one row with columns to spare.
const FEWEST_WORDS: usize = 6;
const SAMPLE_ROWS: usize = 30;

/// The text as the list's line numbers count it, and the doubt about that.
pub(super) fn unfolded<'a>(text: &'a str, choices: &Choices) -> (Cow<'a, str>, Option<Doubt>) {
    let (preamble, body) = Preamble::split(text);
    let with_body = |rows: String| Cow::from(text[..text.len() - body.len()].to_owned() + &rows);
    let doubt = |about, other| Some(Doubt { about, other });
    let may_be_folded =
        choices.separator != Some(Separator::Semicolon) && !preamble.is_html && body.contains(';');

    if let Some((rows, is_unsure)) = may_be_folded.then(|| unfold(body)).flatten() {
        let other = Choices {
            separator: Some(Separator::Semicolon),
            ..choices.clone()
        };
        return (
            with_body(rows),
            doubt(About::Folded, other).filter(|_| is_unsure),
        );
    }
    if preamble.lines > 0 {
        return (text.into(), None);
    }
    if let Some(words) = words_of_one_line(body, choices) {
        let other = Choices {
            separator: Some(Separator::TwoLines),
            ..choices.clone()
        };
        return (
            words.into(),
            doubt(About::OneLine, other).filter(|_| choices.separator.is_none()),
        );
    }
    let Some(table) = SideBySide::of(body).filter(|_| choices.stacks_lists != Some(false)) else {
        return (text.into(), None);
    };
    let is_stacked = choices.stacks_lists.unwrap_or(table.is_plain);
    let other = Choices {
        stacks_lists: Some(!is_stacked),
        ..Choices::default()
    };
    let doubt =
        doubt(About::SideBySide { is_stacked }, other).filter(|_| choices.stacks_lists.is_none());
    (
        if is_stacked {
            table.stacked(body).into()
        } else {
            text.into()
        },
        doubt,
    )
}

fn words_of_one_line(body: &str, choices: &Choices) -> Option<String> {
    let line = Some(body.trim()).filter(|line| !line.contains(['\n', '\t', '"']))?;
    let sign = if line.contains(';') { ';' } else { ',' };
    let words: Vec<&str> = line
        .split(sign)
        .map(str::trim)
        .filter(|word| is_filled(word))
        .collect();
    let is_undecided = matches!(
        choices.separator,
        None | Some(Separator::None | Separator::TwoLines)
    );
    (is_undecided && words.len() >= FEWEST_WORDS).then(|| words.join("\n"))
}

/// A table whose columns fall into equally wide lists.
struct SideBySide {
    split: Split,
    /// Each list's columns.
    lists: Vec<Vec<usize>>,
    /// Whether its repeated heading or its empty columns leave no other reading.
    is_plain: bool,
}

impl SideBySide {
    fn of(body: &str) -> Option<Self> {
        let top: String = body.lines().take(SAMPLE_ROWS).collect();
        let signs = [
            ('\t', Separator::Tab),
            (';', Separator::Semicolon),
            (',', Separator::Comma),
        ];
        let (_, separator) = signs.into_iter().find(|(sign, _)| top.contains(*sign))?;
        let split = Split {
            separator,
            drops_markers: false,
            obeys_quotes: true,
        };
        let sample: Vec<Row> = rows(body, &split).take(SAMPLE_ROWS).collect();
        let width = sample.iter().map(|row| row.cells.len()).max()?;
        let is_used = |column: &usize| {
            let cells = sample
                .iter()
                .filter(|row| is_filled(row.cell(*column)))
                .count();
            cells > 1 && cells * 3 >= sample.len()
        };
        let used: Vec<usize> = (0..width).filter(is_used).collect();

        let between_gaps: Vec<Vec<usize>> = used
            .chunk_by(|one, other| one + 1 == *other)
            .map(Vec::from)
            .collect();
        let has_gaps = between_gaps.len() > 1
            && between_gaps
                .iter()
                .all(|list| list.len() > 1 && list.len() == between_gaps[0].len());
        let in_twos = used.len() > 2 && used.len().is_multiple_of(2);
        let lists = if has_gaps {
            between_gaps
        } else {
            in_twos.then(|| used.chunks(2).map(Vec::from).collect())?
        };

        let first = sample
            .iter()
            .find(|row| lists[0].iter().all(|&column| is_filled(row.cell(column))))?;
        let heading = |list: &Vec<usize>| {
            list.iter()
                .map(|&column| first.cell(column).trim())
                .collect::<Vec<_>>()
        };
        let repeats_heading = lists.iter().all(|list| heading(list) == heading(&lists[0]));
        // A word's note or its chapter repeats, and a list's words do not.
        let are_words = |&column: &usize| {
            let mut cells: Vec<&str> = sample
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| is_filled(cell))
                .collect();
            let count = cells.len();
            cells.sort_unstable();
            cells.dedup();
            cells.len() * 4 >= count * 3
        };
        let is_plain = repeats_heading || has_gaps && lists.len() > 2;
        (is_plain || used.iter().all(are_words)).then_some(Self {
            split,
            lists,
            is_plain,
        })
    }

    fn stacked(&self, body: &str) -> String {
        let all: Vec<Row> = rows(body, &self.split).take(MAX_ROWS + 1).collect();
        let line = |row: &Row, list: &[usize]| {
            let cells: Vec<String> = list
                .iter()
                .map(|&column| row.cell(column).replace(['\t', '\n'], " "))
                .collect();
            cells
                .iter()
                .any(|cell| is_filled(cell))
                .then(|| cells.join("\t") + "\n")
        };
        self.lists
            .iter()
            .flat_map(|list| all.iter().filter_map(|row| line(row, list)))
            .collect()
    }
}
