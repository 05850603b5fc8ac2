//! The small things that must be there at once: settings, best results and saves.
//!
//! What the browser refuses stays in memory and is tried again, so work goes on meanwhile.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::{Device, Progress, Settings};
use crate::engine::{Id, RecordError, Stored};
use crate::formats::json::Document;

pub(super) const KEY_PREFIX: &str = "trojhra.";

type Entries = Vec<(String, String)>;

pub struct Local {
    pub(super) device: Device,
    /// Tells this page's writes from those of other tabs and earlier loads.
    pub(super) tab: Id,
    last_time: Cell<u64>,
    /// Groups of entries that must be written together.
    refused: RefCell<Vec<Entries>>,
    /// The keys that hold what this release cannot read. They are never overwritten.
    unread: RefCell<BTreeSet<String>>,
    /// Stands in for those keys until the page closes.
    shadows: RefCell<BTreeMap<String, String>>,
    tab_values: RefCell<BTreeMap<String, String>>,
    pub(super) on_change: Box<dyn Fn()>,
}

impl Local {
    pub(super) fn new(device: Device, on_change: Box<dyn Fn()>) -> Self {
        Self {
            tab: (device.new_id)(),
            device,
            last_time: Cell::new(0),
            refused: RefCell::default(),
            unread: RefCell::default(),
            shadows: RefCell::default(),
            tab_values: RefCell::default(),
            on_change,
        }
    }

    pub fn settings(&self) -> Settings {
        self.load(Settings::KEY)
    }

    /// Starts from what is stored, so that a change made in another tab is kept.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.change(Settings::KEY, change);
    }

    pub fn progress(&self) -> Progress {
        self.load(Progress::KEY)
    }

    pub fn add_progress(&self, results: &Progress) {
        self.change(Progress::KEY, |progress: &mut Progress| {
            progress.merge(results)
        });
    }

    /// Whether the game with this name has ever been opened here.
    pub fn has_saves(&self, game: &str) -> bool {
        let prefix = format!("{KEY_PREFIX}{game}.");
        self.keys().iter().any(|key| key.starts_with(&prefix))
    }

    /// Whether something would be lost if the page closed now.
    pub fn is_failing(&self) -> bool {
        !self.refused.borrow().is_empty()
    }

    pub fn retry(&self) {
        self.refused
            .borrow_mut()
            .retain(|entries| !self.write(entries));
    }

    /// A note that survives a reload but belongs to this tab alone.
    pub fn tab_value(&self, key: &str) -> Option<String> {
        let remembered = self.tab_values.borrow().get(key).cloned();
        remembered
            .or_else(|| self.device.tab_store.get(key))
            .filter(|text| !text.is_empty())
    }

    pub fn set_tab_value(&self, key: &str, text: &str) {
        if text.is_empty() || !self.device.tab_store.set(key, text) {
            self.device.tab_store.remove(key);
        }
        self.tab_values.borrow_mut().insert(key.into(), text.into());
    }

    pub fn new_id(&self) -> Id {
        (self.device.new_id)()
    }

    /// The clock, but always later than the time before.
    pub(super) fn next_time(&self) -> u64 {
        self.catch_up((self.device.clock)().max(self.last_time.get().saturating_add(1)));
        self.last_time.get()
    }

    /// Allows for a time that was written by a clock which ran ahead.
    pub(super) fn catch_up(&self, time: u64) {
        self.last_time.set(self.last_time.get().max(time));
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let refused = self.refused.borrow();
        let waiting = refused.iter().flatten().find(|entry| entry.0 == key);
        waiting
            .map(|entry| entry.1.clone())
            .or_else(|| self.device.store.get(key))
    }

    /// Writes all of the entries or none. Returns whether they will outlive the page.
    pub(super) fn set(&self, entries: Entries) -> bool {
        entries.iter().for_each(|(key, _)| self.forget(key));
        let is_written = self.write(&entries);
        if !is_written {
            self.refused.borrow_mut().push(entries);
        }
        (self.on_change)();
        is_written
    }

    pub(super) fn remove(&self, key: &str) {
        self.forget(key);
        self.device.store.remove(key);
        (self.on_change)();
    }

    pub(super) fn keys(&self) -> BTreeSet<String> {
        let refused = self.refused.borrow();
        let waiting = refused.iter().flatten().map(|entry| entry.0.clone());
        let keys = self.device.store.keys().into_iter().chain(waiting);
        keys.filter(|key| key.starts_with(KEY_PREFIX)).collect()
    }

    /// Keeps a text beside its key, where it blocks nothing and still goes into backups.
    pub(super) fn set_aside(&self, key: &str, text: String) -> bool {
        self.set(vec![(format!("{key}.aside-{}", Id::of(&text)), text)])
    }

    pub(super) fn note_unread(&self, key: &str) {
        self.unread.borrow_mut().insert(key.into());
    }

    pub(super) fn unread_count(&self) -> usize {
        self.unread.borrow().len()
    }

    pub(super) fn document<T: Document>(&self, key: &str) -> Option<T> {
        self.read(key, T::from_text)
    }

    pub(super) fn set_document<T: Document>(&self, key: &str, value: &T) {
        self.replace(key, value.to_text(), |text| T::from_text(text).map(drop));
    }

    fn load<T: Stored + Default>(&self, key: &str) -> T {
        self.read(key, T::from_text).unwrap_or_default()
    }

    fn change<T: Stored + Default>(&self, key: &str, change: impl FnOnce(&mut T)) {
        let mut value = self.load(key);
        change(&mut value);
        self.replace(key, value.to_text(), |text| T::from_text(text).map(drop));
    }

    fn read<T>(&self, key: &str, parse: fn(&str) -> Result<T, RecordError>) -> Option<T> {
        let shadow = self.shadows.borrow().get(key).cloned();
        let read = parse(&shadow.or_else(|| self.get(key))?);
        if matches!(read, Err(RecordError::Newer)) {
            self.note_unread(key);
        }
        read.ok()
    }

    /// A later release's record stays as it is, and a damaged one is set aside.
    fn replace(&self, key: &str, text: String, check: fn(&str) -> Result<(), RecordError>) {
        match self.get(key).map(|stored| (check(&stored), stored)) {
            Some((Err(RecordError::Newer), _)) => {
                self.shadows.borrow_mut().insert(key.into(), text);
                return (self.on_change)();
            }
            Some((Err(_), damaged)) => _ = self.set_aside(key, damaged),
            _ => {}
        }
        self.set(vec![(key.into(), text)]);
    }

    fn forget(&self, key: &str) {
        self.refused.borrow_mut().retain_mut(|entries| {
            entries.retain(|entry| entry.0 != key);
            !entries.is_empty()
        });
    }

    fn write(&self, entries: &[(String, String)]) -> bool {
        let store = &self.device.store;
        let Some(((key, text), rest)) = entries.split_first() else {
            return true;
        };
        let before = if rest.is_empty() {
            None
        } else {
            store.get(key)
        };
        if !store.set(key, text) {
            return false;
        }
        let is_written = self.write(rest);
        match before {
            _ if is_written => {}
            Some(before) => drop(store.set(key, &before)),
            None => store.remove(key),
        }
        is_written
    }
}
