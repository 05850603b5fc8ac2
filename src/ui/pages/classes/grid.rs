//! A class's pupils against its lessons, and what that adds up to.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Class, PupilSummary, Summary, Thresholds};
use crate::decks::Pair;
use crate::i18n::{Language, classes as texts, results};
use crate::library::Item;
use crate::routes::Route;
use crate::ui::app::{App, Dialog};
use crate::ui::components::icons;
use crate::ui::pages::results::pair_name;

/// What the class misses is taken from so many of its latest lessons.
const LATEST_LESSONS: usize = 5;
const MOST_WORDS: usize = 8;

fn summary_of(app: &App, lesson: &Item) -> Option<Rc<Summary>> {
    app.library().summary(lesson.lesson()?.key)
}

pub fn class_grid(app: &App, class: &Class, lessons: &[Rc<Item>]) -> Html {
    let language = app.language();
    let summaries: Vec<Option<Rc<Summary>>> =
        lessons.iter().map(|item| summary_of(app, item)).collect();
    html! {
        <div
            class="gradebook class-grid"
            tabindex="0"
            role="group"
            aria-label={results::TITLE.get(language)}
        >
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ results::pupils(class.pupils.len()).get(language) }</th>
                        for (item, summary) in lessons.iter().zip(&summaries) {
                            { lesson_heading(app, item, summary.as_deref()) }
                        }
                    </tr>
                </thead>
                <tbody>
                    for pupil in &class.pupils {
                        <tr data-listed={pupil.name.clone()}>
                            <th scope="row" dir="auto">{ &pupil.name }</th>
                            for summary in &summaries {
                                { grade_cell(summary.as_ref().and_then(|summary| summary.pupil(pupil.number)), class.thresholds, language) }
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn lesson_heading(app: &App, item: &Item, summary: Option<&Summary>) -> Html {
    let language = app.language();
    let key = item.lesson().map(|lesson| lesson.key).unwrap_or_default();
    let route = if summary.is_some() {
        Route::Results(key)
    } else {
        Route::Planner(Some(item.id))
    };
    html! {
        <th scope="col">
            <a href={route.to_string()} dir="auto">{ &item.name }</a>
            if let Some(summary) = summary {
                if summary.unplaced > 0 {
                    <small>{ texts::unplaced(summary.unplaced).get(language) }</small>
                }
                <button
                    title={texts::COPY_MARKS.get(language)}
                    aria-label={texts::COPY_MARKS.get(language)}
                    data-testid="copy-marks"
                    onclick={app.showing(Dialog::Marks(key)).reform(drop)}
                >
                    { icons::COPY }
                </button>
            }
        </th>
    }
}

fn grade_cell(pupil: Option<&PupilSummary>, thresholds: Thresholds, language: Language) -> Html {
    let Some(pupil) = pupil else {
        return html! {
            <td>{ "–" }</td>
        };
    };
    let grade = pupil.grading.grade(thresholds);
    html! {
        <td class={format!("grade-{grade}")}>
            <b>{ grade }</b>
            <small>
                { format!("{} %", pupil.grading.percent()) }
                if pupil.is_stuck {
                    { format!(" · {}", texts::STUCK.get(language)) }
                }
            </small>
        </td>
    }
}

/// Who has not handed in the latest lesson with results, who is stuck in it, and what was hard
/// lately.
pub fn class_findings(app: &App, class: &Class, lessons: &[Rc<Item>]) -> Html {
    let language = app.language();
    let latest: Vec<(&Rc<Item>, Rc<Summary>)> = lessons
        .iter()
        .filter_map(|item| Some((item, summary_of(app, item)?)))
        .take(LATEST_LESSONS)
        .collect();
    let Some((lesson, summary)) = latest.first() else {
        return Html::default();
    };
    let names = |is_meant: fn(Option<&PupilSummary>) -> bool| {
        let pupils = class
            .pupils
            .iter()
            .filter(|pupil| is_meant(summary.pupil(pupil.number)));
        pupils.map(|pupil| pupil.name.clone()).collect::<Vec<_>>()
    };
    let mut words: Vec<&(Pair, usize)> = latest
        .iter()
        .flat_map(|(_, summary)| &summary.hardest_words)
        .collect();
    words.sort_by_key(|word| Reverse(word.1));
    let tasks = latest
        .iter()
        .filter_map(|(_, summary)| Some(summary.hardest_task.clone()?.0));
    let mut hard: Vec<String> = words
        .iter()
        .take(MOST_WORDS)
        .map(|word| pair_name(&word.0, language))
        .chain(tasks)
        .collect();
    let mut seen = HashSet::new();
    hard.retain(|name| seen.insert(name.clone()));
    let card = |title: String, testid: &'static str, names: Vec<String>| {
        html! {
            <section class="box">
                <h3 dir="auto">{ title }</h3>
                <p data-testid={testid}>
                    { if names.is_empty() { "–".into() } else { names.join(", ") } }
                </p>
            </section>
        }
    };
    html! {
        <div class="findings">
            { card(format!("{} · {}", results::MISSING.get(language), lesson.name), "missing", names(|pupil| pupil.is_none())) }
            { card(texts::WHO_IS_STUCK.get(language).into(), "stuck", names(|pupil| pupil.is_some_and(|pupil| pupil.is_stuck))) }
            { card(texts::WHAT_IS_HARD.get(language).into(), "hard", hard) }
        </div>
    }
}
