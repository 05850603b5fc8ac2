//! Drives the library: writes each change, tries again after a refusal, and follows other tabs.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::{Shared, in_part};
use crate::library::{Library, Local};
use crate::platform::database::IndexedDb;
use crate::platform::storage;
use crate::platform::tabs::Tabs;

const RETRY_MS: u32 = 1000;

pub type AppLibrary = Library<IndexedDb>;

pub struct Keeper {
    pub library: AppLibrary,
    /// Changes with the items and with the state of their saving.
    pub changed: Shared<()>,
    tabs: Tabs,
    is_flushing: Cell<bool>,
    retry: RefCell<Option<Timeout>>,
    local_was_failing: Cell<bool>,
}

impl Keeper {
    pub fn new() -> Rc<Self> {
        Rc::new_cyclic(|keeper: &Weak<Self>| {
            let (on_change, on_message) = (keeper.clone(), keeper.clone());
            let local = Local::open(storage::device());
            let library = Library::new(local, IndexedDb::default(), move || {
                if let Some(keeper) = on_change.upgrade() {
                    keeper.changed.set(());
                    keeper.tend();
                }
            });
            let tabs = Tabs::listen(move |keys| {
                if let Some(keeper) = on_message.upgrade() {
                    spawn_local(async move { _ = refresh(keeper, keys).await });
                }
            });
            let (changed, is_flushing, retry, local_was_failing) = Default::default();
            Self { library, changed, tabs, is_flushing, retry, local_was_failing }
        })
    }

    /// Looks whether anything waits to be written. Call it after a write to [`Library::local`].
    pub fn tend(self: &Rc<Self>) {
        self.tabs.tell(&self.library.take_written());
        let is_failing = self.library.local.is_failing();
        if self.local_was_failing.replace(is_failing) != is_failing {
            self.changed.set(());
        }
        if !self.library.is_failing() {
            self.flush();
        }
        if (is_failing || self.library.is_failing()) && self.retry.borrow().is_none() {
            let keeper = self.clone();
            self.retry.replace(Some(Timeout::new(RETRY_MS, move || {
                keeper.retry.take();
                keeper.retry_now();
            })));
        }
    }

    pub fn retry_now(self: &Rc<Self>) {
        self.library.local.retry();
        self.flush();
        self.tend();
    }

    fn flush(self: &Rc<Self>) {
        if self.library.has_pending() && !self.is_flushing.replace(true) {
            let keeper = self.clone();
            spawn_local(async move {
                // Only that part makes changes, so it is here.
                let _ = write_pending(keeper.clone()).await;
                keeper.is_flushing.set(false);
                keeper.tend();
            });
        }
    }
}

in_part! { menus, async fn refresh(keeper: Rc<Keeper>, keys: Vec<String>) -> () {
    keeper.library.refresh(Some(&keys)).await
}}

in_part! { menus, async fn write_pending(keeper: Rc<Keeper>) -> () {
    while keeper.library.has_pending() && keeper.library.flush().await.is_ok() {}
}}
