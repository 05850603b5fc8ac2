//! Values that outlive the components which show them, and tell those components of each change.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// A reader is told of changes for as long as this lives.
pub type Subscription = Rc<dyn Fn()>;

#[derive(Default)]
struct ReaderList {
    changes: Cell<u32>,
    readers: RefCell<Vec<Weak<dyn Fn()>>>,
}

/// Those who want to know when something changes.
#[derive(Clone, Default)]
pub struct Readers(Rc<ReaderList>);

impl Readers {
    pub fn subscribe(&self, reader: impl Fn() + 'static) -> Subscription {
        let subscription: Subscription = Rc::new(reader);
        let mut readers = self.0.readers.borrow_mut();
        readers.retain(|reader| reader.strong_count() > 0);
        readers.push(Rc::downgrade(&subscription));
        subscription
    }

    pub fn notify(&self) {
        self.0.changes.set(self.changes().wrapping_add(1));
        let readers = self.0.readers.borrow().clone();
        readers
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|reader| reader());
    }

    fn changes(&self) -> u32 {
        self.0.changes.get()
    }
}

impl PartialEq for Readers {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Makes the component one of the readers.
#[hook]
pub fn use_subscription(readers: &Readers) {
    let drawn = readers.changes();
    let heard = use_state(|| drawn).setter();
    use_effect_with(readers.clone(), move |readers| {
        let source = readers.clone();
        let subscription = readers.subscribe(move || heard.set(source.changes()));
        // Another component's effect may have made a change since this one was drawn.
        if readers.changes() != drawn {
            subscription();
        }
        || drop(subscription)
    });
}

#[derive(Default)]
pub struct Store<T> {
    value: Rc<RefCell<T>>,
    readers: Readers,
}

impl<T> Store<T> {
    pub fn new(value: T) -> Self {
        Self {
            value: Rc::new(value.into()),
            readers: Readers::default(),
        }
    }

    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub fn set(&self, value: T) {
        self.update(|old| *old = value);
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.value.borrow_mut());
        self.readers.notify();
        result
    }

    pub fn subscribe(&self, reader: impl Fn() + 'static) -> Subscription {
        self.readers.subscribe(reader)
    }
}

impl<T: 'static> Store<Option<T>> {
    /// Holds `None` until the value is here. One that needs no waiting is here at once.
    pub fn awaiting(mut future: LocalBoxFuture<'static, T>) -> Self {
        let store = Self::new((&mut future).now_or_never());
        if store.get().is_none() {
            let waiting = store.clone();
            spawn_local(future.map(move |value| waiting.set(Some(value))));
        }
        store
    }
}

impl<T> Clone for Store<T> {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            readers: self.readers.clone(),
        }
    }
}

impl<T> PartialEq for Store<T> {
    fn eq(&self, other: &Self) -> bool {
        self.readers == other.readers
    }
}

/// The store's value. The component is drawn again whenever it changes.
#[hook]
pub fn use_store<'a, T>(store: &'a Store<T>) -> Ref<'a, T> {
    use_subscription(&store.readers);
    store.get()
}
