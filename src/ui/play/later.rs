//! Shows what a part of the app draws, once that has arrived.
//! If it does not, says so and offers another try.

use yew::prelude::*;

use crate::engine::Language;
use crate::i18n::{common, errors};
use crate::ui::app::{Loading, Store, use_language, use_store};
use crate::ui::components::{Button, Look, icons};

pub fn missing_part(onretry: Callback<()>, language: Language) -> Html {
    html! {
        <div class="article">
            <div role="alert">
                <p>{ errors::PART_NOT_LOADED.get(language) }</p>
            </div>
            <Button
                icon={icons::RESTART}
                label={common::RETRY}
                look={Look::Primary}
                testid="retry"
                onpress={onretry}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    load: Callback<(), Loading<Html>>,
}

#[component]
fn Later(Props { load }: &Props) -> Html {
    let language = use_language();
    let tries = use_state(|| 0_u32);
    let loading = use_memo((load.clone(), *tries), |(load, _)| {
        Store::awaiting(load.emit(()))
    });
    let loaded = use_store(&loading).clone();

    match loaded {
        Some(Ok(content)) => content,
        Some(Err(_)) => missing_part(Callback::from(move |()| tries.set(*tries + 1)), language),
        None => html! {
            <p class="quiet">{ common::LOADING.get(language) }</p>
        },
    }
}

/// For a dialog's content, or for a piece of a page that a first board does not need.
pub fn later(key: &'static str, load: impl Fn() -> Loading<Html> + 'static) -> Html {
    html! {
        <Later {key} load={Callback::from(move |()| load())} />
    }
}
