//! In a long deck a key's work waits for a pause, because reading and saving it all would lag.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;

const PAUSE_MS: u32 = 600;

struct Waiting<Field> {
    field: Field,
    work: Box<dyn FnOnce()>,
    _timer: Timeout,
}

pub struct Typing<Field>(Rc<RefCell<Option<Waiting<Field>>>>);

impl<Field: PartialEq + 'static> Typing<Field> {
    pub fn new() -> Self {
        Self(Rc::default())
    }

    /// The work takes the place of any that waits for the same field.
    pub fn put_off(&self, field: Field, work: Box<dyn FnOnce()>) {
        self.0
            .borrow_mut()
            .take_if(|waiting| waiting.field == field);
        self.finish();
        let typing = Self(self.0.clone());
        let _timer = Timeout::new(PAUSE_MS, move || typing.finish());
        self.0.replace(Some(Waiting {
            field,
            work,
            _timer,
        }));
    }

    pub fn finish(&self) {
        if let Some(waiting) = self.0.take() {
            (waiting.work)();
        }
    }
}
