//! Writes a backup, or chosen items for a colleague.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::archive::{Archive, BACKUP, Index, Place, SELECTION};
use super::entry_reader::EntryReader;
use super::item::Content;
use super::pending::{JOURNAL_PREFIX, Pending};
use super::{Binary, Database, Item, Library};
use crate::classroom::Lesson;
use crate::engine::{Header, Id};

/// Hears how much is done of how much, and answers whether to go on.
pub type OnProgress<'a> = &'a dyn Fn(u64, u64) -> bool;

/// While a restore runs, this names its pictures, so that no tab collects them ahead of their
/// decks.
pub(super) const MEDIA_BEING_RESTORED: &str = "trojhra.restoring";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    Cancelled,
    /// The file did not read back as it was written.
    Spoilt,
}

pub struct Export<Binary> {
    pub file: Binary,
    /// Pictures that the items show but this device does not have.
    pub missing_photos: usize,
}

impl<D: Database> Library<D> {
    /// Everything: items, the bin, saves, settings, what is not saved yet and what is not
    /// understood.
    ///
    /// # Errors
    /// When it is cancelled, or the file comes out wrong.
    pub async fn backup(
        &self,
        on_progress: OnProgress<'_>,
    ) -> Result<Export<D::Binary>, ExportError> {
        self.refresh(None).await;
        self.read_results(None).await;
        let unread: Vec<String> = self.state.borrow().unread.iter().cloned().collect();
        let unread = self.database.records(&unread).await.unwrap_or_default();
        let mut texts: Vec<_> = unread
            .into_iter()
            .map(|(key, text)| (Place::Record(key), text))
            .collect();
        for key in self
            .local
            .keys()
            .into_iter()
            .filter(|key| key != MEDIA_BEING_RESTORED)
        {
            let text = self.local.get(&key).unwrap_or_default();
            // What the journal holds is among the items already.
            if !key.starts_with(JOURNAL_PREFIX)
                || Pending::<D::Binary>::from_journal(&text).is_err()
            {
                texts.push((Place::Local(key), text));
            }
        }
        self.export(
            BACKUP,
            self.items().iter().map(|item| Item::clone(item)).collect(),
            texts,
            on_progress,
        )
        .await
    }

    /// # Errors
    /// When it is cancelled, or the file comes out wrong.
    pub async fn export_items(
        &self,
        mut items: Vec<Item>,
        on_progress: OnProgress<'_>,
    ) -> Result<Export<D::Binary>, ExportError> {
        for item in &mut items {
            item.binned = false;
            // Its unused columns may hold what is not meant for others.
            item.list = None;
            item.class = None;
            if let Content::Lesson(lesson) = &mut item.content {
                let sent = self
                    .hand_out(item.id)
                    .map_or_else(|| lesson.for_pupils(), |handout| handout.lesson);
                // A colleague gets neither the pupils' names nor the form that they hand in to.
                *lesson = Rc::new(Lesson {
                    names: Vec::new(),
                    form: None,
                    ..sent
                });
            }
        }
        self.export(SELECTION, items, Vec::new(), on_progress).await
    }

    async fn export(
        &self,
        header: Header<'_>,
        items: Vec<Item>,
        others: Vec<(Place, String)>,
        on_progress: OnProgress<'_>,
    ) -> Result<Export<D::Binary>, ExportError> {
        let shown: BTreeSet<Id> = items
            .iter()
            .flat_map(|item| item.content.media_ids())
            .collect();
        let mut wanted = shown.clone();
        wanted.extend(others.iter().flat_map(|(_, text)| Id::all_in(text)));
        let mut archive = Archive::new();
        let mut missing = Vec::new();
        for (done, &id) in (0..).zip(&wanted) {
            // Collecting is the first half of the work, and checking is the second.
            on_progress(done, 2 * wanted.len() as u64)
                .then_some(())
                .ok_or(ExportError::Cancelled)?;
            let stored = self.database.medium(id).await.ok().flatten();
            match stored.or_else(|| self.photo_in_memory(id).as_deref().cloned()) {
                Some(body) => archive.add_medium(id, body),
                None => missing.push(id),
            }
        }
        for item in &items {
            archive.add_text(Place::Record(item.key()), &item.name, &item.to_text());
        }
        for (place, text) in others {
            archive.add_text(place, "", &text);
        }

        let mut file = archive.to_file(header);
        let damaged = damaged_media(&file, on_progress).await?;
        if !damaged.is_empty() {
            archive.remove(&damaged);
            file = archive.to_file(header);
            if !damaged_media(&file, on_progress).await?.is_empty() {
                return Err(ExportError::Spoilt);
            }
        }
        let missing_photos = missing
            .iter()
            .chain(&damaged)
            .filter(|id| shown.contains(id))
            .count();
        Ok(Export {
            file,
            missing_photos,
        })
    }
}

/// Reads the file as a restore would.
/// A picture may have been damaged in storage, but a text cannot.
async fn damaged_media(
    file: &impl Binary,
    on_progress: OnProgress<'_>,
) -> Result<Vec<Id>, ExportError> {
    let index = Index::read(file)
        .await
        .ok()
        .filter(|index| index.damaged == 0);
    let index = index.ok_or(ExportError::Spoilt)?;
    let mut reader = EntryReader::new(file, &index);
    let mut damaged = Vec::new();
    for entry in &index.entries {
        if !on_progress(file.size() + reader.position, 2 * file.size()) {
            return Err(ExportError::Cancelled);
        }
        match (reader.read(entry).await, &entry.place) {
            (Some(_), _) => {}
            (None, Place::Medium(_)) => damaged.push(entry.id),
            (None, _) => return Err(ExportError::Spoilt),
        }
    }
    Ok(damaged)
}
