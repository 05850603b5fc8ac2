//! The items in memory. A change shows at once, and [`Library::flush`] makes it last.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::{Rc, Weak};

use futures::lock::Mutex;

use super::item::RESULTS_PREFIX;
use super::pending::Pending;
use super::{Binary, Database, Item, Kind, Local, Photo, Stamp};
use crate::classroom::Work;
use crate::engine::Id;

pub(super) struct State<Binary> {
    pub items: BTreeMap<Id, Rc<Item>>,
    /// By journal key.
    pub pending: BTreeMap<String, Rc<Pending<Binary>>>,
    /// The pictures that something in this tab still shows or could bring back.
    pub photos_in_memory: HashMap<Id, Weak<Binary>>,
    /// The keys of the database's records that this release cannot read.
    pub unread: BTreeSet<String>,
    /// Of every stored result, whether or not it has been read.
    pub result_keys: BTreeSet<String>,
    /// The records written since the other tabs were last told.
    pub written: BTreeSet<String>,
    /// The teacher's own work on a lesson that she is trying.
    pub preview: Option<Rc<Work>>,
    pub is_open: bool,
    pub is_failing: bool,
}

pub struct Library<D: Database> {
    pub local: Rc<Local>,
    pub(super) database: D,
    pub(super) state: RefCell<State<D::Binary>>,
    pub(super) opening: Mutex<()>,
    /// Reads and writes of the records take turns, so that none acts on a stale answer.
    pub(super) turn: Mutex<()>,
    pub(super) on_change: Box<dyn Fn()>,
}

impl<D: Database> Library<D> {
    /// `on_change` is called whenever the items or the state of their saving change.
    pub fn new(local: Local, database: D, on_change: impl Fn() + 'static) -> Self {
        let state = State {
            items: BTreeMap::new(),
            pending: BTreeMap::new(),
            photos_in_memory: HashMap::new(),
            unread: BTreeSet::new(),
            result_keys: BTreeSet::new(),
            written: BTreeSet::new(),
            preview: None,
            is_open: false,
            is_failing: false,
        };
        Self {
            local: Rc::new(local),
            database,
            state: state.into(),
            opening: Mutex::new(()),
            turn: Mutex::new(()),
            on_change: Box::new(on_change),
        }
    }

    pub fn is_open(&self) -> bool {
        self.state.borrow().is_open
    }

    /// Whether some change has not reached the database yet.
    pub fn has_pending(&self) -> bool {
        !self.state.borrow().pending.is_empty()
    }

    /// Whether some change is neither in the database nor in the journal, and so would go with the
    /// tab.
    pub fn has_unsafe_changes(&self) -> bool {
        self.state
            .borrow()
            .pending
            .values()
            .any(|pending| !pending.is_journaled.get())
    }

    /// Whether the database has refused a change that is still waiting.
    pub fn is_failing(&self) -> bool {
        self.state.borrow().is_failing && self.has_pending()
    }

    /// How many stored things this release cannot read. They are left alone and go into backups.
    pub fn unread_count(&self) -> usize {
        self.state.borrow().unread.len() + self.local.unread_count()
    }

    /// Every item, those in the bin included.
    pub fn items(&self) -> Vec<Rc<Item>> {
        self.state.borrow().items.values().cloned().collect()
    }

    /// The items of one kind outside the bin.
    pub fn listed(&self, kind: Kind) -> Vec<Rc<Item>> {
        let state = self.state.borrow();
        state
            .items
            .values()
            .filter(|item| !item.binned && item.content.kind() == kind)
            .cloned()
            .collect()
    }

    /// Of one kind, the item outside the bin that was changed last.
    pub fn newest_time(&self) -> u64 {
        self.items()
            .iter()
            .map(|item| item.stamp.time)
            .max()
            .unwrap_or(0)
    }

    /// How many items have been made or changed since then, apart from those in the bin.
    pub fn changed_since(&self, time: u64) -> usize {
        self.items()
            .iter()
            .filter(|item| !item.binned && item.stamp.time > time)
            .count()
    }

    /// The pictures of the picture library that decks and lessons show.
    pub fn used_emoji(&self) -> BTreeSet<String> {
        let items = self.items();
        let pairs = items
            .iter()
            .filter(|item| !item.binned)
            .flat_map(|item| item.content.pairs());
        pairs
            .flat_map(|pair| &pair.0)
            .filter_map(|face| face.emoji().map(String::from))
            .collect()
    }

    pub fn latest(&self, kind: Kind) -> Option<Rc<Item>> {
        self.listed(kind).into_iter().max_by_key(|item| item.stamp)
    }

    pub fn get(&self, id: Id) -> Option<Rc<Item>> {
        self.state.borrow().items.get(&id).cloned()
    }

    pub fn change(&self, id: Id, change: impl FnOnce(&mut Item)) {
        if let Some(before) = self.get(id) {
            let mut item = Item::clone(&before);
            change(&mut item);
            if item != *before {
                self.put(item);
            }
        }
    }

    /// Keeps a new picture for as long as the result lives, or an item refers to it.
    pub fn keep_in_memory(&self, photo: &Photo) -> Rc<D::Binary> {
        self.keep_bytes_in_memory(photo.id, &photo.bytes, photo.media_type)
    }

    /// While the result lives, the picture can be saved again even if another tab removes it.
    pub async fn photo(&self, id: Id) -> Option<Rc<D::Binary>> {
        if let Some(in_memory) = self.photo_in_memory(id) {
            return Some(in_memory);
        }
        let stored = self.database.medium(id).await.ok()??;
        // A copy, because a stored blob may die with its record.
        let bytes = stored
            .read(0..stored.size())
            .await
            .filter(|bytes| !bytes.is_empty())?;
        Some(self.keep_bytes_in_memory(id, &bytes, &stored.media_type()))
    }

    pub(super) fn photo_in_memory(&self, id: Id) -> Option<Rc<D::Binary>> {
        self.state.borrow().photos_in_memory.get(&id)?.upgrade()
    }

    /// Adds the item, or merges it into the one with its id.
    pub(super) fn merge_in(&self, item: Item) {
        match self.get(item.id).and_then(|known| known.merged_with(&item)) {
            Some(merged) => self.change(item.id, |known| *known = merged),
            None => _ = self.put(item),
        }
    }

    pub(super) fn put(&self, mut item: Item) -> Rc<Item> {
        self.revise_lesson(&mut item);
        let pending = self.stage(item);
        self.journal(&pending);
        (self.on_change)();
        pending.item.clone()
    }

    pub(super) fn journal(&self, pending: &Pending<D::Binary>) {
        let device = &self.local.device;
        let key = pending.journal_key();
        let text = pending.journal_text();
        pending.is_journaled.set(device.store.set(&key, &text));
        if !pending.is_journaled.get() {
            // The tab's own storage has room of its own, and outlives at least a reload.
            device.tab_store.set(&key, &text);
        }
    }

    /// As [`Self::put`] but with no journal, for many items whose source still exists.
    pub(super) fn stage(&self, item: Item) -> Rc<Pending<D::Binary>> {
        // The item may come from a device whose clock runs ahead.
        self.local
            .catch_up(self.get(item.id).map_or(0, |before| before.stamp.time));
        self.stage_at(self.local.next_time(), item)
    }

    /// The time must be later than that of the item's last change.
    pub(super) fn stage_at(&self, time: u64, mut item: Item) -> Rc<Pending<D::Binary>> {
        item.stamp = Stamp {
            time,
            tab: self.local.tab,
        };
        let ids: BTreeSet<Id> = item.content.media_ids().into_iter().collect();
        let photos = ids
            .into_iter()
            .filter_map(|id| Some((id, self.photo_in_memory(id)?)))
            .collect();
        let item = Rc::new(item);
        let mut state = self.state.borrow_mut();
        state
            .result_keys
            .extend(Some(item.key()).filter(|key| key.starts_with(RESULTS_PREFIX)));
        let before = state.items.insert(item.id, item.clone());
        let mut pending = Pending {
            base: before.as_ref().map(|before| before.stamp),
            text: item.to_text(),
            item,
            photos,
            tournament_before: before
                .and_then(|before| before.tournament().cloned())
                .into(),
            is_journaled: false.into(),
        };
        if let Some(earlier) = state.pending.get(&pending.journal_key()) {
            pending.base = earlier.base;
            pending.tournament_before = earlier.tournament_before.clone();
        }
        let pending = Rc::new(pending);
        state.pending.insert(pending.journal_key(), pending.clone());
        pending
    }

    fn keep_bytes_in_memory(&self, id: Id, bytes: &[u8], media_type: &str) -> Rc<D::Binary> {
        let in_memory = self
            .photo_in_memory(id)
            .unwrap_or_else(|| Rc::new(D::Binary::new(bytes, media_type)));
        self.state
            .borrow_mut()
            .photos_in_memory
            .insert(id, Rc::downgrade(&in_memory));
        in_memory
    }
}
