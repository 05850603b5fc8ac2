//! Opening the library, which moves in whatever version 1 has left.
//!
//! Nothing old is removed before its new copy is written, and a copy is known again by its id. So
//! the move can be cut off anywhere. It runs at every start, because a tab of version 1 may live on.

use super::editing::last_edited_key;
use super::intake::{Intake, Sameness};
use super::save::{About, Slot};
use super::{Item, Kind, Library, Local, Photo, Refused, Vault, first_version};
use crate::engine::{Header, Id, Record};

const GAMES: [&str; 3] = ["mozaika", "trojuholnik", "pexeso"];
const LEVEL_PREFIX: &str = "trojhra.level.";
const DRAFT: &str = "trojhra.mozaika.draft";

impl Local {
    /// Runs before any game resumes.
    pub fn migrate_saves(&self) {
        for game in GAMES {
            let key = |part: &str| format!("trojhra.{game}.{part}");
            if let Some(text) = self.get(&key("earlier")) {
                match Record::parse(&text, "saves", 1) {
                    Ok(record) => {
                        let saves = record.all("save").map(|line| self.adopt(game, line.fields()));
                        if saves.filter(|is_written| !is_written).count() == 0 {
                            self.remove(&key("earlier"));
                        }
                    }
                    Err(_) => self.note_unread(&key("earlier")),
                }
            }
            let keys = ["setup", "moves", "bookmark"].map(key);
            let texts = keys.each_ref().map(|key| self.get(key).unwrap_or_default());
            if texts.iter().filter_map(|text| Header::of(text)).any(|header| header.version > 1) {
                self.note_unread(&keys[0]);
            } else if !texts[0].is_empty() && self.adopt(game, &texts) {
                keys.iter().for_each(|key| self.remove(key));
            }
        }
    }

    /// The records themselves are still of today's version. Returns whether the copy will last.
    fn adopt(&self, game: &str, records: &[String]) -> bool {
        let slot = Slot { game, id: Id::of(records.concat()) };
        let about = About { series: slot.id, played_at: self.next_time(), ..About::default() };
        let parts = (0..3).map(|part| records.get(part).cloned().unwrap_or_default());
        self.device.store.get(&slot.keys()[0]).is_some()
            || slot.write(self, parts.chain([about.to_text()]).collect())
    }
}

impl<V: Vault> Library<V> {
    /// Reads the items, once. `untitled` names a drawing of version 1 that has no name.
    pub async fn open(&self, untitled: &str) {
        let _opening = self.opening.lock().await;
        if self.is_open() {
            return;
        }
        self.refresh(None).await;
        self.read_journal();
        // After a refusal everything is in memory, and the old copies wait for the next start.
        let _ = self.flush().await;
        let _ = self.migrate_levels(untitled).await;
        let _ = self.migrate_decks().await;
        self.state.borrow_mut().is_open = true;
        (self.on_change)();
    }

    async fn migrate_levels(&self, untitled: &str) -> Result<(), Refused> {
        let keys = self
            .local
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(LEVEL_PREFIX) || key == DRAFT);
        let old: Vec<_> = keys.filter_map(|key| Some((self.local.get(&key)?, key))).collect();
        if old.is_empty() {
            return Ok(());
        }
        let (mut intake, mut moved) = (Intake::new(self, Sameness::ContentAndName), Vec::new());
        for (text, key) in old {
            let read = match key.as_str() {
                DRAFT => first_version::draft(&text, untitled),
                _ => first_version::level(&text).map(Some),
            };
            let Ok(item) = read else {
                self.local.note_unread(&key);
                continue;
            };
            match item {
                Some(item) if key == DRAFT => {
                    let item = intake.take_draft(item).item().clone();
                    self.local
                        .device
                        .store
                        .set(&last_edited_key(Kind::Level), &item.id.to_string());
                }
                Some(item) => _ = intake.take(item),
                None => {}
            }
            moved.push((key, text));
        }
        self.flush().await?;
        moved.retain(|(key, text)| self.local.get(key).as_ref() == Some(text));
        moved.iter().for_each(|(key, _)| self.local.remove(key));
        Ok(())
    }

    async fn migrate_decks(&self) -> Result<(), Refused> {
        let keys = self.vault.first_version_keys().await?;
        if keys.is_empty() {
            return Ok(());
        }
        let (photo_keys, deck_keys): (Vec<_>, Vec<_>) =
            keys.iter().partition(|key| key.starts_with("photo/"));
        let (mut moved, mut unsaved) = (Vec::new(), Vec::new());
        for key in photo_keys {
            let text = self.vault.first_version_text(key).await?.unwrap_or_default();
            let Some(photo) = Photo::from_data_url(&text) else {
                continue;
            };
            match self.store_photos(std::slice::from_ref(&photo)).await {
                Ok(()) => moved.push((key, Id::of(&text))),
                Err(Refused) => unsaved.push(self.hold(&photo)),
            }
        }
        let mut intake = Intake::new(self, Sameness::ContentAndName);
        for key in deck_keys {
            let text = self.vault.first_version_text(key).await?.unwrap_or_default();
            // Links and saves name a deck by its id.
            let id = key.strip_prefix("deck/").and_then(|id| id.parse().ok());
            if let (Ok((item, _)), Some(id)) = (first_version::deck(&text), id) {
                intake.take(Item { id, ..item });
                moved.push((key, Id::of(&text)));
            } else if self.keep_unread(key, text).await.is_err() {
                self.state.borrow_mut().unread.insert(key.clone());
            }
        }
        self.flush().await?;
        if !unsaved.is_empty() {
            return Err(Refused);
        }
        // Decks first, so that no deck of version 1 is ever left without its pictures.
        for (key, fingerprint) in moved.into_iter().rev() {
            self.vault.remove_first_version(key, fingerprint).await?;
        }
        Ok(())
    }
}
