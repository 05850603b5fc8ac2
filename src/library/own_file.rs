//! Tells the kinds of `.trojhra` file apart.

use super::Binary;
use super::archive::{BACKUP, HEAD_BYTES, SELECTION};
use super::earlier::EarlierFile;
use crate::engine::{Header, Record, RecordError, Stored, Writer};
use crate::formats::text::MEGABYTE;

pub const EXTENSION: &str = "trojhra";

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
        address
            .starts_with("#/")
            .then(|| Self {
                address: address.into(),
            })
            .ok_or(line.damaged())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnFile {
    Game(SharedGame),
    /// What the library can restore.
    Things(Packing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Backup,
    Selection,
    /// Chosen items that a pupil has opened. A lesson alone is received, and not taken.
    ForPupil,
    Earlier(EarlierFile),
}

impl Packing {
    pub fn is_backup(self) -> bool {
        match self {
            Self::Backup => true,
            Self::Selection | Self::ForPupil => false,
            Self::Earlier(earlier) => earlier.is_backup(),
        }
    }
}

impl OwnFile {
    /// Goes by the first line alone, except that a shared game is read whole.
    ///
    /// # Errors
    /// [`RecordError::Foreign`] when the app did not write the file.
    pub async fn of(file: &impl Binary) -> Result<Self, RecordError> {
        let head = text_of(file, HEAD_BYTES).await?;
        let header = Header::of(&head).ok_or(RecordError::Foreign)?;
        if let Some(earlier) = EarlierFile::of(header) {
            return Ok(Self::Things(Packing::Earlier(earlier)));
        }
        match header.kind {
            _ if header == BACKUP => Ok(Self::Things(Packing::Backup)),
            _ if header == SELECTION => Ok(Self::Things(Packing::Selection)),
            SharedGame::KIND => {
                let text = text_of(file, 8 * MEGABYTE as u64).await?;
                SharedGame::from_text(&text).map(Self::Game)
            }
            "backup" | "items" | "deck" => Err(RecordError::Newer),
            _ => Err(RecordError::Foreign),
        }
    }
}

async fn text_of(file: &impl Binary, most_bytes: u64) -> Result<String, RecordError> {
    let bytes = file.read(0..most_bytes).await.ok_or(RecordError::Foreign)?;
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .into())
}
