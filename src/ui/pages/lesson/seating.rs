//! Who is doing the lesson on this device.

use std::collections::HashSet;
use std::rc::Rc;

use yew::prelude::*;

use super::for_teachers::for_teachers;
use super::question::Who;
use crate::classroom::{Work, seat_id};
use crate::engine::Id;
use crate::formats::text::fold;
use crate::i18n::{common, lesson as texts};
use crate::platform::page;
use crate::routes::{Route, Seat};
use crate::ui::app::{Action, App, Note, use_app, use_language, use_library};
use crate::ui::components::{Button, icons};

const MOST_NAMES: usize = 12;

/// In place of the page before, so that Back does not lead to another pupil's work.
fn sit_down(app: &App, work: Work) {
    let pupil = work.pupil;
    app.clear_notices();
    app.library().open_work(work);
    app.seated.set(Some(pupil));
    app.redirect(Route::Lesson(Seat::Pupil(pupil)));
    page::reveal(".lesson-page > :first-child");
}

fn start_afresh(app: &App, lesson: Id, name: &str) {
    sit_down(app, Work::new(app.local().new_id(), name, lesson));
}

/// A name that has worked on the lesson here before carries on, unless its bearer says otherwise.
pub fn start(app: &App, lesson: Id, Who { name, listed }: Who) {
    if let Some(number) = listed {
        return sit_down(app, Work::new(seat_id(lesson, number), &name, lesson));
    }
    let is_theirs = |work: &Rc<Work>| work.lesson == lesson && fold(&work.name) == fold(&name);
    let Some(work) = app.library().works().into_iter().find(is_theirs) else {
        return start_afresh(app, lesson, &name);
    };
    sit_down(app, Work::clone(&work));
    let sentences = vec![texts::welcome_back(&name)];
    let act = app.callback(move |app, ()| start_afresh(app, lesson, &name));
    let action = Action {
        label: texts::NAMESAKE,
        testid: "namesake",
        act,
    };
    app.set_note(Note {
        sentences,
        action: Some(action),
    });
}

/// What stands below the question for a name.
pub fn others_here(lesson: Id) -> Html {
    html! {
        <OthersHere {lesson} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    lesson: Id,
}

/// Each name that has worked on this device starts with one tap.
#[component]
fn OthersHere(&Props { lesson }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let library = use_library();
    let Some(handout) = library.received(lesson) else {
        return Html::default();
    };
    let (begun, elsewhere): (Vec<_>, Vec<_>) = library
        .works()
        .into_iter()
        .partition(|work| work.lesson == lesson);

    // With a class's names on the page, only those who are not among them are added.
    let names = &handout.lesson.names;
    let (begun, elsewhere) = match names.is_empty() {
        true => (begun, elsewhere),
        false => (
            begun
                .into_iter()
                .filter(|work| {
                    names
                        .iter()
                        .all(|pupil| seat_id(lesson, pupil.number) != work.pupil)
                })
                .collect(),
            Vec::new(),
        ),
    };
    // Namesakes are told apart by how far they are.
    let resuming = begun.iter().map(|work| {
        let tally = texts::tally(work.tally(&handout.lesson), language);
        work_button(&app, format!("{} · {tally}", work.name), work)
    });
    let mut seen: HashSet<String> = begun.iter().map(|work| fold(&work.name)).collect();
    let starting = elsewhere
        .into_iter()
        .filter(|work| seen.insert(fold(&work.name)))
        .map(|work| {
            let who = Who {
                name: work.name.clone(),
                listed: None,
            };
            pupil_button(
                &work.name,
                app.callback(move |app, ()| start(app, lesson, who.clone())),
            )
        });
    let buttons: Vec<Html> = resuming.chain(starting).take(MOST_NAMES).collect();
    html! {
        <>
            { titled_row(texts::OTHERS.get(language), buttons) }
            { for_teachers(&app, &handout, None) }
        </>
    }
}

/// The other lessons that this name has begun here.
pub fn other_lessons(app: &App, own: &Work) -> Html {
    let is_other =
        |work: &&Rc<Work>| work.lesson != own.lesson && fold(&work.name) == fold(&own.name);
    let button = |work: &Rc<Work>| {
        Some(work_button(
            app,
            app.library().received(work.lesson)?.title.clone(),
            work,
        ))
    };
    let works = app.library().works();
    let buttons = works
        .iter()
        .filter(is_other)
        .filter_map(button)
        .take(MOST_NAMES);
    titled_row(texts::OTHER_LESSONS.get(app.language()), buttons.collect())
}

fn titled_row(title: &str, buttons: Vec<Html>) -> Html {
    html! {
        if !buttons.is_empty() {
            <div class="row others-here">
                <h3>{ title }</h3>
                { for buttons }
            </div>
        }
    }
}

fn work_button(app: &App, words: String, work: &Work) -> Html {
    let work = work.clone();
    pupil_button(
        &words,
        app.callback(move |app, ()| sit_down(app, work.clone())),
    )
}

fn pupil_button(words: &str, onpress: Callback<()>) -> Html {
    html! {
        <Button
            icon={icons::PERSON}
            label={common::verbatim(words)}
            testid="other-pupil"
            once=true
            {onpress}
        />
    }
}
