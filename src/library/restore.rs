//! Reads a backup or a file of items, a few megabytes at a time.

use super::archive::{Entry, Index, Place};
use super::entry_reader::{Body, EntryReader};
use super::export::MEDIA_BEING_RESTORED;
use super::intake::Sameness;
use super::merging::Merging;
use super::{Binary, Database, Item, Library, OnProgress, Packing, Report, Stop, earlier};
use crate::formats::text::MEGABYTE;

const BATCH_BYTES: u64 = 2 * MEGABYTE as u64;
const BATCH_ENTRIES: usize = 100;

impl<D: Database> Library<D> {
    /// A damaged entry is counted and passed over. `untitled` names a drawing that has no name.
    pub async fn restore(
        &self,
        file: &D::Binary,
        packing: Packing,
        untitled: &str,
        on_progress: OnProgress<'_>,
    ) -> (Report, Result<(), Stop>) {
        let sameness = if packing.is_backup() {
            Sameness::ContentAndName
        } else {
            Sameness::Content
        };
        self.read_results(None).await;
        let mut merging = Merging::new(self, sameness);
        let ended = match packing {
            Packing::Backup | Packing::Selection | Packing::ForPupil => {
                self.read_archive(file, packing, &mut merging, on_progress)
                    .await
            }
            Packing::Earlier(earlier) => {
                earlier
                    .read(file, &mut merging, untitled, on_progress)
                    .await
            }
        };
        let report = merging.finish().await;
        self.local.remove(MEDIA_BEING_RESTORED);
        (report, ended)
    }

    async fn read_archive(
        &self,
        file: &D::Binary,
        packing: Packing,
        merging: &mut Merging<'_, D>,
        on_progress: OnProgress<'_>,
    ) -> Result<(), Stop> {
        let index = Index::read(file).await?;
        merging.report.missing.others += index.damaged;
        let media = index
            .entries
            .iter()
            .filter(|entry| matches!(entry.place, Place::Medium(_)));
        let media_ids: String = media.map(|entry| format!("{} ", entry.id)).collect();
        self.local
            .device
            .store
            .set(MEDIA_BEING_RESTORED, &media_ids);
        let records = index
            .entries
            .iter()
            .filter(|entry| matches!(entry.place, Place::Record(_)));
        let is_handout = packing == Packing::ForPupil && records.count() == 1;
        let mut reader = EntryReader::new(file, &index);
        let mut rest = &index.entries[..];
        while !rest.is_empty() {
            on_progress(reader.position, file.size())
                .then_some(())
                .ok_or(Stop::Cancelled)?;
            let mut photos = Vec::new();
            let mut texts = Vec::new();
            for entry in next_batch(&mut rest) {
                match reader.read(entry).await {
                    Some(Body::Medium(photo)) => photos.push(photo),
                    Some(Body::Text(text)) => texts.push((&entry.place, text)),
                    None => merging.report.missing.add(entry),
                }
            }
            merging.store(&photos).await?;
            for (place, text) in texts {
                match (place, Item::from_text(&text)) {
                    (Place::Record(_), Ok(item)) => match item.handout().filter(|_| is_handout) {
                        Some(handout) => merging.item(Item::of_handout(handout)),
                        None => merging.item(item),
                    },
                    (Place::Record(key), Err(_)) => {
                        self.keep_unread(key, text).await?;
                        merging.report.newer += 1;
                    }
                    (Place::Local(key), _) if packing.is_backup() => {
                        match earlier::items_in_local(&text) {
                            Some(items) => items.into_iter().for_each(|item| merging.item(item)),
                            None => merging.local(key.clone(), text),
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

/// Takes at least one entry.
fn next_batch<'a>(rest: &mut &'a [Entry]) -> &'a [Entry] {
    let mut count = 0;
    let mut size: u64 = 0;
    while count < rest.len().min(BATCH_ENTRIES) && size < BATCH_BYTES {
        size = size.saturating_add(rest[count].size);
        count += 1;
    }
    rest.split_off(..count).unwrap_or_default()
}
