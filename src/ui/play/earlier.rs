//! The games that other games have pushed aside.

use yew::prelude::*;

use crate::engine::{Id, Language};
use crate::i18n::common;
use crate::ui::components::{Button, icons};

pub(super) fn take_back_button(ontake: &Callback<Option<Id>>) -> Html {
    html! {
        <Button
            icon={icons::UNDO}
            label={common::TAKE_BACK}
            testid="take-back"
            once=true
            onpress={ontake.reform(|()| None)}
        />
    }
}

/// Each game has its summary.
pub(super) fn earlier_games(
    games: &[(Id, String)],
    ontake: &Callback<Option<Id>>,
    language: Language,
) -> Html {
    html! {
        if !games.is_empty() {
            <div class="stack earlier">
                <h3>{ common::EARLIER_GAMES.get(language) }</h3>
                { take_back_button(ontake) }
                <ul>
                    for (id, summary) in games.iter().cloned() {
                        <li key={id.to_string()}>
                            <button
                                class="button"
                                data-testid="earlier-game"
                                data-once=""
                                onclick={ontake.reform(move |_| Some(id))}
                            >
                                { summary }
                            </button>
                        </li>
                    }
                </ul>
            </div>
        }
    }
}
