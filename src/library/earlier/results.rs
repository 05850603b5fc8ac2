//! Results that lay among the other items, where every start had to read them all.

use std::rc::Rc;

use crate::library::catalogue::Library;
use crate::library::database::Database;
use crate::library::item::{Item, Kind};

pub(in crate::library) async fn move_in_results<D: Database>(library: &Library<D>) {
    let unread = library.state.borrow().unread.clone();
    let keys: Vec<String> = unread
        .into_iter()
        .filter(|key| key.starts_with("item/"))
        .collect();
    if keys.is_empty() {
        return;
    }
    let mut moved = Vec::new();
    let decide = |stored: Vec<(String, String)>| {
        let mut writes = Vec::new();
        for (key, text) in stored {
            if let Some(item) = Item::from_text(&text)
                .ok()
                .filter(|item| item.content.kind() == Kind::Result)
            {
                writes.extend([(item.key(), Some(text)), (key.clone(), None)]);
                moved.push((key, item));
            }
        }
        writes
    };
    // After a refusal they are shown from memory, and the next start tries again.
    let _ = library.database.update(&keys, &[], decide).await;
    let mut state = library.state.borrow_mut();
    for (key, item) in moved {
        state.unread.remove(&key);
        state.result_keys.insert(item.key());
        state.items.insert(item.id, Rc::new(item));
    }
}
