//! What a restore has really done.

use super::archive::{Entry, Place};
use super::{Refused, Settings};
use crate::engine::{Id, RecordError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub levels: usize,
    /// Levels that cannot be played yet.
    pub drawings: usize,
    pub decks: usize,
    pub lessons: usize,
    pub tournaments: usize,
    pub results: usize,
    pub classes: usize,
    /// Pupils whose work has come or has grown.
    pub works: usize,
    pub games: usize,
    /// Items that went into the bin, where they were.
    pub binned: usize,
    pub already_here: usize,
    /// Items that were here, and have taken a newer name or author.
    pub updated: usize,
    /// Items that are only in memory, because storage refused them.
    pub unsaved: usize,
    /// Records of a later release, which are kept as they are.
    pub newer: usize,
    pub missing: Missing,
    /// The file's items outside the bin, new or not.
    pub items: Vec<Id>,
    /// The file's settings, where they differ from those that were chosen here.
    pub offered_settings: Option<Settings>,
}

/// What a cut or damaged file no longer holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// The items whose names the file still knows.
    pub names: Vec<String>,
    /// Pictures and sounds.
    pub media: usize,
    pub others: usize,
}

impl Missing {
    pub fn count(&self) -> usize {
        self.names.len() + self.media + self.others
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        match entry.place {
            Place::Medium(_) => self.media += 1,
            _ if entry.name.is_empty() => self.others += 1,
            _ => self.names.push(entry.name.clone()),
        }
    }
}

/// Why a restore ended early. What it had stored by then stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Fault(RecordError),
    Full,
    Cancelled,
}

impl From<RecordError> for Stop {
    fn from(error: RecordError) -> Self {
        Self::Fault(error)
    }
}

impl From<Refused> for Stop {
    fn from(_: Refused) -> Self {
        Self::Full
    }
}
