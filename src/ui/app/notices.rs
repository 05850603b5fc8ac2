use yew::Callback;

use crate::engine::Id;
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

/// From the best to the worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FileOutcome {
    #[default]
    Ok,
    Doubt,
    Faulty,
}

/// What became of one file of several that were opened together.
#[derive(Clone, Default, PartialEq)]
pub struct FileRow {
    pub name: String,
    pub outcome: FileOutcome,
    /// One for each thing in the file.
    pub notes: Vec<Note>,
}

/// Messages that outlive a page's own state.
#[derive(Default)]
pub struct Notices {
    pub errors: Vec<Message>,
    pub note: Option<Note>,
    pub files: Vec<FileRow>,
    /// The levels that were opened together, which the library shows as a wall.
    pub levels: Vec<Id>,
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

    /// For an offer that has been taken.
    pub fn drop_action(&mut self, testid: &str) {
        let of_files = self.files.iter_mut().flat_map(|row| &mut row.notes);
        for note in self.note.iter_mut().chain(of_files) {
            note.action.take_if(|action| action.testid == testid);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.errors.is_empty() && self.note.is_none() && self.files.is_empty()
    }
}
