use yew::prelude::*;

use super::actions::set_binned;
use super::bin::{Bin, undo_bar};
use super::order::use_arranged;
use super::row::Row;
use super::selection::{Selection, Tick, selection_bar};
use super::visible_rows::use_visible_rows;
use crate::engine::Id;
use crate::i18n::library as texts;
use crate::library::Kind;
use crate::routes::Filter;
use crate::ui::app::{use_app, use_language, use_library};
use crate::ui::components::icons;
use crate::ui::pages::desk::empty_page;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub filter: Filter,
    /// Whether items can be ticked and acted on together.
    #[prop_or_default]
    pub is_selectable: bool,
}

#[component]
pub fn ItemList(
    Props {
        filter,
        is_selectable,
    }: &Props,
) -> Html {
    let app = use_app();
    let language = use_language();
    let library = use_library();
    let selection = use_reducer(Selection::default);
    let list = use_node_ref();

    // The same callbacks from one drawing to the next spare the rows a redraw.
    let onselect = use_callback(selection.dispatcher(), |id, selection| {
        selection.dispatch(Tick::Toggle(id))
    });
    let ondelete = use_callback(
        (app.clone(), selection.dispatcher()),
        |ids: Vec<Id>, (app, selection)| {
            app.clear_notices();
            set_binned(app, &ids, true);
            selection.dispatch(Tick::Deleted(ids));
        },
    );

    let is_listed = |kind: Kind| {
        filter
            .kind
            .map_or(kind.is_listed(), |wanted| kind == wanted)
    };
    let items = library
        .items()
        .into_iter()
        .filter(|item| is_listed(item.content.kind()));
    let (binned, kept): (Vec<_>, Vec<_>) = items.partition(|item| item.binned);
    let why_empty = match (library.is_open(), kept.is_empty()) {
        (false, _) => texts::OPENING,
        (true, true) => texts::EMPTY,
        (true, false) => texts::NOTHING_FOUND,
    };
    let shown = use_arranged(kept, &filter.search, filter.order);
    let visible = use_visible_rows(&list, shown.len());
    let forget_deletions = selection
        .dispatcher()
        .to_callback()
        .reform(|()| Tick::ForgetDeletions);

    html! {
        <div class="stack item-list">
            if why_empty == texts::EMPTY && *is_selectable {
                { empty_page(icons::PICTURE, why_empty, Html::default(), language) }
            } else if shown.is_empty() {
                <p class="quiet">{ why_empty.get(language) }</p>
            } else if *is_selectable {
                { selection_bar(&app, &shown, &selection, &ondelete) }
            }
            <div class="items" ref={list}>
                for (index, item) in shown.iter().enumerate() {
                    <Row
                        key={item.id.to_string()}
                        item={item.clone()}
                        is_selected={is_selectable.then(|| selection.ticked.contains(&item.id))}
                        is_visible={visible.contains(&index)}
                        onselect={&onselect}
                        ondelete={&ondelete}
                    />
                }
            </div>
            <Bin items={binned.clone()} />
            { undo_bar(&app, &binned, &selection.deletions, forget_deletions) }
        </div>
    }
}
