//! The kinds of file that are zip archives.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::shared_strings::Scripts;
use super::{document, h5p, workbook};
use crate::engine::Language;
use crate::formats::text::MEGABYTE;
use crate::import::contents::{Contents, FileError, Foreign, MAX_EXPANDED_MEGABYTES};

const MOST_BYTES: u64 = (MAX_EXPANDED_MEGABYTES * MEGABYTE) as u64;

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// What may still be unpacked, whatever sizes the archive has claimed.
    allowance: u64,
}

impl<'a> Archive<'a> {
    fn new(bytes: &'a [u8]) -> Result<Self, FileError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
        let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_raw(index).ok()?.size()));
        if sizes.fold(0, u64::saturating_add) > MOST_BYTES {
            return Err(FileError::Expands);
        }
        Ok(Self {
            zip,
            allowance: MOST_BYTES,
        })
    }

    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// The name of a Word document's main part.
    fn word_document(&mut self) -> Option<String> {
        let relations = self.read("_rels/.rels").unwrap_or_default();
        let names = [
            document::main_part(&relations),
            Some("word/document.xml".into()),
        ];
        names
            .into_iter()
            .flatten()
            .find(|name| name.starts_with("word/") && self.has(name))
    }

    fn read(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        let entry = self.zip.by_name(name).map_err(|_| FileError::Damaged)?;
        entry
            .take(self.allowance + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| FileError::Damaged)?;
        self.allowance = self
            .allowance
            .checked_sub(bytes.len() as u64)
            .ok_or(FileError::Expands)?;
        Ok(bytes)
    }
}

pub(super) fn open(bytes: &[u8], language: Language) -> Result<Contents, FileError> {
    let mut archive = Archive::new(bytes)?;
    let foreign = [
        ("collection.anki2", Foreign::AnkiPackage),
        ("collection.anki21", Foreign::AnkiPackage),
        ("collection.anki21b", Foreign::AnkiPackage),
        ("ppt/presentation.xml", Foreign::Slides),
        ("xl/workbook.bin", Foreign::BinaryWorkbook),
        ("Index/Document.iwa", Foreign::Apple),
        ("Index.zip", Foreign::Apple),
        ("encrypted-package", Foreign::Locked),
    ];
    if let Some((_, kind)) = foreign.into_iter().find(|(name, _)| archive.has(name)) {
        Err(kind.into())
    } else if archive.has("xl/workbook.xml") {
        let has_pictures = archive
            .zip
            .file_names()
            .any(|name| name.is_ok_and(|name| name.starts_with("xl/media/")));
        let scripts = Scripts::of(&archive.read("xl/sharedStrings.xml").unwrap_or_default());
        workbook::open_xlsx(bytes, language, has_pictures, &scripts)
    } else if let Some(part) = archive.word_document() {
        document::open(&archive.read(&part)?)
    } else if archive.has("content.xml") {
        let manifest = archive.read("META-INF/manifest.xml").unwrap_or_default();
        if String::from_utf8_lossy(&manifest).contains("encryption-data") {
            return Err(Foreign::Locked.into());
        }
        document::open(&archive.read("content.xml")?)
    } else if archive.has("h5p.json") {
        let content = archive.read("content/content.json")?;
        h5p::open(&content, &mut |path| {
            archive.read(&format!("content/{path}"))
        })
    } else {
        Err(Foreign::Archive.into())
    }
}
