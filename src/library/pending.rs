//! A change on its way to the database, and how it meets what another tab has written there.
//!
//! The database answers late, and a page can close in between. So each change also goes at once
//! into a journal in local storage, which the next page to open carries out.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Content, Item, Stamp};
use crate::classroom::tournament::Tournament;
use crate::engine::{Header, Id, RecordError};
use crate::formats::json;

pub(super) const JOURNAL_PREFIX: &str = "trojhra.journal.";
const JOURNAL: Header = Header {
    kind: "journal",
    version: 1,
};

#[derive(Serialize, Deserialize)]
struct Entry {
    base: Option<Stamp>,
    item: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tournament_before: Option<Rc<Tournament>>,
}

pub(super) struct Pending<Binary> {
    /// The stored version that the change started from.
    pub base: Option<Stamp>,
    pub item: Rc<Item>,
    pub text: String,
    /// Written with the item if they are missing, which also undoes another tab's collecting them.
    pub photos: Vec<(Id, Rc<Binary>)>,
    /// What a tournament was like before the change, which is all that merging it needs.
    pub tournament_before: RefCell<Option<Rc<Tournament>>>,
    /// Whether the change would outlive the tab.
    pub is_journaled: Cell<bool>,
}

impl<Binary> Pending<Binary> {
    pub fn journal_key(&self) -> String {
        format!("{JOURNAL_PREFIX}{}-{}", self.item.id, self.item.stamp.tab)
    }

    pub fn journal_text(&self) -> String {
        let tournament_before = self.tournament_before.borrow().clone();
        json::write(
            JOURNAL,
            &Entry {
                base: self.base,
                item: self.text.clone(),
                tournament_before,
            },
        )
    }

    pub fn from_journal(text: &str) -> Result<Self, RecordError> {
        let entry: Entry = json::read(JOURNAL, text)?;
        Ok(Self {
            base: entry.base,
            item: Rc::new(Item::from_text(&entry.item)?),
            text: entry.item,
            photos: Vec::new(),
            tournament_before: entry.tournament_before.into(),
            is_journaled: Cell::new(true),
        })
    }

    /// Applies the change to the stored records. Doing so twice changes nothing more.
    pub fn apply(&self, records: &mut BTreeMap<String, String>) {
        let key = self.item.key();
        let text = match records.get(&key).map(|text| Item::from_text(text)) {
            // A pupil's name that was deleted must not come back from a tab that was left open.
            None if self.base.is_some()
                && matches!(self.item.content, Content::Work(_) | Content::Class(_)) =>
            {
                return;
            }
            None => Some(self.text.clone()),
            Some(Ok(stored)) if self.is_in(&stored) => return,
            Some(Ok(stored)) => self.merged_with(&stored),
            Some(Err(_)) => None,
        };
        match text {
            Some(text) => records.insert(key, text),
            None => {
                let copy = self.as_copy();
                records.insert(copy.key(), copy.to_text())
            }
        };
    }

    fn is_in(&self, stored: &Item) -> bool {
        stored.stamp.tab == self.item.stamp.tab && stored.stamp >= self.item.stamp
    }

    /// The record that holds both this change and the stored one, if there can be one.
    fn merged_with(&self, stored: &Item) -> Option<String> {
        if let Some(merged) = self.item.merged_with(stored) {
            return Some(merged.to_text());
        }
        let before = self.tournament_before.borrow();
        match (before.as_ref(), self.item.tournament(), stored.tournament()) {
            (Some(before), Some(after), Some(theirs)) if theirs != before && theirs != after => {
                let content = Content::Tournament(Rc::new(theirs.with_changes(before, after)?));
                Some(
                    Item {
                        content,
                        ..Item::clone(&self.item)
                    }
                    .to_text(),
                )
            }
            _ => self.follows(stored).then(|| self.text.clone()),
        }
    }

    fn as_copy(&self) -> Item {
        let id = Id::of(self.journal_key() + &self.item.content.fingerprint().to_string());
        Item {
            id,
            name: format!("{} 2", self.item.name),
            ..Item::clone(&self.item)
        }
    }

    fn follows(&self, stored: &Item) -> bool {
        stored.stamp.tab == self.item.stamp.tab
            || Some(stored.stamp) == self.base
            || stored.content == self.item.content
    }
}
