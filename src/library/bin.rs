//! The two ways in which anything leaves the library: from the bin, or at once if it holds names.

use std::collections::HashSet;
use std::rc::Rc;

use futures::lock::MutexGuard;

use super::pending::Pending;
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
        // With full storage the deletion itself may never have been written.
        let deleted_here: Vec<Stamp> = self
            .changes_to(&ids)
            .iter()
            .filter_map(|change| change.base)
            .collect();
        let goes = |item: &Item| item.binned || deleted_here.contains(&item.stamp);
        self.remove(turn, &ids, &goes).await
    }

    /// Returns the items that have gone.
    pub(super) async fn delete_for_good(
        &self,
        is_wanted: impl Fn(&Item) -> bool,
    ) -> Result<Vec<Rc<Item>>, Refused> {
        // Another tab may have added some that this one has not heard of.
        self.refresh(None).await;
        let turn = self.turn.lock().await;
        let mut items = self.items();
        items.retain(|item| is_wanted(item));
        self.remove(turn, &items.iter().map(|item| item.id).collect(), &|_| true)
            .await?;
        Ok(items)
    }

    fn changes_to(&self, ids: &HashSet<Id>) -> Vec<Rc<Pending<D::Binary>>> {
        let state = self.state.borrow();
        state
            .pending
            .values()
            .filter(|change| ids.contains(&change.item.id))
            .cloned()
            .collect()
    }

    /// `goes` has the last word, on each item as it is stored.
    async fn remove(
        &self,
        turn: MutexGuard<'_, ()>,
        ids: &HashSet<Id>,
        goes: &dyn Fn(&Item) -> bool,
    ) -> Result<(), Refused> {
        let pending = self.changes_to(ids);
        let keys: Vec<String> = ids
            .iter()
            .filter_map(|&id| Some(self.get(id)?.key()))
            .collect();
        let decide = |mut stored: Vec<(String, String)>| {
            stored.retain(|(_, text)| Item::from_text(text).is_ok_and(|item| goes(&item)));
            stored.into_iter().map(|(key, _)| (key, None)).collect()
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
