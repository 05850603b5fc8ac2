//! What the three game pages do alike.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use trojhra::engine::{Rules, Timeline};
use trojhra::formats::query::Query;
use trojhra::i18n::{common, errors};
use trojhra::profile::Session;
use yew::html::Scope;
use yew::prelude::*;

use super::icons;
use super::language::language;
use super::shell::{Dialog, Shell};
use super::widgets::{button, group, paragraph, send, when};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::platform::storage::store;

/// Well under the 50 ms at which a page feels stuck, even if the last step runs long.
const SLICE_MS: f64 = 14.0;

/// The saved game, or else a stand-in from `default`.
pub fn resume<G: Rules>(shell: &Shell, default: impl FnOnce() -> G::Setup) -> Session<G> {
    let saved = Session::resume(store()).inspect_err(|_| shell.fail(errors::SAVE_DAMAGED));
    saved.ok().flatten().unwrap_or_else(|| Session::provisional(store(), Timeline::new(default())))
}

/// The query's identity, if it asks for another game than the one in progress.
pub fn new_game_asked<G: Rules>(
    session: &Session<G>,
    query: &Query,
    parameters: &[&str],
) -> Option<String> {
    Some(query.identity(parameters))
        .filter(|identity| !identity.is_empty() && !session.continues(identity))
}

pub fn take_back<G: Rules>(shell: &Shell, session: &mut Session<G>) {
    shell.clear();
    if session.take_back().is_err() {
        shell.fail(errors::SAVE_DAMAGED);
    }
}

/// Beside the board only right after a new game; in the settings for as long as there is one.
pub fn take_back_buttons<G: Rules>(
    shell: &Shell,
    session: &Session<G>,
    on_press: Callback<()>,
) -> [Html; 2] {
    let in_settings = shell.dialog == Some(Dialog::Settings);
    [session.just_displaced() && !in_settings, in_settings && session.has_earlier()].map(|shown| {
        when(
            shown,
            button(icons::UNDO, common::TAKE_BACK, on_press.clone()).test_id("take-back").view(),
        )
    })
}

pub fn phase(is_over: bool) -> &'static str {
    if is_over { "over" } else { "playing" }
}

pub fn undo_redo(undo: (Callback<()>, bool), redo: (Callback<()>, bool)) -> [Html; 2] {
    [
        button(icons::UNDO, common::UNDO, undo.0).enabled(undo.1).test_id("undo").view(),
        button(icons::REDO, common::REDO, redo.0).enabled(redo.1).test_id("redo").view(),
    ]
}

/// Steps through a finished game. `on_step` gets the step to show, or `None` to close the replay.
pub fn replay_controls(step: usize, steps: usize, on_step: &Callback<Option<usize>>) -> Html {
    let to = |step: Option<usize>| on_step.reform(move |()| step);
    let buttons = [
        button(icons::LEFT, common::PREVIOUS, to(step.checked_sub(1)))
            .enabled(step > 0)
            .test_id("replay-back")
            .view(),
        button(icons::RIGHT, common::NEXT, to(Some(step + 1)))
            .enabled(step < steps)
            .test_id("replay-next")
            .view(),
        button(icons::CLOSE, common::CLOSE, to(None)).view(),
    ];
    group(
        "replay",
        [paragraph("", &common::replay_step(step, steps).get(language())), group("tools", buttons)],
    )
}

/// Sends the message that a key stands for, if it stands for one.
pub fn on_keys<C: Component>(
    link: &Scope<C>,
    message: fn(Key) -> Option<C::Message>,
) -> EventListener {
    let link = link.clone();
    keys::listen(Box::new(move |key| {
        message(key).map(|message| link.send_message(message)).is_some()
    }))
}

/// Dropping the timer cancels the message.
pub fn after<C: Component<Message: Clone>>(
    link: &Scope<C>,
    milliseconds: u32,
    message: C::Message,
) -> Option<Timeout> {
    fn start(milliseconds: u32, then: Callback<()>) -> Option<Timeout> {
        Some(Timeout::new(milliseconds, move || then.emit(())))
    }
    start(milliseconds, send(link, message))
}

/// Repeats a step of a search until it answers or the page needs a turn.
pub fn work_slice<T>(mut step: impl FnMut() -> Option<T>) -> Option<T> {
    let end = page::now() + SLICE_MS;
    loop {
        let answer = step();
        if answer.is_some() || page::now() > end {
            return answer;
        }
    }
}
