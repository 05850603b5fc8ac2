//! A move as the teacher types it, large over the board.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::classroom::calls::{BadCall, typed_sign};
use crate::engine::Sound;
use crate::i18n::Message;
use crate::platform::{keys, page};
use crate::ui::app::{use_app, use_language};

const LONGEST_CALL: usize = 10;
/// How long a call stays on the board once it has been played, or refused.
const ECHO_MS: u32 = 700;
const REFUSAL_MS: u32 = 4000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Plays the call.
    pub oncall: Callback<String, Result<(), BadCall>>,
}

#[derive(Clone, PartialEq)]
enum Shown {
    Typed(String),
    Played(String),
    Refused(String, BadCall),
}

const NOTHING: Shown = Shown::Typed(String::new());

#[component]
pub fn CallLine(Props { oncall }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let shown = use_state(|| NOTHING);
    let latest_oncall = use_mut_ref(|| oncall.clone());
    latest_oncall.replace(oncall.clone());

    let show = shown.setter();
    use_effect_with((), move |()| {
        let typed = std::cell::RefCell::new(String::new());
        let listener = keys::listen_first(move |key| {
            let mut call = typed.take();
            match (key, typed_sign(key)) {
                ("Enter" | " " | "Backspace" | "Escape", _) if call.is_empty() => return false,
                ("Enter", _) => {
                    let oncall = latest_oncall.borrow().clone();
                    match oncall.emit(call.clone()) {
                        Ok(()) => show.set(Shown::Played(call)),
                        Err(reason) => {
                            app.play(Sound::Refused);
                            show.set(Shown::Refused(call, reason));
                        }
                    }
                    return true;
                }
                ("Backspace", _) => _ = call.pop(),
                ("Escape", _) => call.clear(),
                (_, Some(sign)) => call.extend((call.len() < LONGEST_CALL).then_some(sign)),
                (_, None) => {
                    typed.replace(call);
                    return false;
                }
            }
            // A button that has the focus would take the space between two vertices.
            page::focus("main");
            show.set(Shown::Typed(call.clone()));
            typed.replace(call);
            true
        });
        || drop(listener)
    });

    let show = shown.setter();
    use_effect_with(Shown::clone(&shown), move |shown| {
        let wait = match shown {
            Shown::Typed(_) => None,
            Shown::Played(_) => Some(ECHO_MS),
            Shown::Refused(..) => Some(REFUSAL_MS),
        };
        let timer = wait.map(|wait| Timeout::new(wait, move || show.set(NOTHING)));
        || drop(timer)
    });

    html! {
        <div class="call-line">
            <p data-testid="call">
                if let Shown::Typed(call) = &*shown {
                    if !call.is_empty() {
                        { call }
                    }
                }
            </p>
            if let Shown::Played(call) = &*shown {
                <p>{ call }</p>
            }
            if let Shown::Refused(call, reason) = &*shown {
                <p class="warning" role="status" data-testid="call-refused">
                    { Message::from(reason.clone()).about(call).get(language) }
                </p>
            }
        </div>
    }
}
