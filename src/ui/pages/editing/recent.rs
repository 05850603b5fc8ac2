//! Open items outlive their page, so that undo survives a try and a job can still add to them.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

thread_local! {
    /// For each editor, the one that it has shown last or is about to show.
    static LAST: RefCell<Vec<Rc<dyn Any>>> = const { RefCell::new(Vec::new()) };
    /// Every one that something still works on.
    static ALL: RefCell<Vec<Weak<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn add<T: Any>(item: &Rc<T>) {
    ALL.with_borrow_mut(|all| {
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(item) as Weak<dyn Any>);
    });
}

pub(super) fn all<T: Any>() -> Vec<Rc<T>> {
    ALL.with_borrow(|all| {
        all.iter()
            .filter_map(|item| item.upgrade()?.downcast().ok())
            .collect()
    })
}

pub(super) fn last<T: Any>() -> Option<Rc<T>> {
    LAST.with_borrow(|last| last.iter().find_map(|item| item.clone().downcast().ok()))
}

pub(super) fn set_last<T: Any>(item: &Rc<T>) {
    let mut last = LAST.take();
    last.retain(|other| !other.is::<T>());
    last.push(item.clone());
    LAST.set(last);
}
