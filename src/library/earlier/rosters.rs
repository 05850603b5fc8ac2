//! Class lists that were stored as they were pasted. They become classes, which hold only names.

use std::rc::Rc;

use serde::Deserialize;

use crate::classroom::Class;
use crate::engine::Header;
use crate::formats::json;
use crate::import::ClassTable;
use crate::library::catalogue::Library;
use crate::library::database::Database;
use crate::library::item::{Content, Item};

const KEY: &str = "trojhra.rosters";
const HEADER: Header = Header {
    kind: "rosters",
    version: 1,
};
const NAMES_IN_A_TITLE: usize = 3;

#[derive(Deserialize)]
struct Rosters {
    current: String,
    earlier: Vec<String>,
}

/// `None` for any other text. A list had no name, so its first pupils name it.
pub(super) fn classes(text: &str) -> Option<Vec<Item>> {
    let Rosters { current, earlier } = json::read(HEADER, text).ok()?;
    let lists = earlier
        .iter()
        .rev()
        .chain([&current])
        .map(|list| ClassTable::read_as_spelt(list).names());
    let class = |names: Vec<String>| {
        let title = names[..names.len().min(NAMES_IN_A_TITLE)].join(", ") + "…";
        Item::new(
            &title,
            Content::Class(Rc::new(Class::default().with_names(names))),
        )
    };
    Some(lists.filter(|names| !names.is_empty()).map(class).collect())
}

pub(in crate::library) async fn move_in_rosters<D: Database>(library: &Library<D>) {
    let Some(classes) = library.local.get(KEY).as_deref().and_then(classes) else {
        return;
    };
    for class in classes
        .into_iter()
        .filter(|class| library.get(class.id).is_none())
    {
        library.stage(class);
    }
    if library.flush().await.is_ok() {
        library.local.remove(KEY);
    }
}
