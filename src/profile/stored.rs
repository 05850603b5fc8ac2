use super::{Progress, Settings, Store};
use crate::engine::Stored;

impl Settings {
    pub fn load(store: &dyn Store) -> Self {
        store.get(Self::KEY).and_then(|text| Self::from_text(&text).ok()).unwrap_or_default()
    }

    pub fn save(&self, store: &dyn Store) {
        store.set(&[(Self::KEY, &self.to_text())]);
    }
}

impl Progress {
    pub fn load(store: &dyn Store) -> Self {
        store.get(Self::KEY).and_then(|text| Self::from_text(&text).ok()).unwrap_or_default()
    }
    pub fn level_key(name: &str) -> String {
        crate::games::mosaic::best_key(name)
    }
    pub fn solo_key(cards: usize) -> String {
        crate::games::pexeso::best_key(cards)
    }
    pub fn record(store: &dyn Store, key: String, result: u32) {
        Self::of(key, result).merge_into(store);
    }
    pub fn merge_into(&self, store: &dyn Store) {
        let mut merged = Self::load(store);
        merged.merge(self);
        store.set(&[(Self::KEY, &merged.to_text())]);
    }
}
