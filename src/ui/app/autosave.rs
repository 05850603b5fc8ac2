//! Writes each change of the library, tries again after a refusal, and follows the other tabs.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::{Readers, Store, in_part};
use crate::library::{Library, Local};
use crate::platform::database::IndexedDb;
use crate::platform::storage;
use crate::platform::tabs::Tabs;

const RETRY_MS: u32 = 1000;

pub type AppLibrary = Library<IndexedDb>;

/// What the user must be told is not saved.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Unsaved {
    /// Local storage refuses a game, a setting or a pupil's work.
    pub local: bool,
    /// The database refuses an item.
    pub items: bool,
    /// The database has not answered yet, and the journal is full.
    pub waiting: bool,
}

pub struct Autosave {
    pub library: Rc<AppLibrary>,
    pub item_readers: Readers,
    pub local_readers: Readers,
    pub unsaved: Store<Unsaved>,
    tabs: Tabs,
    is_writing: Cell<bool>,
    retry: RefCell<Option<Timeout>>,
}

impl Autosave {
    pub fn new() -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| {
            let after_change = |readers: &Readers| {
                let this = this.clone();
                let readers = readers.clone();
                move || {
                    readers.notify();
                    this.upgrade().inspect(|autosave| autosave.save());
                }
            };
            let item_readers = Readers::default();
            let local_readers = Readers::default();
            let local = Local::open(storage::device(), after_change(&local_readers));
            let library = Rc::new(Library::new(
                local,
                IndexedDb::default(),
                after_change(&item_readers),
            ));
            let following = library.clone();
            let tabs = Tabs::listen(move |keys| {
                let library = following.clone();
                spawn_local(async move { _ = refresh(library, keys).await });
            });
            Self {
                library,
                item_readers,
                local_readers,
                unsaved: Store::default(),
                tabs,
                is_writing: Cell::new(false),
                retry: RefCell::default(),
            }
        })
    }

    pub fn retry_now(self: &Rc<Self>) {
        self.library.local.retry();
        self.write_items();
        self.save();
        self.tell(self.library.has_unsafe_changes());
    }

    fn save(self: &Rc<Self>) {
        self.tabs.tell(&self.library.take_written());
        // A wait is told only once it has lasted, or the warning would flicker with every key.
        let was_waiting = self.unsaved.get().waiting;
        self.tell(was_waiting && self.library.has_unsafe_changes());
        if !self.library.is_failing() {
            self.write_items();
        }
        let is_unsaved = *self.unsaved.get() != Unsaved::default();
        if (is_unsaved || self.library.has_unsafe_changes()) && self.retry.borrow().is_none() {
            let this = self.clone();
            let retry = Timeout::new(RETRY_MS, move || {
                this.retry.take();
                this.retry_now();
            });
            self.retry.replace(Some(retry));
        }
    }

    fn tell(&self, is_waiting: bool) {
        let items = self.library.is_failing();
        let local = self.library.local.is_failing();
        let unsaved = Unsaved {
            local,
            items,
            waiting: is_waiting && !items,
        };
        if *self.unsaved.get() != unsaved {
            self.unsaved.set(unsaved);
        }
    }

    fn write_items(self: &Rc<Self>) {
        if self.library.has_pending() && !self.is_writing.replace(true) {
            let this = self.clone();
            spawn_local(async move {
                // Only the part `menus` changes items, so it is here.
                let _ = write_pending(this.library.clone()).await;
                this.is_writing.set(false);
                this.save();
            });
        }
    }
}

in_part! { menus, async fn refresh(library: Rc<AppLibrary>, keys: Vec<String>) -> () {
    library.refresh(Some(&keys)).await
}}

in_part! { menus, async fn write_pending(library: Rc<AppLibrary>) -> () {
    while library.has_pending() && library.flush().await.is_ok() {}
}}
