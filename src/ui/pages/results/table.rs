//! Pupils by tasks.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Column, Gradebook, Mark, Row, Standing, Tally, Thresholds};
use crate::engine::Language;
use crate::i18n::{common, lesson, results as texts};
use crate::ui::app::{App, Dialog, use_app, use_language};
use crate::ui::components::icons;
use crate::ui::pages::tasks::kind_name;

/// Such as `done, 2 tries, help`.
pub fn describe(mark: &Mark, language: Language) -> String {
    let mut words: Vec<String> = vec![texts::standing(mark.standing).get(language).into()];
    words.extend(
        mark.is_done()
            .then(|| common::stars(mark.stars).get(language)),
    );
    words.push(texts::tries(mark.tries).get(language));
    words.extend(mark.helped.then(|| texts::HELP.get(language).into()));
    words.join(", ")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub thresholds: Thresholds,
}

#[component]
pub fn ResultsTable(Props { book, thresholds }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let pupil_rows = book
        .rows
        .iter()
        .map(|row| pupil_row(&app, book, row, *thresholds));

    html! {
        <div class="gradebook" tabindex="0" role="group" aria-label={texts::TITLE.get(language)}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ texts::PUPIL.get(language) }</th>
                        <th scope="col">{ texts::GRADE.get(language) }</th>
                        <th scope="col">{ texts::DONE.get(language) }</th>
                        for (number, column) in (1..).zip(&book.columns) {
                            { task_heading(number, column, language) }
                        }
                    </tr>
                </thead>
                <tbody>{ for pupil_rows }</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="3">
                            { texts::pupils(book.rows.len()).get(language) }
                        </th>
                        for column in 0..book.columns.len() {
                            <td>{ book.done(column) }</td>
                        }
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

fn task_heading(number: usize, column: &Column, language: Language) -> Html {
    html! {
        <th scope="col">
            { format!("{number}. {}", column.title) }
            if let Some(activity) = &column.activity {
                <small>{ kind_name(activity).get(language) }</small>
            }
            if column.is_extra {
                <small>{ lesson::EXTRA.get(language) }</small>
            }
            if column.is_removed {
                <small>{ texts::REMOVED.get(language) }</small>
            }
        </th>
    }
}

fn pupil_row(app: &App, book: &Gradebook, row: &Row, thresholds: Thresholds) -> Html {
    let pupil = row.pupil();
    let grading = book.grading(row);
    let grade = grading.grade(thresholds);
    let Tally {
        done,
        required,
        extras,
    } = book.tally(row);
    html! {
        <tr
            key={pupil.to_string()}
            data-pupil={row.name.clone()}
            data-done={row.done().to_string()}
            data-percent={grading.percent().to_string()}
            data-grade={grade.to_string()}
        >
            <th scope="row">
                <button
                    class="pupil-name"
                    dir="auto"
                    data-testid="row-edit"
                    title={texts::EDIT_ROW.get(app.language())}
                    onclick={app.showing(Dialog::Row(pupil)).reform(drop)}
                >
                    { row.label() }
                    { icons::EDIT }
                </button>
            </th>
            <td class={format!("grade-{grade}")}>
                <b>
                    { grade }
                    if grading.corrected.is_some() {
                        { " ✎" }
                    }
                </b>
                <small>
                    { format!("{}/{} · {} %", grading.points, grading.most, grading.percent()) }
                </small>
            </td>
            <td>
                { format!("{done}/{required}") }
                if extras > 0 {
                    <small>{ format!("+{extras}") }</small>
                }
            </td>
            for (column, mark) in book.columns.iter().zip(&row.marks) {
                { mark_cell(app, mark, Dialog::Answer { pupil, task: column.task }) }
            }
        </tr>
    }
}

fn mark_cell(app: &App, mark: &Mark, dialog: Dialog) -> Html {
    let language = app.language();
    let (class, sign) = match mark.standing {
        Standing::Untouched => {
            return html! {
                <td>{ "–" }</td>
            };
        }
        Standing::Begun => ("begun", "…".into()),
        Standing::Flagged => ("flagged", "⚠".into()),
        Standing::Done => ("done", "★".repeat(mark.stars)),
        Standing::Claimed => ("claimed", "★".repeat(mark.stars) + "?"),
    };
    let is_flagged = mark.standing == Standing::Flagged;
    let note = if is_flagged {
        texts::standing(mark.standing).get(language).into()
    } else if mark.helped {
        format!("{}× {}", mark.tries, texts::HELP.get(language))
    } else {
        format!("{}×", mark.tries)
    };

    html! {
        <td>
            <button
                {class}
                data-flagged={is_flagged.then_some("")}
                title={describe(mark, language)}
                onclick={app.showing(dialog).reform(drop)}
            >
                { sign }
                <small>{ note }</small>
            </button>
        </td>
    }
}
