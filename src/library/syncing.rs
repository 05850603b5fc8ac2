//! Keeps the items in memory and the database's records in step.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::item::RESULTS_PREFIX;
use super::pending::{JOURNAL_PREFIX, Pending};
use super::{Binary, Database, Item, Library, Photo, Refused};
use crate::engine::{Id, RecordError};

impl<D: Database> Library<D> {
    /// Writes every waiting change, each with its pictures.
    ///
    /// # Errors
    /// When the database refuses. The changes then wait for the next call.
    pub async fn flush(&self) -> Result<(), Refused> {
        let _turn = self.turn.lock().await;
        let mut batch: Vec<_> = self.state.borrow().pending.values().cloned().collect();
        if batch.is_empty() {
            return Ok(());
        }
        batch.sort_by_key(|pending| pending.item.stamp);
        let keys: Vec<String> = batch.iter().map(|pending| pending.item.key()).collect();
        let photos = batch.iter().flat_map(|pending| &pending.photos);
        let photos: BTreeMap<Id, D::Binary> = photos
            .map(|(id, photo)| (*id, D::Binary::clone(photo)))
            .collect();
        let mut records = BTreeMap::new();
        let decide = |stored: Vec<(String, String)>| {
            let stored: BTreeMap<String, String> = stored.into_iter().collect();
            records.clone_from(&stored);
            batch.iter().for_each(|pending| pending.apply(&mut records));
            let changed = records
                .iter()
                .filter(|&(key, text)| stored.get(key) != Some(text));
            changed
                .map(|(key, text)| (key.clone(), Some(text.clone())))
                .collect()
        };
        let result = self
            .database
            .update(&keys, &Vec::from_iter(photos), decide)
            .await;
        let was_failing =
            std::mem::replace(&mut self.state.borrow_mut().is_failing, result.is_err());
        if result.is_ok() {
            batch.iter().for_each(|pending| self.settle(pending));
            self.state
                .borrow_mut()
                .written
                .extend(records.keys().cloned());
            for deleted in batch
                .iter()
                .filter(|pending| !records.contains_key(&pending.item.key()))
            {
                self.state.borrow_mut().items.remove(&deleted.item.id);
            }
            self.take_in(records);
        }
        if result.is_ok() || !was_failing {
            (self.on_change)();
        }
        result
    }

    /// The keys to tell the other tabs about, for their [`Self::refresh`].
    pub fn take_written(&self) -> Vec<String> {
        std::mem::take(&mut self.state.borrow_mut().written)
            .into_iter()
            .collect()
    }

    /// Reads these records again, or else all but the results.
    pub async fn refresh(&self, keys: Option<&[String]>) {
        let _turn = self.turn.lock().await;
        let read = match keys {
            Some(keys) => self
                .database
                .records(keys)
                .await
                .map(|records| (records, Vec::new())),
            None => self.database.split_at(RESULTS_PREFIX).await,
        };
        let Ok((records, unread_keys)) = read else {
            return;
        };
        let asked: Option<HashSet<&String>> = keys.map(|keys| keys.iter().collect());
        let present: HashSet<&String> = records
            .iter()
            .map(|record| &record.0)
            .chain(&unread_keys)
            .collect();
        {
            let mut state = self.state.borrow_mut();
            let waiting: HashSet<String> = state
                .pending
                .values()
                .map(|pending| pending.item.key())
                .collect();
            let stays = |key: &String| {
                asked.as_ref().is_some_and(|asked| !asked.contains(key))
                    || present.contains(key)
                    || waiting.contains(key)
            };
            state.items.retain(|_, item| stays(&item.key()));
            state.result_keys.retain(stays);
            state.result_keys.extend(unread_keys.iter().cloned());
        }
        self.take_in(records);
        (self.on_change)();
    }

    /// Takes up what earlier pages changed but could not finish writing.
    pub(super) fn read_journal(&self) {
        let mut entries = Vec::new();
        let device = &self.local.device;
        for (store, outlives_tab) in [(&device.store, true), (&device.tab_store, false)] {
            for key in store
                .keys()
                .iter()
                .filter(|key| key.starts_with(JOURNAL_PREFIX))
            {
                match store.get(key).map(|text| Pending::from_journal(&text)) {
                    Some(Ok(pending)) => {
                        pending.is_journaled.set(outlives_tab);
                        entries.push(Rc::new(pending));
                    }
                    Some(Err(RecordError::Newer)) => self.local.note_unread(key),
                    Some(Err(_)) | None => {}
                }
            }
        }
        entries.sort_by_key(|pending| pending.item.stamp);
        let mut state = self.state.borrow_mut();
        for pending in entries {
            self.local.catch_up(pending.item.stamp.time);
            state
                .result_keys
                .extend(Some(pending.item.key()).filter(|key| key.starts_with(RESULTS_PREFIX)));
            state.items.insert(pending.item.id, pending.item.clone());
            state.pending.insert(pending.journal_key(), pending);
        }
    }

    pub(super) fn waiting_ids(&self) -> HashSet<Id> {
        self.state
            .borrow()
            .pending
            .values()
            .map(|pending| pending.item.id)
            .collect()
    }

    /// Forgets a change, unless a later one has taken its place.
    pub(super) fn settle(&self, pending: &Rc<Pending<D::Binary>>) {
        let key = pending.journal_key();
        let latest = self.state.borrow().pending.get(&key).cloned();
        if let Some(later) = latest.filter(|latest| !Rc::ptr_eq(latest, pending)) {
            later
                .tournament_before
                .replace(pending.item.tournament().cloned());
            return;
        }
        self.state.borrow_mut().pending.remove(&key);
        // Another tab may still be writing on to its own entry.
        let is_own = pending.item.stamp.tab == self.local.tab;
        let is_written = |text: String| {
            let entry = Pending::<D::Binary>::from_journal(&text);
            entry.is_ok_and(|entry| entry.item.stamp <= pending.item.stamp)
        };
        if is_own || self.local.get(&key).is_some_and(is_written) {
            self.local.device.store.remove(&key);
        }
        self.local.device.tab_store.remove(&key);
    }

    /// The journal holds no pictures, so one is written before any item may show it. If that is
    /// refused, it is written with its item, for as long as the result lives.
    pub async fn add_photo(&self, photo: &Photo) -> Rc<D::Binary> {
        let in_memory = self.keep_in_memory(photo);
        let _ = self.store_photos(std::slice::from_ref(photo)).await;
        in_memory
    }

    pub(super) async fn store_photos(&self, photos: &[Photo]) -> Result<(), Refused> {
        let medium = |photo: &Photo| (photo.id, D::Binary::new(&photo.bytes, photo.media_type));
        let media: Vec<_> = photos.iter().map(medium).collect();
        self.database.update(&[], &media, |_| Vec::new()).await
    }

    /// Keeps a record that this release cannot read, under its own key if that is free.
    pub(super) async fn keep_unread(&self, key: &str, text: String) -> Result<(), Refused> {
        let mut kept_as = key.to_owned();
        let decide = |stored: Vec<(String, String)>| {
            if stored.iter().any(|record| record.1 != text) {
                kept_as = format!("{key}.aside-{}", Id::of(&text));
            }
            vec![(kept_as.clone(), Some(text))]
        };
        self.database.update(&[key.to_owned()], &[], decide).await?;
        self.state.borrow_mut().unread.insert(kept_as);
        Ok(())
    }

    fn take_in(&self, records: impl IntoIterator<Item = (String, String)>) {
        let waiting = self.waiting_ids();
        let mut state = self.state.borrow_mut();
        for (key, text) in records {
            state
                .result_keys
                .extend(key.starts_with(RESULTS_PREFIX).then(|| key.clone()));
            match Item::from_text(&text).ok().filter(|item| item.key() == key) {
                Some(item) if waiting.contains(&item.id) => {}
                // An unchanged item keeps its allocation, which spares its views.
                Some(item)
                    if state
                        .items
                        .get(&item.id)
                        .is_some_and(|known| **known == item) => {}
                Some(item) => _ = state.items.insert(item.id, Rc::new(item)),
                None => {
                    state.items.retain(|_, item| item.key() != key);
                    state.unread.insert(key);
                }
            }
        }
    }
}
