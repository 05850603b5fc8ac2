//! The backups and deck files of version 1.

use super::file_lines::{FileLines, MAX_DECK_BYTES};
use super::records;
use crate::engine::{Header, Line, RecordError};
use crate::library::merging::Merging;
use crate::library::{Binary, Database, Item, OnProgress, Progress, Settings, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlierFile {
    Backup,
    Deck,
}

impl EarlierFile {
    pub(in crate::library) fn of(header: Header) -> Option<Self> {
        match (header.kind, header.version) {
            ("backup", 1) => Some(Self::Backup),
            ("deck", 1) => Some(Self::Deck),
            _ => None,
        }
    }

    pub(in crate::library) fn is_backup(self) -> bool {
        self == Self::Backup
    }

    /// `untitled` names a drawing that has no name.
    pub(in crate::library) async fn read<D: Database>(
        self,
        file: &D::Binary,
        merging: &mut Merging<'_, D>,
        untitled: &str,
        on_progress: OnProgress<'_>,
    ) -> Result<(), Stop> {
        match self {
            Self::Backup => read_backup(file, merging, untitled, on_progress).await,
            Self::Deck => read_deck(file, merging).await,
        }
    }
}

async fn read_backup<D: Database>(
    file: &D::Binary,
    merging: &mut Merging<'_, D>,
    untitled: &str,
    on_progress: OnProgress<'_>,
) -> Result<(), Stop> {
    let mut lines = FileLines::new(file);
    loop {
        on_progress(lines.position, file.size())
            .then_some(())
            .ok_or(Stop::Cancelled)?;
        let text = lines.next().await?.ok_or(RecordError::CutOff)?;
        let line = Line::parse(lines.number, text.trim_end(), 8)?;
        drop(text);
        let text = line.text(0).unwrap_or_default();
        match line.key() {
            "end" => return Ok(()),
            "settings" => merging.local(Settings::KEY.into(), text.into()),
            "progress" => merging.local(Progress::KEY.into(), text.into()),
            "level" => match records::level(text) {
                Ok(item) => merging.item(item),
                Err(_) => merging.report.missing.others += 1,
            },
            "draft" => match records::draft(text, untitled) {
                Ok(Some(draft)) if !merging.library.has_content(&draft.content) => {
                    merging.item(draft)
                }
                Ok(Some(_)) => merging.report.already_here += 1,
                Ok(None) => {}
                Err(_) => merging.report.missing.others += 1,
            },
            "deck" => match records::deck(text) {
                Ok((item, photos)) => {
                    merging.store(&photos).await?;
                    merging.item(item);
                }
                Err(_) => merging.report.missing.others += 1,
            },
            _ => {}
        }
    }
}

async fn read_deck<D: Database>(
    file: &D::Binary,
    merging: &mut Merging<'_, D>,
) -> Result<(), Stop> {
    if file.size() > MAX_DECK_BYTES as u64 {
        return Err(RecordError::Expands.into());
    }
    let mut lines = FileLines::new(file);
    let mut text = String::new();
    while let Some(line) = lines.next().await? {
        text += line.trim_start_matches('\u{feff}');
    }
    let (item, photos) = records::deck(&text)?;
    merging.store(&photos).await?;
    merging.item(Item {
        binned: false,
        ..item
    });
    Ok(())
}
