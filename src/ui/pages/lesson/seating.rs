//! Who is doing the lesson on this device.

use std::collections::HashSet;

use yew::prelude::*;

use super::seat::OpenLesson;
use crate::classroom::{LONGEST_NAME, Work};
use crate::engine::Id;
use crate::formats::text::{fold, tidy};
use crate::i18n::{Message, common, lesson as texts};
use crate::library::PREVIEW;
use crate::platform::page;
use crate::routes::{Route, Seat};
use crate::ui::app::{Action, App, Note, use_app};
use crate::ui::components::{Button, Look, TextField, icons};

const MOST_OTHERS: usize = 12;

/// In place of the page before, so that Back does not lead to another pupil's work.
fn sit_down(app: &App, work: Work) {
    let seat = Seat::Pupil(work.pupil);
    app.clear_notices();
    app.local().open_work(work);
    app.redirect(Route::Lesson(seat));
    page::reveal(".lesson-page > :first-child");
}

fn start_afresh(app: &App, lesson: Id, name: &str) {
    sit_down(app, Work::new(app.local().new_id(), name, lesson));
}

/// A name that has worked on the lesson here before carries on, unless its bearer says otherwise.
fn start(app: &App, lesson: Id, name: String) {
    let is_theirs = |work: &Work| work.lesson == lesson && fold(&work.name) == fold(&name);
    let Some(work) = app.local().works().into_iter().find(is_theirs) else {
        return start_afresh(app, lesson, &name);
    };
    sit_down(app, work);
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    pub lesson: Id,
    /// Of whoever sits here now.
    pub name: Option<String>,
}

#[component]
pub fn NameForm(
    &Props {
        seat,
        lesson,
        ref name,
    }: &Props,
) -> Html {
    let app = use_app();
    let typed = use_state(String::new);

    let entered = typed.clone();
    let onstart = app.callback(move |app, ()| {
        let name: String = tidy(&entered).chars().take(LONGEST_NAME).collect();
        match seat {
            _ if name.is_empty() => app.fail(texts::NAME_FIRST),
            Seat::Preview(_) => app.local().open_work(Work::new(PREVIEW, &name, lesson)),
            _ => start(app, lesson, name),
        }
        entered.set(String::new());
    });
    let onsubmit = onstart.reform(|event: SubmitEvent| event.prevent_default());
    let label = name
        .as_ref()
        .map_or(texts::YOUR_NAME.into(), texts::not_you);
    let look = if name.is_none() {
        Look::Primary
    } else {
        Look::Plain
    };

    html! {
        <form class={classes!("row", "name-form", name.is_none().then_some("first"))} {onsubmit}>
            <TextField
                {label}
                testid="pupil-name"
                value={String::clone(&typed)}
                oninput={typed.setter().to_callback()}
            />
            <Button
                icon={icons::PLAY}
                label={texts::START}
                {look}
                testid="start"
                once=true
                onpress={onstart}
            />
        </form>
    }
}

/// Those who have worked on this device. Before anybody has sat down, each starts this lesson
/// with one tap. After that, each goes back to their own work.
pub fn others_here(app: &App, open: &OpenLesson, works: Vec<Work>) -> Html {
    let lesson = open.handout.lesson.key;
    let buttons: Vec<Html> = match &open.work {
        None => known_names(app, lesson, works).take(MOST_OTHERS).collect(),
        Some(own) => {
            let others = works.into_iter().filter(|work| work.pupil != own.pupil);
            others
                .filter_map(|work| other_work(app, lesson, work))
                .take(MOST_OTHERS)
                .collect()
        }
    };

    html! {
        <div class="row others-here">
            if !buttons.is_empty() {
                <h3>{ texts::OTHERS.get(app.language()) }</h3>
            }
            { for buttons }
        </div>
    }
}

fn known_names(app: &App, lesson: Id, works: Vec<Work>) -> impl Iterator<Item = Html> {
    let mut seen = HashSet::new();
    let names = works
        .into_iter()
        .map(|work| work.name)
        .filter(move |name| seen.insert(fold(name)));
    names.map(move |name| {
        let label = common::verbatim(&name);
        pupil_button(
            label,
            app.callback(move |app, ()| start(app, lesson, name.clone())),
        )
    })
}

fn other_work(app: &App, lesson: Id, work: Work) -> Option<Html> {
    let title = app.local().handout(work.lesson)?.title;
    let label = if work.lesson == lesson {
        work.name
    } else {
        format!("{} · {title}", work.name)
    };
    let resume = app.callback(move |app, ()| {
        // Another tab may have gone on with it meanwhile.
        if let Some(work) = app.local().work(work.pupil) {
            sit_down(app, work);
        }
    });
    Some(pupil_button(common::verbatim(&label), resume))
}

fn pupil_button(label: Message, onpress: Callback<()>) -> Html {
    html! {
        <Button icon={icons::PERSON} {label} testid="other-pupil" once=true {onpress} />
    }
}
