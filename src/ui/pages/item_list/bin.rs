//! Deleted items, and the ways back from there.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::set_binned;
use super::order::use_arranged;
use super::summary::summary;
use crate::engine::Id;
use crate::i18n::{common, library as texts};
use crate::library::{Item, Order};
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Look, icons};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The items in the bin.
    pub items: Vec<Rc<Item>>,
}

#[component]
pub(super) fn Bin(Props { items }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let items = use_arranged(items.clone(), "", Order::Newest);
    let ids: Vec<Id> = items.iter().map(|item| item.id).collect();
    // The question is about these items, so one that joins them later is not deleted unasked.
    let asked_about = use_state(|| None::<Vec<Id>>);
    let is_asking = asked_about.as_ref() == Some(&ids);

    let set_asked = asked_about.setter().to_callback();
    let ask = {
        let ids = ids.clone();
        set_asked.reform(move |()| Some(ids.clone()))
    };
    let empty = app.callback(move |app, ()| empty_bin(app, ids.clone()));
    let bring_back = |id: Id| app.callback(move |app, ()| set_binned(app, &[id], false));

    html! {
        if !items.is_empty() {
            <section class="stack bin" aria-label={common::BIN.get(language)}>
                <div class="row">
                    <h2>{ texts::bin(items.len()).get(language) }</h2>
                    <Button
                        icon={icons::BIN}
                        label={common::EMPTY_BIN}
                        testid="empty-bin"
                        expanded={is_asking}
                        once=true
                        onpress={ask}
                    />
                </div>
                <div role="status">
                    if is_asking {
                        <div class="warning">
                            <p>{ texts::confirm_emptying(items.len()).get(language) }</p>
                            <div class="row">
                                <Button
                                    icon={icons::BIN}
                                    label={texts::DELETE_FOR_GOOD}
                                    testid="confirm-delete"
                                    once=true
                                    onpress={empty}
                                />
                                <Button
                                    icon={icons::CLOSE}
                                    label={texts::CANCEL}
                                    testid="keep-bin"
                                    once=true
                                    onpress={set_asked.reform(|()| None)}
                                />
                            </div>
                        </div>
                    }
                </div>
                <div class="items">
                    for item in &items {
                        <div
                            key={item.id.to_string()}
                            class="item"
                            role="group"
                            aria-label={item.name.clone()}
                            data-binned={item.name.clone()}
                        >
                            { summary(item, language) }
                            <Button
                                icon={icons::UNDO}
                                label={common::BRING_BACK}
                                testid="item-restore"
                                once=true
                                onpress={bring_back(item.id)}
                            />
                        </div>
                    }
                </div>
            </section>
        }
    }
}

fn empty_bin(app: &App, ids: Vec<Id>) {
    app.spawn(async move |app| {
        let emptied = app.library().purge(&ids).await;
        // What storage has refused so far may fit now.
        app.autosave.retry_now();
        emptied.map_err(|_| texts::BIN_NOT_EMPTIED.into())
    });
}

/// Stays in view after a deletion. Each press takes back one more.
///
/// `deletions` holds the ids of each, the latest last.
pub(super) fn undo_bar(
    app: &App,
    binned: &[Rc<Item>],
    deletions: &[Vec<Id>],
    onclose: Callback<()>,
) -> Html {
    let still_binned = |ids: &Vec<Id>| {
        let items: Vec<&Rc<Item>> = binned
            .iter()
            .filter(|item| ids.contains(&item.id))
            .collect();
        Some(items).filter(|items| !items.is_empty())
    };
    let Some(latest) = deletions.iter().rev().find_map(still_binned) else {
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
            <span role="status">{ words.get(app.language()) }</span>
            <Button
                icon={icons::UNDO}
                label={common::UNDO}
                look={Look::Primary}
                testid="undo-delete"
                onpress={undo}
            />
            <Button
                icon={icons::CLOSE}
                label={common::CLOSE}
                look={Look::Compact}
                once=true
                onpress={onclose}
            />
        </div>
    }
}
