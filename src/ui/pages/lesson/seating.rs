//! Who is doing the lesson on this device.

use std::collections::HashSet;

use yew::prelude::*;

use crate::classroom::{LONGEST_NAME, Work};
use crate::engine::Id;
use crate::formats::text::{fold, tidy};
use crate::i18n::{common, lesson as texts};
use crate::library::{PREVIEW, Seat};
use crate::platform::page;
use crate::ui::app::{Action, App, Launch, Note, routes, use_app, use_language};
use crate::ui::components::{Button, Look, TextField, icons};

const MOST_OTHERS: usize = 12;

fn sit_down(app: &App, work: Work) {
    app.clear_notices();
    app.library().local.open_work(work);
    app.go(routes::LESSON, Launch::New);
    page::reveal(".lesson-page > :first-child");
}

/// A name that has worked on the lesson here before carries on, unless its bearer says otherwise.
fn start(app: &App, seat: Seat, typed: &str) {
    let (local, name) =
        (&app.library().local, tidy(typed).chars().take(LONGEST_NAME).collect::<String>());
    let fresh = move |pupil: Id, name: &str| Work::new(pupil, name, seat.lesson);
    match local
        .works()
        .into_iter()
        .find(|work| work.lesson == seat.lesson && fold(&work.name) == fold(&name))
    {
        _ if name.is_empty() => app.fail(texts::NAME_FIRST),
        _ if seat.pupil == Some(PREVIEW) => sit_down(app, fresh(PREVIEW, &name)),
        None => sit_down(app, fresh(local.new_id(), &name)),
        Some(work) => {
            sit_down(app, work);
            let sentences = vec![texts::welcome_back(&name)];
            let act = app
                .callback(move |app, ()| sit_down(app, fresh(app.library().local.new_id(), &name)));
            app.set_note(Note {
                sentences,
                action: Some(Action { label: texts::NAMESAKE, testid: "namesake", act }),
            });
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    /// Of whoever sits here now.
    #[prop_or_default]
    pub name: Option<String>,
}

#[component]
pub fn NameForm(Props { seat, name }: &Props) -> Html {
    let (app, typed, seat) = (use_app(), use_state(String::new), *seat);
    let entered = typed.clone();
    let onstart = app.callback(move |app, ()| {
        start(app, seat, &entered);
        entered.set(String::new());
    });
    let onsubmit = onstart.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class={classes!("row", "name-form", name.is_none().then_some("first"))} {onsubmit}>
            <TextField label={name.as_ref().map_or(texts::YOUR_NAME.into(), texts::not_you)} testid="pupil-name" value={String::clone(&typed)} oninput={typed.setter().to_callback()} />
            <Button icon={icons::PLAY} label={texts::START} look={if name.is_none() { Look::Primary } else { Look::Plain }} testid="start" once=true onpress={onstart} />
        </form>
    }
}

/// Those who have worked on this device. Each starts this lesson with one tap.
#[component]
pub fn KnownNames(&Props { seat, .. }: &Props) -> Html {
    let (app, language, mut seen) = (use_app(), use_language(), HashSet::new());
    let works = app.library().local.works().into_iter().filter(|_| seat.pupil != Some(PREVIEW));
    let names: Vec<String> = works
        .map(|work| work.name)
        .filter(|name| seen.insert(fold(name)))
        .take(MOST_OTHERS)
        .collect();
    html! {
        <div class="row others-here">
            if !names.is_empty() { <h3>{texts::OTHERS.get(language)}</h3> }
            for name in names {
                <Button icon={icons::PERSON} label={common::verbatim(&name)} testid="other-pupil" once=true onpress={app.callback(move |app, ()| start(app, seat, &name))} />
            }
        </div>
    }
}

/// The other pupils and lessons on this device.
#[component]
pub fn Others(Props { seat, .. }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let local = &app.library().local;
    let others = local
        .works()
        .into_iter()
        .filter(|work| seat.pupil != Some(work.pupil) && seat.pupil != Some(PREVIEW));
    let others: Vec<_> = others
        .take(MOST_OTHERS)
        .filter_map(|work| Some((local.handout(work.lesson)?.title, work)))
        .collect();
    let resume = |pupil| {
        app.callback(move |app, _| {
            app.library().local.work(pupil).into_iter().for_each(|work| sit_down(app, work))
        })
    };
    html! {
        <div class="row others-here">
            if !others.is_empty() { <h3>{texts::OTHERS.get(language)}</h3> }
            for (title, work) in others {
                <button class="button" data-testid="other-pupil" data-once="" onclick={resume(work.pupil)}>
                    {icons::PERSON}<span>{&work.name}if work.lesson != seat.lesson { {" · "}{title} }</span>
                </button>
            }
        </div>
    }
}
