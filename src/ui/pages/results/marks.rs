//! Marks for the school's register, and the thresholds of the grades.

use yew::prelude::*;

use crate::classroom::{Grading, ListedPupil, Marker, Thresholds};
use crate::engine::Id;
use crate::formats::text::plain;
use crate::i18n::{classes as texts, common, results};
use crate::platform::page;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Look, Select, TextField, icons, named_choices};
use crate::ui::play::DialogContent;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Measure {
    Grade,
    Percent,
    Points,
}

/// With a class, there is a line for each of its pupils, in the list's order.
pub fn marks_dialog(app: &App, lesson: Id) -> Option<DialogContent> {
    let library = app.library();
    let class = library
        .class_of(lesson)
        .and_then(|item| item.class_list().cloned());
    let lines: Vec<(String, Option<Grading>)> = match (&class, library.summary(lesson)) {
        (Some(class), Some(summary)) => {
            let line = |pupil: &ListedPupil| {
                (
                    pupil.name.clone(),
                    summary.pupil(pupil.number).map(|pupil| pupil.grading),
                )
            };
            class.pupils.iter().map(line).collect()
        }
        _ => {
            let book = library.gradebook(lesson, &mut Marker::default());
            let mut lines: Vec<_> = book
                .rows
                .iter()
                .map(|row| (row.label(), Some(book.grading(row))))
                .collect();
            lines.sort_by_key(|line| plain(&line.0));
            lines
        }
    };
    let unplaced = library
        .summary(lesson)
        .filter(|_| class.is_some())
        .map_or(0, |summary| summary.unplaced);
    let thresholds = class.map(|class| class.thresholds).unwrap_or_default();
    Some(DialogContent {
        title: texts::COPY_MARKS,
        body: html! {
            <MarksColumn {lines} {thresholds} {unplaced} />
        },
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    lines: Vec<(String, Option<Grading>)>,
    thresholds: Thresholds,
    unplaced: usize,
}

#[component]
fn MarksColumn(
    &Props {
        ref lines,
        thresholds,
        unplaced,
    }: &Props,
) -> Html {
    let app = use_app();
    let language = use_language();
    let measure = use_state(|| Measure::Grade);
    let mark = |grading: Grading| match *measure {
        Measure::Grade => grading.grade(thresholds).into(),
        Measure::Percent => grading.percent(),
        Measure::Points => grading.points,
    };
    let column: Vec<String> = lines
        .iter()
        .map(|line| {
            line.1
                .map(|grading| mark(grading).to_string())
                .unwrap_or_default()
        })
        .collect();
    let measures = named_choices(|measure| match measure {
        Measure::Grade => results::GRADE.get(language),
        Measure::Percent => results::PERCENT.get(language),
        Measure::Points => results::POINTS.get(language),
    });
    let copy = app.callback(|app, ()| {
        if page::copy_from("[data-testid=marks-column]") {
            app.note(texts::MARKS_COPIED);
        }
    });
    html! {
        <div class="stack row-form">
            if unplaced > 0 {
                <p class="warning">{ texts::unplaced(unplaced).get(language) }</p>
            }
            <div
                class="row bottom"
            >
                <Select<Measure>
                    label={texts::COLUMN}
                    testid="marks-measure"
                    choices={measures}
                    chosen={*measure}
                    onchange={measure.setter().to_callback()}
                />
                <Button
                    icon={icons::COPY}
                    label={common::COPY}
                    look={Look::Primary}
                    testid="copy-column"
                    onpress={copy}
                />
            </div>
            <div class="marks-column">
                <ol>
                    for (name, _) in lines {
                        <li dir="auto">{ name }</li>
                    }
                </ol>
                <textarea
                    readonly=true
                    data-testid="marks-column"
                    aria-label={texts::COLUMN.get(language)}
                    value={column.join("\n")}
                />
            </div>
        </div>
    }
}

pub fn thresholds_dialog(app: &App, class: Id) -> Option<DialogContent> {
    let thresholds = app.library().class(class)?.thresholds;
    let set = |index: usize| {
        app.callback(move |app, typed: String| {
            if let Ok(percent) = typed.trim().parse() {
                app.library()
                    .change_class(class, |class| class.thresholds.set(index, percent));
            }
        })
    };
    let body = html! {
        <div class="stack row-form">
            for (index, percent) in thresholds.0.into_iter().enumerate() {
                <TextField
                    label={texts::least_for(index + 1)}
                    kind="number"
                    testid="threshold"
                    value={percent.to_string()}
                    onchange={set(index)}
                />
            }
        </div>
    };
    Some(DialogContent {
        title: texts::THRESHOLDS,
        body,
    })
}
