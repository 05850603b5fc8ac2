//! Writes a backup, or chosen items for a colleague.

use std::collections::BTreeSet;

use super::archive::{Archive, BACKUP, Place, SELECTION};
use super::item::key_of;
use super::pending::{JOURNAL_PREFIX, Pending};
use super::{Item, Library, Vault};
use crate::engine::{Header, Id};

/// Hears how much is done of how much, and answers whether to go on.
pub type Meter<'a> = &'a dyn Fn(u64, u64) -> bool;

/// While a restore runs, this names its pictures, so that no tab collects them ahead of their decks.
pub(super) const LEASE: &str = "trojhra.restoring";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

pub struct Export<Binary> {
    pub file: Binary,
    /// Pictures that the items show but this device does not have.
    pub missing_photos: usize,
}

impl<V: Vault> Library<V> {
    /// Everything: items, the bin, saves, settings, what is not saved yet and what is not understood.
    ///
    /// # Errors
    /// When the meter says to stop.
    pub async fn backup(&self, meter: Meter<'_>) -> Result<Export<V::Binary>, Cancelled> {
        self.refresh(None).await;
        let unread: Vec<String> = self.state.borrow().unread.iter().cloned().collect();
        let unread = self.vault.records(Some(&unread)).await.unwrap_or_default();
        let mut texts: Vec<_> =
            unread.into_iter().map(|(key, text)| (Place::Record(key), text)).collect();
        for key in self.local.keys().into_iter().filter(|key| key != LEASE) {
            let text = self.local.get(&key).unwrap_or_default();
            // What the journal holds is among the items already.
            if !key.starts_with(JOURNAL_PREFIX)
                || Pending::<V::Binary>::from_journal(&text).is_err()
            {
                texts.push((Place::Local(key), text));
            }
        }
        self.export(
            BACKUP,
            self.items().iter().map(|item| Item::clone(item)).collect(),
            texts,
            meter,
        )
        .await
    }

    /// # Errors
    /// When the meter says to stop.
    pub async fn export_items(
        &self,
        mut items: Vec<Item>,
        meter: Meter<'_>,
    ) -> Result<Export<V::Binary>, Cancelled> {
        items.iter_mut().for_each(|item| item.binned = false);
        self.export(SELECTION, items, Vec::new(), meter).await
    }

    async fn export(
        &self,
        header: Header<'_>,
        items: Vec<Item>,
        others: Vec<(Place, String)>,
        meter: Meter<'_>,
    ) -> Result<Export<V::Binary>, Cancelled> {
        let shown: BTreeSet<Id> = items.iter().flat_map(|item| item.content.media_ids()).collect();
        let mut wanted = shown.clone();
        wanted.extend(others.iter().flat_map(|(_, text)| Id::all_in(text)));
        let (mut archive, mut missing_photos) = (Archive::new(), 0);
        for (done, &id) in wanted.iter().enumerate() {
            meter(done as u64, wanted.len() as u64).then_some(()).ok_or(Cancelled)?;
            let stored = self.vault.medium(id).await.ok().flatten();
            match stored.or_else(|| self.held(id).as_deref().cloned()) {
                Some(body) => archive.add_medium(id, body),
                None => missing_photos += usize::from(shown.contains(&id)),
            }
        }
        items
            .iter()
            .for_each(|item| archive.add_text(Place::Record(key_of(item.id)), &item.to_text()));
        others.into_iter().for_each(|(place, text)| archive.add_text(place, &text));
        Ok(Export { file: archive.finish(header), missing_photos })
    }
}
