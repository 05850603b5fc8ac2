//! The ticked items, and what can be done with them together.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use crate::engine::Id;
use crate::i18n::{common, lesson, library as texts, mending};
use crate::library::Item;
use crate::routes::{Route, Wall};
use crate::ui::app::App;
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::{download_items, handing_out};

#[derive(Clone, Default)]
pub(super) struct Selection {
    pub ticked: BTreeSet<Id>,
    /// The deletions that Undo can still take back, the latest last.
    pub deletions: Vec<Vec<Id>>,
}

pub(super) enum Tick {
    Toggle(Id),
    Only(Vec<Id>),
    Deleted(Vec<Id>),
    ForgetDeletions,
}

impl Reducible for Selection {
    type Action = Tick;

    fn reduce(self: Rc<Self>, tick: Tick) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match tick {
            Tick::Toggle(id) => next.ticked = &next.ticked ^ &[id].into(),
            Tick::Only(ids) => next.ticked = ids.into_iter().collect(),
            Tick::Deleted(ids) => {
                ids.iter().for_each(|id| _ = next.ticked.remove(id));
                next.deletions.push(ids);
            }
            Tick::ForgetDeletions => next.deletions.clear(),
        }
        Rc::new(next)
    }
}

pub(super) fn selection_bar(
    app: &App,
    shown: &[Rc<Item>],
    selection: &UseReducerHandle<Selection>,
    ondelete: &Callback<Vec<Id>>,
) -> Html {
    // What a search hides is never acted on.
    let selected: Rc<[Rc<Item>]> = shown
        .iter()
        .filter(|item| selection.ticked.contains(&item.id))
        .cloned()
        .collect();
    let disabled = selected.is_empty();
    let with_selected = |act: fn(&App, &[Rc<Item>])| {
        let selected = selected.clone();
        app.callback(move |app, ()| act(app, &selected))
    };

    let label = if disabled {
        texts::SELECT_ALL
    } else {
        texts::SELECT_NONE
    };
    let to_tick = if disabled { ids_of(shown) } else { Vec::new() };
    let tick_all = selection
        .dispatcher()
        .to_callback()
        .reform(move |()| Tick::Only(to_tick.clone()));
    let make_lesson = with_selected(|app, items| _ = handing_out::plan_items(app, items));
    let ids = ids_of(&selected);
    let delete = ondelete.reform(move |()| ids.clone());

    html! {
        <div class="row selection">
            <Button icon={icons::CHECK} {label} testid="select-all" onpress={tick_all} />
            <Button
                icon={icons::LESSON}
                label={lesson::MAKE}
                look={if disabled { Look::Plain } else { Look::Primary }}
                testid="make-lesson"
                {disabled}
                once=true
                onpress={make_lesson}
            />
            if selected.iter().filter(|item| item.drawing().is_some()).count() > 1 {
                <Button
                    icon={icons::GRID}
                    label={mending::WALL}
                    testid="show-wall"
                    once=true
                    onpress={app.going_to(Route::Wall(Wall::Levels(ids_of(&selected)), None))}
                />
            }
            <Button
                icon={icons::DOWNLOAD}
                label={texts::EXPORT}
                testid="export-selected"
                {disabled}
                once=true
                onpress={with_selected(export)}
            />
            <Button
                icon={icons::BIN}
                label={common::DELETE}
                testid="delete-selected"
                {disabled}
                once=true
                onpress={delete}
            />
            <span class="quiet" role="status">
                if !disabled {
                    { texts::selected(selected.len()).get(app.language()) }
                }
            </span>
        </div>
    }
}

fn ids_of(items: &[Rc<Item>]) -> Vec<Id> {
    items.iter().map(|item| item.id).collect()
}

fn export(app: &App, items: &[Rc<Item>]) {
    let name = if let [item] = items {
        &item.name
    } else {
        "trojhra"
    };
    download_items(
        app,
        name.into(),
        items.iter().map(|item| Item::clone(item)).collect(),
    );
}
