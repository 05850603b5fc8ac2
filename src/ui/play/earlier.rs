//! The games that other games have pushed aside.

use yew::prelude::*;

use crate::engine::Id;
use crate::i18n::common;
use crate::ui::app::use_language;
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Each game with its summary, the one played last first.
    #[prop_or_default]
    pub games: Vec<(Id, String)>,
    pub ontake: Callback<Option<Id>>,
}

#[component]
pub(super) fn TakeBack(props: &Props) -> Html {
    html! { <Button icon={icons::UNDO} label={common::TAKE_BACK} testid="take-back" once=true onpress={props.ontake.reform(|()| None)} /> }
}

#[component]
pub(super) fn EarlierGames(Props { games, ontake }: &Props) -> Html {
    let language = use_language();
    html! {
        if !games.is_empty() {
            <div class="stack earlier">
                <h3>{common::EARLIER_GAMES.get(language)}</h3>
                <TakeBack {ontake} />
                <ul>
                    for (id, summary) in games.iter().cloned() {
                        <li key={id.to_string()}>
                            <button class="button" data-testid="earlier-game" data-once="" onclick={ontake.reform(move |_| Some(id))}>{summary}</button>
                        </li>
                    }
                </ul>
            </div>
        }
    }
}
