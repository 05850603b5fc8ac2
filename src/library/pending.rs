//! A change on its way to the vault, and how it meets what another tab has written there.
//!
//! The vault answers late, and a page can close in between. So each change also goes at once into
//! a journal in local storage, which the next page to open carries out.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::item::key_of;
use super::{Item, Stamp};
use crate::engine::{Header, Id, RecordError};
use crate::formats::json;

pub(super) const JOURNAL_PREFIX: &str = "trojhra.journal.";
const JOURNAL: Header = Header { kind: "journal", version: 1 };

#[derive(Serialize, Deserialize)]
struct Entry {
    base: Option<Stamp>,
    item: String,
}

pub(super) struct Pending<Binary> {
    /// The stored version that the change started from.
    pub base: Option<Stamp>,
    pub item: Rc<Item>,
    pub text: String,
    /// Written with the item if they are missing, which also undoes another tab's collecting them.
    pub photos: Vec<(Id, Rc<Binary>)>,
}

impl<Binary> Pending<Binary> {
    pub fn journal_key(&self) -> String {
        format!("{JOURNAL_PREFIX}{}-{}", self.item.id, self.item.stamp.tab)
    }

    pub fn journal_text(&self) -> String {
        json::write(JOURNAL, &Entry { base: self.base, item: self.text.clone() })
    }

    pub fn from_journal(text: &str) -> Result<Self, RecordError> {
        let Entry { base, item: text } = json::read(JOURNAL, text)?;
        Ok(Self { base, item: Rc::new(Item::from_text(&text)?), text, photos: Vec::new() })
    }

    /// Applies the change to the stored records. Doing so twice changes nothing more.
    pub fn apply(&self, records: &mut BTreeMap<String, String>) {
        let (item, key) = (&self.item, key_of(self.item.id));
        match records.get(&key).map(|text| Item::from_text(text)) {
            Some(Ok(stored))
                if stored.stamp.tab == item.stamp.tab && stored.stamp >= item.stamp => {}
            Some(Ok(stored)) if self.follows(&stored) => _ = records.insert(key, self.text.clone()),
            None => _ = records.insert(key, self.text.clone()),
            Some(_) => {
                let id = Id::of(self.journal_key() + &item.content.fingerprint().to_string());
                let copy = Item { id, name: format!("{} 2", item.name), ..Item::clone(item) };
                records.insert(key_of(id), copy.to_text());
            }
        }
    }

    fn follows(&self, stored: &Item) -> bool {
        stored.stamp.tab == self.item.stamp.tab
            || Some(stored.stamp) == self.base
            || stored.content == self.item.content
    }
}
