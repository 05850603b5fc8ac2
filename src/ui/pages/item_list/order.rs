use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::engine::{Id, Named};
use crate::library::{Item, Order, Search};
use crate::platform::page;
use crate::ui::app::use_language;

/// Finds and sorts the items. A change to one leaves every row where it is, so that nothing moves
/// under the pointer or vanishes while its name is typed.
#[hook]
pub(super) fn use_arranged(items: Vec<Rc<Item>>, search: &str, order: Order) -> Vec<Rc<Item>> {
    let ids: Vec<Id> = items.iter().map(|item| item.id).collect();
    let language = use_language();
    let arranged = use_memo(
        (ids, search.to_owned(), order, language),
        |(_, search, order, language)| {
            let search = Search::new(search);
            let found = items.iter().filter(|item| search.finds(item));
            let mut found: Vec<(JsValue, &Rc<Item>)> = found
                .map(|item| (item.name.as_str().into(), item))
                .collect();
            match order {
                Order::Name => {
                    let compare = page::name_order(language.name());
                    found.sort_by(|one, other| compare(&one.0, &other.0));
                }
                Order::Newest => found.sort_by_key(|(_, item)| Reverse(item.stamp)),
            }
            found.iter().map(|(_, item)| item.id).collect::<Vec<Id>>()
        },
    );
    let mut by_id: HashMap<Id, Rc<Item>> = items.into_iter().map(|item| (item.id, item)).collect();
    arranged.iter().filter_map(|id| by_id.remove(id)).collect()
}
