//! What earlier releases noted beside the address, which now says it all.

use serde::Deserialize;

use crate::engine::{Header, Id};
use crate::formats::json;
use crate::library::{Database, Library, Local};

const MAKER: &str = "trojhra.maker";
const LAST_EDITED_PREFIX: &str = "trojhra.editing.";

#[derive(Deserialize)]
struct Maker {
    id: Option<Id>,
    draft: serde_json::Value,
}

/// The list that was being typed in this tab joins its deck.
pub(in crate::library) fn move_in_typed_list<D: Database>(library: &Library<D>) {
    let Some(text) = library.local.tab_value(MAKER) else {
        return;
    };
    if let Ok(Maker {
        id: Some(id),
        draft,
    }) = json::read(
        Header {
            kind: "maker",
            version: 1,
        },
        &text,
    ) {
        let list = json::write(
            Header {
                kind: "list",
                version: 1,
            },
            &draft,
        );
        library.change(id, |item| item.list = Some(list.into()));
    }
    library.local.set_tab_value(MAKER, "");
    library.local.set_tab_value(&format!("{MAKER}.id"), "");
}

/// The editors now offer the item that was changed last.
pub(in crate::library) fn forget_last_edited(local: &Local) {
    let keys = local
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(LAST_EDITED_PREFIX));
    keys.for_each(|key| local.remove(&key));
}
