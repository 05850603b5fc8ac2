//! The `.trojhra` files that the app writes.

use super::Backup;
use crate::engine::{Record, RecordError, Stored, Writer};
use crate::formats::text::{self, TextError};
use crate::profile::DeckFile;

/// A link in a file, for when the link is too long or the app has no web address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// The route and query, from `#` on.
    pub address: String,
}

impl Stored for SharedGame {
    const KIND: &'static str = "game";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        out.line("address", &[&self.address]);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let line = record.one("address")?;
        let address = line.text(0)?.trim();
        address.starts_with("#/").then(|| Self { address: address.into() }).ok_or(line.damaged())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnFileError {
    Text(TextError),
    Record(RecordError),
}

#[derive(Debug, PartialEq, Eq)]
pub enum OwnFile {
    Backup(Backup),
    Deck(DeckFile),
    Game(SharedGame),
}

impl OwnFile {
    pub const EXTENSION: &'static str = "trojhra";
    pub const MAX_MEGABYTES: usize = 200;

    /// Whether a file that starts with these bytes claims to be one of ours.
    pub fn starts(head: &[u8]) -> bool {
        let first_line = head
            .split(|&byte| byte == b'\n' || byte == b'\r')
            .find(|line| line.len() > 4)
            .unwrap_or(head);
        let letters: String = first_line
            .iter()
            .filter(|byte| (b' '..=b'~').contains(byte))
            .map(|&byte| char::from(byte))
            .collect();
        Record::kind_of(&letters).is_some()
    }

    /// # Errors
    /// When the file is not a whole backup, deck or shared game.
    pub fn read(bytes: &[u8]) -> Result<Self, OwnFileError> {
        let text = text::decode(bytes, Self::MAX_MEGABYTES).map_err(OwnFileError::Text)?;
        match Record::kind_of(&text) {
            Some(Backup::KIND) => Backup::from_text(&text).map(Self::Backup),
            Some(DeckFile::KIND) => DeckFile::from_text(&text).map(Self::Deck),
            _ => SharedGame::from_text(&text).map(Self::Game),
        }
        .map_err(OwnFileError::Record)
    }
}
