//! A value that outlives the components which show it.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use yew::prelude::*;

#[derive(Default)]
struct Inner<T> {
    value: RefCell<T>,
    listeners: RefCell<Vec<Weak<dyn Fn()>>>,
}

#[derive(Default)]
pub struct Shared<T>(Rc<Inner<T>>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(Inner { value: value.into(), listeners: RefCell::default() }))
    }

    pub fn get(&self) -> Ref<'_, T> {
        self.0.value.borrow()
    }

    pub fn set(&self, value: T) {
        self.update(|old| *old = value);
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.0.value.borrow_mut());
        self.0.listeners.borrow_mut().retain(|listener| listener.strong_count() > 0);
        let listeners = self.0.listeners.borrow().clone();
        listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener());
        result
    }

    /// Listens for as long as the result lives.
    pub fn listen(&self, listener: impl Fn() + 'static) -> Rc<dyn Fn()> {
        let listener: Rc<dyn Fn()> = Rc::new(listener);
        self.0.listeners.borrow_mut().push(Rc::downgrade(&listener));
        listener
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Draws the component again whenever the value changes.
#[hook]
pub fn use_shared<T: 'static>(shared: &Shared<T>) {
    let redraw = use_force_update();
    use_memo(shared.clone(), |shared| shared.listen(move || redraw.force_update()));
}
