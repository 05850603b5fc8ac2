//! What a route says about its page.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Id;
use crate::formats::query::Query;
use crate::library::{Kind, Order, TaskName};

/// A level, a task or a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Item(Id),
    /// One that comes with the app or lies on its site, by name.
    BuiltIn(String),
}

impl From<&str> for Subject {
    fn from(name: &str) -> Self {
        name.parse()
            .map_or_else(|_| Self::BuiltIn(name.into()), Self::Item)
    }
}

impl From<Id> for Subject {
    fn from(id: Id) -> Self {
        Self::Item(id)
    }
}

impl From<Subject> for TaskName {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Item(id) => Self::Item(id),
            Subject::BuiltIn(name) => Self::File(name),
        }
    }
}

impl From<TaskName> for Subject {
    fn from(name: TaskName) -> Self {
        match name {
            TaskName::Item(id) => Self::Item(id),
            TaskName::File(name) => Self::BuiltIn(name),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(id) => id.fmt(out),
            Self::BuiltIn(name) => out.write_str(name),
        }
    }
}

/// Which game a game's page opens. Once that has begun and is saved, the address says `Saved`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Saved,
    /// By the game's own parameters or a shared link, with defaults for the rest.
    Asked(Query),
    /// Another level or deck, with the players and settings of the game before.
    Picked(Subject),
    /// The editor's level, with a way back to it.
    Tried(Subject),
    /// A saved game that another has pushed aside.
    Earlier(Id),
    /// An ordinary game with the defaults.
    New,
}

/// What a print page prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[strum(serialize = "mozaika")]
    Mosaic,
    #[strum(serialize = "trojuholnik")]
    Triangle,
    Pexeso,
    Lesson,
}

/// Who is doing a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Nobody yet, at the lesson with this key.
    Empty(Id),
    /// By the id of the pupil's work, which knows its lesson.
    Pupil(Id),
    /// The teacher, at this item of her library.
    Preview(Id),
}

/// Which items the library shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub search: String,
    /// `None` for every kind.
    pub kind: Option<Kind>,
    pub order: Order,
}

impl From<Kind> for Filter {
    fn from(kind: Kind) -> Self {
        Self {
            kind: Some(kind),
            ..Self::default()
        }
    }
}

/// The levels on a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wall {
    Levels(Vec<Id>),
    /// What pupils have drawn in the lesson with this key.
    Drawings(Id),
}
