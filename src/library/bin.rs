//! Emptying the bin, the one way in which anything leaves the library.

use std::collections::HashSet;

use super::item::key_of;
use super::{Database, Item, Library, Refused, Stamp};
use crate::engine::Id;

impl<D: Database> Library<D> {
    /// Removes these items if they are still in the bin, and the pictures that nothing else needs.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn purge(&self, ids: &[Id]) -> Result<(), Refused> {
        let turn = self.turn.lock().await;
        let is_binned = |id: &Id| self.get(*id).is_some_and(|item| item.binned);
        let ids: HashSet<Id> = ids.iter().copied().filter(is_binned).collect();
        let mut pending: Vec<_> = self.state.borrow().pending.values().cloned().collect();
        pending.retain(|change| ids.contains(&change.item.id));
        // With full storage the deletion itself may never have been written.
        let deleted_here: Vec<Stamp> = pending.iter().filter_map(|change| change.base).collect();
        let keys: Vec<String> = ids.iter().copied().map(key_of).collect();
        let decide = |stored: Vec<(String, String)>| {
            let goes = |text: &str| {
                Item::from_text(text)
                    .is_ok_and(|item| item.binned || deleted_here.contains(&item.stamp))
            };
            stored
                .into_iter()
                .filter(|record| goes(&record.1))
                .map(|record| (record.0, None))
                .collect()
        };
        self.database.update(&keys, &[], decide).await?;
        pending.into_iter().for_each(|change| self.settle(&change));
        self.state.borrow_mut().written.extend(keys.iter().cloned());
        drop(turn);
        self.refresh(Some(&keys)).await;
        self.database
            .sweep(|records| self.mentioned_ids(records))
            .await
    }

    /// Goes by the text, so that saves, the journal and the records of later releases all count.
    fn mentioned_ids(&self, records: &[String]) -> HashSet<Id> {
        let local: Vec<String> = self
            .local
            .keys()
            .iter()
            .filter_map(|key| self.local.get(key))
            .collect();
        let state = self.state.borrow();
        let texts = records
            .iter()
            .chain(&local)
            .chain(state.pending.values().map(|change| &change.text));
        let in_memory = state
            .photos_in_memory
            .iter()
            .filter(|(_, in_memory)| in_memory.strong_count() > 0)
            .map(|(&id, _)| id);
        texts
            .flat_map(|text| Id::all_in(text))
            .chain(in_memory)
            .collect()
    }
}
