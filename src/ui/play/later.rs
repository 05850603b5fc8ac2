//! Shows what a part of the app draws, once that has arrived. If it does not, says so and offers another try.

use yew::prelude::*;

use crate::i18n::{common, errors};
use crate::ui::app::{Loading, NotLoaded, Store, use_language, use_store};
use crate::ui::components::{Button, Look, icons};

pub enum Arrival<T> {
    Here(T),
    OnItsWay,
    /// With the way to try again.
    Failed(Callback<()>),
}

/// Loads again when `key` changes. What is here already shows at once.
#[hook]
pub fn use_part<T: Clone + 'static, K: PartialEq + 'static, L: FnOnce() -> Loading<T>>(
    key: K,
    load: L,
) -> Arrival<T> {
    let tries = use_state(|| 0_u32);
    let loading = use_memo((key, *tries), |_| Store::awaiting(load()));
    let loaded = use_store(&loading).clone();
    match loaded {
        Some(Ok(value)) => Arrival::Here(value),
        Some(Err(NotLoaded)) => Arrival::Failed(Callback::from(move |()| tries.set(*tries + 1))),
        None => Arrival::OnItsWay,
    }
}

#[derive(PartialEq, Properties)]
pub struct MissingProps {
    pub onretry: Callback<()>,
}

#[component]
pub fn MissingPart(MissingProps { onretry }: &MissingProps) -> Html {
    let language = use_language();
    html! {
        <div class="article">
            <div role="alert"><p>{errors::PART_NOT_LOADED.get(language)}</p></div>
            <Button icon={icons::RESTART} label={common::RETRY} look={Look::Primary} testid="retry" onpress={onretry} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LaterProps {
    load: Callback<(), Loading<Html>>,
}

#[component]
fn Later(LaterProps { load }: &LaterProps) -> Html {
    let language = use_language();
    match use_part(load.clone(), || load.emit(())) {
        Arrival::Here(content) => content,
        Arrival::OnItsWay => html! { <p class="quiet">{common::LOADING.get(language)}</p> },
        Arrival::Failed(onretry) => html! { <MissingPart {onretry} /> },
    }
}

/// For a dialog's content.
pub fn later(key: &'static str, load: impl Fn() -> Loading<Html> + 'static) -> Html {
    html! { <Later {key} load={Callback::from(move |()| load())} /> }
}
