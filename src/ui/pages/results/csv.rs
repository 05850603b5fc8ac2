//! The table of results as a file for a spreadsheet.

use crate::classroom::{Column, Gradebook, Mark, Row};
use crate::engine::Language;
use crate::formats::csv;
use crate::i18n::{Text, results as texts};

pub fn to_csv(book: &Gradebook, language: Language) -> String {
    let mut headings: Vec<String> = [texts::PUPIL, texts::DONE, texts::STARS]
        .map(|text| text.get(language).into())
        .into();
    headings.extend(
        book.columns
            .iter()
            .flat_map(|column| task_headings(column, language)),
    );
    let lines: String = book
        .rows
        .iter()
        .map(|row| pupil_line(row, language))
        .collect();
    csv::file(&(csv::row(headings) + &lines))
}

fn task_headings(column: &Column, language: Language) -> [String; 4] {
    let about = |text: Text| format!("{}: {}", column.title, text.get(language));
    [
        column.title.clone(),
        about(texts::STARS),
        about(texts::TRIES),
        about(texts::HELP),
    ]
}

fn pupil_line(row: &Row, language: Language) -> String {
    let mut cells = vec![
        row.submission.name.clone(),
        row.done().to_string(),
        row.stars().to_string(),
    ];
    cells.extend(row.marks.iter().flat_map(|mark| task_cells(mark, language)));
    csv::row(cells)
}

fn task_cells(mark: &Mark, language: Language) -> [String; 4] {
    let help = if mark.helped {
        texts::YES.get(language)
    } else {
        ""
    };
    [
        texts::standing(mark.standing).get(language).into(),
        mark.stars.to_string(),
        mark.tries.to_string(),
        help.into(),
    ]
}
