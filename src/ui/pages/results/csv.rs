//! The table of results as a file for a spreadsheet.

use crate::classroom::{Column, Gradebook, Grading, Mark, Row, Thresholds};
use crate::engine::Language;
use crate::formats::csv;
use crate::i18n::{Text, results as texts};
use crate::ui::pages::tasks::kind_name;

pub fn to_csv(book: &Gradebook, thresholds: Thresholds, language: Language) -> String {
    let mut headings: Vec<String> = [texts::PUPIL, texts::DONE, texts::STARS]
        .map(|text| text.get(language).into())
        .into();
    headings.extend(
        (1..)
            .zip(&book.columns)
            .flat_map(|(number, column)| task_headings(number, column, language)),
    );
    headings.extend(
        [texts::POINTS, texts::PERCENT, texts::GRADE].map(|text| text.get(language).to_owned()),
    );
    let lines: String = book
        .rows
        .iter()
        .map(|row| pupil_line(row, book.grading(row), thresholds, language))
        .collect();
    csv::file(&(csv::row(headings) + &lines))
}

/// Two tasks of one deck have one title, so each also has its number and its kind.
fn task_headings(number: usize, column: &Column, language: Language) -> [String; 4] {
    let kind = column
        .activity
        .as_ref()
        .map(|activity| format!(" ({})", kind_name(activity).get(language)));
    let title = format!("{number}. {}{}", column.title, kind.unwrap_or_default());
    let about = |text: Text| format!("{title}: {}", text.get(language));
    [
        title.clone(),
        about(texts::STARS),
        about(texts::TRIES),
        about(texts::HELP),
    ]
}

fn pupil_line(row: &Row, grading: Grading, thresholds: Thresholds, language: Language) -> String {
    let mut cells = vec![row.label(), row.done().to_string(), row.stars().to_string()];
    cells.extend(row.marks.iter().flat_map(|mark| task_cells(mark, language)));
    cells.extend(
        [
            grading.points,
            grading.percent(),
            grading.grade(thresholds).into(),
        ]
        .map(|number| number.to_string()),
    );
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
