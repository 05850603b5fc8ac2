//! Deleted items, and the ways back from there.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Order;
use super::actions::{Deletions, set_binned};
use super::order::use_arranged;
use super::row::Summary;
use crate::engine::Id;
use crate::i18n::{common, library as texts};
use crate::library::Item;
use crate::ui::app::{use_app, use_language, use_store};
use crate::ui::components::{Button, Look, icons};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The items in the bin.
    pub items: Vec<Rc<Item>>,
}

#[component]
pub(super) fn Bin(Props { items }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let items = use_arranged(items.clone(), AttrValue::default(), Order::Newest);
    let ids: Vec<Id> = items.iter().map(|item| item.id).collect();
    let empty = app.callback(move |app, ()| {
        let (app, ids) = (app.clone(), ids.clone());
        spawn_local(async move {
            if app.library().purge(&ids).await.is_err() {
                app.fail(texts::BIN_NOT_EMPTIED);
            }
            app.autosave.retry_now();
        });
    });
    let bring_back = |id: Id| app.callback(move |app, ()| set_binned(app, &[id], false));
    html! {
        if !items.is_empty() {
            <section class="stack bin" aria-label={common::BIN.get(language)}>
                <div class="row">
                    <h2>{texts::bin(items.len()).get(language)}</h2>
                    <Button icon={icons::BIN} label={common::EMPTY_BIN} testid="empty-bin" once=true onpress={empty} />
                </div>
                <div class="items">
                    for item in &items {
                        <div key={item.id.to_string()} class="item" role="group" aria-label={item.name.clone()} data-binned={item.name.clone()}>
                            <Summary item={item.clone()} />
                            <Button icon={icons::UNDO} label={common::BRING_BACK} testid="item-restore" once=true onpress={bring_back(item.id)} />
                        </div>
                    }
                </div>
            </section>
        }
    }
}

/// Stays in view after a deletion. Each press takes back one more.
#[component]
pub(super) fn UndoBar(Props { items }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let deletions = app.kept::<Deletions>().0.clone();
    use_store(&deletions);
    let still_binned = |ids: &Vec<Id>| {
        let binned: Vec<&Rc<Item>> = items.iter().filter(|item| ids.contains(&item.id)).collect();
        Some(binned).filter(|binned| !binned.is_empty())
    };
    let Some(latest) = deletions.get().iter().rev().find_map(still_binned) else {
        return Html::default();
    };
    let words = match &latest[..] {
        [item] => texts::deleted_one(&item.name),
        many => texts::deleted_many(many.len()),
    };
    let ids: Vec<Id> = latest.iter().map(|item| item.id).collect();
    let undo = app.callback(move |app, ()| set_binned(app, &ids, false));
    html! {
        <div class="undo-bar">
            <span role="status">{words.get(language)}</span>
            <Button icon={icons::UNDO} label={common::UNDO} look={Look::Primary} testid="undo-delete" onpress={undo} />
            <Button icon={icons::CLOSE} label={common::CLOSE} look={Look::Compact} once=true onpress={move |()| deletions.set(Vec::new())} />
        </div>
    }
}
