//! Shows what a part of the app draws, once that has arrived. If it does not, says so and offers another try.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::i18n::{common, errors};
use crate::ui::app::{Loading, NotLoaded, use_language};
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
    let (tries, redraw) = (use_state(|| 0_u32), use_force_update());
    let loaded = use_memo((key, *tries), |_| {
        let mut loading = load();
        let loaded = Rc::new(RefCell::new((&mut loading).now_or_never()));
        if loaded.borrow().is_none() {
            let loaded = loaded.clone();
            spawn_local(loading.map(move |result| {
                loaded.replace(Some(result));
                redraw.force_update();
            }));
        }
        loaded
    });
    match loaded.borrow().clone() {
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
