//! Pupils by tasks, on the page and as a file.

use std::collections::HashMap;
use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Column, Gradebook, Mark, Row, Standing};
use crate::engine::{Id, Language};
use crate::formats::csv;
use crate::formats::text::fold;
use crate::i18n::{common, lesson, results as texts};
use crate::ui::app::use_language;

pub fn to_csv(book: &Gradebook, language: Language) -> String {
    let per_task = [texts::STARS, texts::TRIES, texts::HELP].map(|text| text.get(language));
    let headings = |column: &Column| {
        [column.title.clone()]
            .into_iter()
            .chain(per_task.map(|what| format!("{}: {what}", column.title)))
            .collect::<Vec<_>>()
    };
    let cells = |mark: &Rc<Mark>| {
        let help = if mark.helped { texts::YES.get(language) } else { "" };
        [
            texts::standing(mark.standing).get(language).into(),
            mark.stars.to_string(),
            mark.tries.to_string(),
            help.into(),
        ]
    };
    let line = |row: &Row| {
        csv::row(
            [row.submission.name.clone(), row.done().to_string(), row.stars().to_string()]
                .into_iter()
                .chain(row.marks.iter().flat_map(cells)),
        )
    };
    let heading = csv::row(
        [texts::PUPIL, texts::DONE, texts::STARS]
            .map(|text| text.get(language).to_owned())
            .into_iter()
            .chain(book.columns.iter().flat_map(headings)),
    );
    csv::file(&(heading + &book.rows.iter().map(line).collect::<String>()))
}

/// Such as `done, 2 tries, help`.
pub fn describe(mark: &Mark, language: Language) -> String {
    let stars = mark.is_done().then(|| common::stars(mark.stars).get(language));
    let details = [
        stars,
        Some(texts::tries(mark.tries).get(language)),
        mark.helped.then(|| texts::HELP.get(language).into()),
    ];
    [texts::standing(mark.standing).get(language).into()]
        .into_iter()
        .chain(details.into_iter().flatten())
        .collect::<Vec<String>>()
        .join(", ")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    /// With the pupil and the task.
    pub oninspect: Callback<(Id, u32)>,
}

#[component]
pub fn Table(Props { book, oninspect }: &Props) -> Html {
    let language = use_language();
    let cell = |pupil: Id, column: &Column, mark: &Mark| {
        let task = column.task;
        let (class, sign) = match mark.standing {
            Standing::Untouched => return html! { <td>{"–"}</td> },
            Standing::Begun => ("begun", "…".into()),
            Standing::Flagged => ("flagged", "⚠".into()),
            Standing::Done => ("done", "★".repeat(mark.stars)),
            Standing::Claimed => ("claimed", "★".repeat(mark.stars) + "?"),
        };
        let help =
            if mark.helped { format!(" {}", texts::HELP.get(language)) } else { String::new() };
        let note = if mark.standing == Standing::Flagged {
            texts::standing(mark.standing).get(language).into()
        } else {
            format!("{}×{help}", mark.tries)
        };
        html! {
            <td><button {class} data-flagged={(mark.standing == Standing::Flagged).then_some("")} title={describe(mark, language)} onclick={oninspect.reform(move |_| (pupil, task))}>{sign}<small>{note}</small></button></td>
        }
    };
    let mut namesakes = HashMap::new();
    let line = |row: &Row| {
        let (name, pupil) = (&row.submission.name, row.submission.pupil);
        let number = *namesakes.entry(fold(name)).and_modify(|number| *number += 1).or_insert(1);
        html! {
            <tr key={pupil.to_string()} data-pupil={name.clone()} data-done={row.done().to_string()}>
                <th scope="row" dir="auto">{name}if number > 1 { {format!(" ({number})")} }</th>
                <td>{format!("{}/{}", row.done(), book.total(row))}</td>
                {for book.columns.iter().zip(&row.marks).map(|(column, mark)| cell(pupil, column, mark))}
            </tr>
        }
    };
    html! {
        <div class="gradebook" tabindex="0" role="group" aria-label={texts::TITLE.get(language)}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{texts::PUPIL.get(language)}</th>
                        <th scope="col">{texts::DONE.get(language)}</th>
                        for (number, column) in (1..).zip(&book.columns) {
                            <th scope="col">{format!("{number}. {}", column.title)}if column.is_extra { <small>{lesson::EXTRA.get(language)}</small> }if column.activity.is_none() && !book.lacks_lesson() { <small>{texts::REMOVED.get(language)}</small> }</th>
                        }
                    </tr>
                </thead>
                <tbody>{for book.rows.iter().map(line)}</tbody>
                <tfoot>
                    <tr><th scope="row" colspan="2">{texts::pupils(book.rows.len()).get(language)}</th>for column in 0..book.columns.len() { <td>{book.done(column)}</td> }</tr>
                </tfoot>
            </table>
        </div>
    }
}
