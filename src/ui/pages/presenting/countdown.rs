//! The time that is left for a turn. It never makes a move.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::i18n::presenting as texts;
use crate::platform::page;
use crate::ui::app::{use_dialog, use_language};
use crate::ui::components::{flag, icons};

const SECOND_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seconds: u32,
    /// The count starts again whenever this changes.
    pub turn: (crate::engine::Id, usize, usize),
    /// Whether the class is waiting for the computer, or for cards to turn back.
    pub is_held: bool,
    pub onend: Callback<()>,
}

#[component]
pub fn Countdown(
    &Props {
        seconds,
        turn,
        is_held,
        ref onend,
    }: &Props,
) -> Html {
    let language = use_language();
    let has_dialog = use_dialog().is_some();
    let is_paused = use_state(|| false);
    let counted = use_state(|| (turn, 0));
    let gone = if counted.0 == turn { counted.1 } else { 0 };
    let is_running = !*is_paused && !is_held && !has_dialog;

    let count = counted.setter();
    let onend = onend.clone();
    use_effect_with((turn, gone, is_running), move |_| {
        let tick = move || {
            let has_run_out = gone + 1 >= seconds;
            count.set((turn, if has_run_out { 0 } else { gone + 1 }));
            if has_run_out {
                onend.emit(());
            }
        };
        let timer = is_running.then(|| Timeout::new(SECOND_MS, tick));
        || drop(timer)
    });

    let left = seconds.saturating_sub(gone);
    let pause = is_paused.clone();
    let onclick = move |_| {
        pause.set(!*pause);
        page::focus("main");
    };
    html! {
        <button
            class="button countdown"
            data-testid="countdown"
            data-once=""
            title={texts::PAUSE.get(language)}
            aria-pressed={flag(*is_paused)}
            {onclick}
        >
            <span>{ format!("{left} s") }</span>
            { if *is_paused { icons::PLAY } else { icons::PAUSE } }
            <i style={format!("scale:{}% 1", 100 * left / seconds)} />
        </button>
    }
}
