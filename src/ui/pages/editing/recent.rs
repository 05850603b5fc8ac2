//! Open items outlive their page, so that undo survives a try and a job can still add to them.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::open_item::Parts;
use super::{Editable, OpenItem};

pub struct Recent<T: Editable> {
    /// The one that its editor has shown last, or is about to show.
    last: RefCell<Option<OpenItem<T>>>,
    /// Every one that something still works on.
    all: RefCell<Vec<Weak<Parts<T>>>>,
}

impl<T: Editable> Recent<T> {
    pub const fn new() -> Self {
        Self {
            last: RefCell::new(None),
            all: RefCell::new(Vec::new()),
        }
    }

    pub(super) fn add(&self, item: &OpenItem<T>) {
        let mut all = self.all.borrow_mut();
        all.retain(|other| other.strong_count() > 0);
        all.push(Rc::downgrade(&item.0));
    }

    pub(super) fn last(&self) -> Option<OpenItem<T>> {
        self.last.borrow().clone()
    }

    pub(super) fn set_last(&self, item: &OpenItem<T>) {
        self.last.replace(Some(item.clone()));
    }

    pub(super) fn all(&self) -> Vec<OpenItem<T>> {
        self.all
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .map(OpenItem)
            .collect()
    }
}
