use yew::Callback;

use crate::i18n::{Message, Text};

/// A folder of bad files must not push the game off the screen.
const MOST_ERRORS: usize = 20;

#[derive(Clone, PartialEq)]
pub struct Action {
    pub label: Text,
    pub testid: &'static str,
    pub act: Callback<()>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Note {
    pub sentences: Vec<Message>,
    pub action: Option<Action>,
}

/// Messages that outlive a page's own state.
#[derive(Default)]
pub struct Notices {
    pub errors: Vec<Message>,
    pub note: Option<Note>,
}

impl Notices {
    pub fn add_error(&mut self, error: Message) {
        if self.errors.len() < MOST_ERRORS && !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    /// A note speaks of the screen that it came on, unless it offers something.
    pub fn drop_remark(&mut self) {
        self.note.take_if(|note| note.action.is_none());
    }

    pub fn is_empty(&self) -> bool {
        self.errors.is_empty() && self.note.is_none()
    }
}
