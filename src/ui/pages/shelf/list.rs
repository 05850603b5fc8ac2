use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::Order;
use super::actions::delete;
use super::bin::{Bin, UndoBar};
use super::order::use_arranged;
use super::row::Row;
use super::sight::use_in_sight;
use crate::engine::Id;
use crate::i18n::{common, lesson, library as texts};
use crate::library::{Item, Kind};
use crate::ui::app::{Launch, routes, use_app, use_language, use_library};
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::download_items;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Lists every kind if there is none.
    #[prop_or_default]
    pub kind: Option<Kind>,
    #[prop_or_default]
    pub search: AttrValue,
    #[prop_or_default]
    pub order: Order,
    /// Whether items can be ticked and acted on together.
    #[prop_or_default]
    pub is_selectable: bool,
}

#[derive(Default)]
struct Selection(BTreeSet<Id>);

enum Tick {
    Toggle(Id),
    Only(Vec<Id>),
}

impl Reducible for Selection {
    type Action = Tick;

    fn reduce(self: Rc<Self>, tick: Tick) -> Rc<Self> {
        Rc::new(Self(match tick {
            Tick::Toggle(id) => &self.0 ^ &[id].into(),
            Tick::Only(ids) => ids.into_iter().collect(),
        }))
    }
}

#[component]
pub fn Shelf(props: &Props) -> Html {
    let (app, language, selection) = (use_app(), use_language(), use_reducer(Selection::default));
    use_library();
    let ontick = use_callback(selection.dispatcher(), |tick, selection| selection.dispatch(tick));
    let onselect = use_memo(ontick.clone(), |ontick| ontick.reform(Tick::Toggle));
    let items = app.library().items().into_iter();
    let of_kind = items.filter(|item| {
        props.kind.map_or(item.content.kind() != Kind::Result, |kind| item.content.kind() == kind)
    });
    let (binned, kept): (Vec<_>, Vec<_>) = of_kind.partition(|item| item.binned);
    let nothing = match (app.library().is_open(), kept.is_empty()) {
        (false, _) => texts::OPENING,
        (true, true) => texts::EMPTY,
        (true, false) => texts::NOTHING_FOUND,
    };
    let shown = use_arranged(kept, props.search.clone(), props.order);
    let list = use_node_ref();
    let in_sight = use_in_sight(&list, shown.len());
    // What a search hides is never acted on.
    let selected: Vec<Rc<Item>> =
        shown.iter().filter(|item| selection.0.contains(&item.id)).cloned().collect();
    html! {
        <div class="stack shelf">
            if shown.is_empty() {
                <p class="quiet">{nothing.get(language)}</p>
            } else if props.is_selectable {
                <SelectionBar shown={shown.iter().map(|item| item.id).collect::<Vec<_>>()} {selected} {ontick} />
            }
            <div class="items" ref={list}>
                for (index, item) in shown.into_iter().enumerate() {
                    <Row key={item.id.to_string()} selected={props.is_selectable.then(|| selection.0.contains(&item.id))} item={item.clone()} onselect={&*onselect} is_in_sight={in_sight.contains(&index)} />
                }
            </div>
            <Bin items={binned.clone()} />
            <UndoBar items={binned} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SelectionProps {
    shown: Vec<Id>,
    selected: Vec<Rc<Item>>,
    ontick: Callback<Tick>,
}

#[component]
fn SelectionBar(SelectionProps { shown, selected, ontick }: &SelectionProps) -> Html {
    let (app, language, is_empty) = (use_app(), use_language(), selected.is_empty());
    let (label, ticked) = if is_empty {
        (texts::SELECT_ALL, shown.clone())
    } else {
        (texts::SELECT_NONE, Vec::new())
    };
    let (items, untick) = (selected.clone(), ontick.clone());
    let export = app.callback(move |app, ()| {
        let name = if let [item] = &items[..] { &item.name } else { "trojhra" };
        download_items(app, name.into(), items.iter().map(|item| Item::clone(item)).collect());
    });
    let ids: Vec<Id> = selected.iter().map(|item| item.id).collect();
    let chosen = Launch::Items(ids.clone(), false);
    let make_lesson = app.callback(move |app, ()| app.go(routes::PLANNER, chosen.clone()));
    let ondelete = app.callback(move |app, ()| {
        delete(app, ids.clone());
        untick.emit(Tick::Only(Vec::new()));
    });
    html! {
        <div class="row selection">
            <Button icon={icons::CHECK} {label} testid="select-all" onpress={ontick.reform(move |()| Tick::Only(ticked.clone()))} />
            <Button icon={icons::LESSON} label={lesson::MAKE} look={Look::Primary} testid="make-lesson" disabled={is_empty} once=true onpress={make_lesson} />
            <Button icon={icons::DOWNLOAD} label={texts::EXPORT} testid="export-selected" disabled={is_empty} once=true onpress={export} />
            <Button icon={icons::BIN} label={common::DELETE} testid="delete-selected" disabled={is_empty} once=true onpress={ondelete} />
            <span class="quiet" role="status">if !is_empty { {texts::selected(selected.len()).get(language)} }</span>
        </div>
    }
}
