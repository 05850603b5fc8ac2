//! Local storage. What the browser refuses stays in memory, so play goes on until the page closes.

use std::rc::Rc;

use gloo::utils::window;
use trojhra::profile::{MemoryStore, Store};
use web_sys::Storage;

struct LocalStore {
    storage: Option<Storage>,
    refused: MemoryStore,
}

thread_local! {
    static STORE: Rc<LocalStore> =
        Rc::new(LocalStore { storage: window().local_storage().ok().flatten(), refused: MemoryStore::default() });
}

pub fn store() -> Rc<dyn Store> {
    STORE.with(|store| store.clone() as Rc<dyn Store>)
}

/// Whether something would be lost if the page closed now.
pub fn is_failing() -> bool {
    STORE.with(|store| !store.refused.keys().is_empty())
}

impl LocalStore {
    fn write(storage: &Storage, entries: &[(&str, &str)]) -> bool {
        let Some(((key, value), rest)) = entries.split_first() else {
            return true;
        };
        let before = if rest.is_empty() { None } else { storage.get_item(key).ok().flatten() };
        if storage.set_item(key, value).is_err() {
            return false;
        }
        let written = Self::write(storage, rest);
        if !written {
            let _ = before
                .map_or_else(|| storage.remove_item(key), |before| storage.set_item(key, &before));
        }
        written
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.refused.get(key).or_else(|| self.storage.as_ref()?.get_item(key).ok()?)
    }

    fn set(&self, entries: &[(&str, &str)]) -> bool {
        let written = self.storage.as_ref().is_some_and(|storage| Self::write(storage, entries));
        if written {
            entries.iter().for_each(|(key, _)| self.refused.remove(key));
        } else {
            self.refused.set(entries);
        }
        written
    }

    fn remove(&self, key: &str) {
        self.refused.remove(key);
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.refused.keys();
        if let Some(storage) = &self.storage {
            let stored =
                (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
            keys.extend(stored.filter(|key| self.refused.get(key).is_none()));
        }
        keys
    }
}

/// A value that survives a reload but belongs to this tab alone.
pub fn tab_value(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn set_tab_value(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(key, value);
    }
}
