//! The `.trojhra` file of a backup or of chosen items: a header, an index, then each entry's bytes.
//!
//! Pictures are stored once and as they are, and a reader needs only one entry in memory at a time.

use serde::{Deserialize, Serialize};

use super::Binary;
use crate::engine::{Header, Id, RecordError};
use crate::formats::text::MEGABYTE;

pub(super) const BACKUP: Header = Header { kind: "backup", version: 2 };
pub(super) const SELECTION: Header = Header { kind: "items", version: 1 };
/// For the index and for each entry. The largest deck is a tenth of it.
pub const MAX_ENTRY_MEGABYTES: usize = 32;
/// Holds the header and the index's length.
pub(super) const HEAD_BYTES: u64 = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Place {
    /// A picture of this media type.
    Medium(String),
    /// An item, or a record of the vault that was not understood, under this key.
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
}

pub(super) struct Archive<B> {
    index: Vec<Entry>,
    bodies: Vec<B>,
}

impl<B: Binary> Archive<B> {
    pub fn new() -> Self {
        Self { index: Vec::new(), bodies: Vec::new() }
    }

    pub fn add_medium(&mut self, id: Id, body: B) {
        self.index.push(Entry { place: Place::Medium(body.media_type()), id, size: body.size() });
        self.bodies.push(body);
    }

    pub fn add_text(&mut self, place: Place, text: &str) {
        self.index.push(Entry { place, id: Id::of(text), size: text.len() as u64 });
        self.bodies.push(B::new(text.as_bytes(), ""));
    }

    pub fn finish(mut self, header: Header) -> B {
        let index = serde_json::to_string(&self.index).expect("an index has only string keys");
        self.bodies.insert(0, B::new(format!("{header}\n{}\n{index}", index.len()).as_bytes(), ""));
        B::join(&self.bodies)
    }
}

/// The entries, and where the first one starts.
pub(super) async fn read_index(file: &impl Binary) -> Result<(Vec<Entry>, u64), RecordError> {
    const MOST: u64 = (MAX_ENTRY_MEGABYTES * MEGABYTE) as u64;
    let head = file.read(0..HEAD_BYTES).await.unwrap_or_default();
    let [header, length, _] = head.splitn(3, |&byte| byte == b'\n').collect::<Vec<_>>()[..] else {
        return Err(RecordError::CutOff);
    };
    let start = (header.len() + length.len() + 2) as u64;
    let length = str::from_utf8(length).ok().and_then(|digits| digits.parse::<u64>().ok());
    let length = length.ok_or(RecordError::Damaged { line: 2 })?;
    if length > MOST {
        return Err(RecordError::Expands);
    }
    let index = file.read(start..start + length).await.filter(|index| index.len() as u64 == length);
    let entries: Vec<Entry> = serde_json::from_slice(&index.ok_or(RecordError::CutOff)?)
        .map_err(|_| RecordError::Damaged { line: 3 })?;
    if entries.iter().any(|entry| entry.size > MOST) {
        Err(RecordError::Expands)
    } else if start + length + entries.iter().map(|entry| entry.size).sum::<u64>() > file.size() {
        Err(RecordError::CutOff)
    } else {
        Ok((entries, start + length))
    }
}
