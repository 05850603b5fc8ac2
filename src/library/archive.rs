//! The `.trojhra` file of a backup or of chosen items: a header, an index, then each entry's bytes.
//!
//! Pictures are stored once and as they are, and a reader needs only one entry in memory at a time.

use serde::{Deserialize, Serialize};

use super::Binary;
use crate::engine::{Header, Id, RecordError};
use crate::formats::text::MEGABYTE;

pub(super) const BACKUP: Header = Header {
    kind: "backup",
    version: 2,
};
pub(super) const SELECTION: Header = Header {
    kind: "items",
    version: 1,
};
/// Holds the header and the index's length.
pub(super) const HEAD_BYTES: u64 = 256;
/// Room for 200,000 entries.
const MOST_INDEX_BYTES: u64 = 32 * MEGABYTE as u64;
/// Enough to tell which item is missing.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Place {
    /// A picture or a sound of this media type.
    Medium(String),
    /// An item, or a record of the database that was not understood, under this key.
    Record(String),
    /// A key of local storage.
    Local(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub place: Place,
    /// A picture's id, or else the hash of the bytes.
    pub id: Id,
    pub size: u64,
    /// An item's name, so that a damaged file can say what it has lost.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

pub(super) struct Archive<B> {
    entries: Vec<(Entry, B)>,
}

impl<B: Binary> Archive<B> {
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
        }
    }

    pub fn add_medium(&mut self, id: Id, body: B) {
        let place = Place::Medium(body.media_type());
        self.entries.push((
            Entry {
                place,
                id,
                size: body.size(),
                name: String::new(),
            },
            body,
        ));
    }

    pub fn add_text(&mut self, place: Place, name: &str, text: &str) {
        let name = name.chars().take(LONGEST_NAME).collect();
        let entry = Entry {
            place,
            id: Id::of(text),
            size: text.len() as u64,
            name,
        };
        self.entries.push((entry, B::new(text.as_bytes(), "")));
    }

    pub fn remove(&mut self, ids: &[Id]) {
        self.entries.retain(|(entry, _)| !ids.contains(&entry.id));
    }

    pub fn to_file(&self, header: Header) -> B {
        let index: Vec<&Entry> = self.entries.iter().map(|(entry, _)| entry).collect();
        let index = serde_json::to_string(&index).expect("an index has only string keys");
        let head = format!("{header}\n{}\n{index}", index.len());
        let mut parts = vec![B::new(head.as_bytes(), "")];
        parts.extend(self.entries.iter().map(|(_, body)| body.clone()));
        B::join(&parts)
    }
}

pub(super) struct Index {
    pub entries: Vec<Entry>,
    /// How many more entries it had, which can no longer be read.
    pub damaged: usize,
    /// No entry's bytes lie before this position.
    pub start: u64,
}

impl Index {
    pub async fn read(file: &impl Binary) -> Result<Self, RecordError> {
        let head = file.read(0..HEAD_BYTES).await.unwrap_or_default();
        let lines: Vec<&[u8]> = head.splitn(3, |&byte| byte == b'\n').collect();
        let [header, length, _] = lines[..] else {
            return Err(RecordError::CutOff);
        };
        let start = (header.len() + length.len() + 2) as u64;
        let length = str::from_utf8(length)
            .ok()
            .and_then(|digits| digits.parse::<u64>().ok());
        let length = length.ok_or(RecordError::Damaged { line: 2 })?;
        if length > MOST_INDEX_BYTES {
            return Err(RecordError::Expands);
        }
        let json = file.read(start..start + length).await.unwrap_or_default();
        if json.len() as u64 != length {
            return Err(RecordError::CutOff);
        }
        match serde_json::from_slice(&json) {
            Ok(entries) => Ok(Self {
                entries,
                damaged: 0,
                start: start + length,
            }),
            Err(_) => Self::read_each_entry(&String::from_utf8_lossy(&json), start),
        }
    }

    /// A damaged index may have lost bytes, so the first entry is looked for from its start on.
    fn read_each_entry(json: &str, start: u64) -> Result<Self, RecordError> {
        let read = |(at, _)| {
            serde_json::Deserializer::from_str(&json[at..])
                .into_iter()
                .next()?
                .ok()
        };
        let entries: Vec<Entry> = json.match_indices("{\"place\"").filter_map(read).collect();
        if entries.is_empty() {
            return Err(RecordError::Damaged { line: 3 });
        }
        let damaged = json
            .matches("\"size\"")
            .count()
            .saturating_sub(entries.len())
            .max(1);
        Ok(Self {
            entries,
            damaged,
            start,
        })
    }
}
