//! Moves in whatever version 1 has left in the browser.
//!
//! Nothing old is removed before its new copy is written, and a copy is known again by its id. So
//! the move can be cut off anywhere.
//! It runs at every start, because a tab of version 1 may live on.

#![allow(
    async_fn_in_trait,
    reason = "the page has one thread, so no future needs to be `Send`"
)]

use super::records;
use crate::engine::{Header, Id, Record};
use crate::library::intake::{Intake, Sameness};
use crate::library::save::{About, Slot};
use crate::library::{Database, Item, Library, Local, Photo, Refused};

const GAMES: [&str; 3] = ["mozaika", "trojuholnik", "pexeso"];
const LEVEL_PREFIX: &str = "trojhra.level.";
const DRAFT: &str = "trojhra.mozaika.draft";

/// The database in which version 1 kept its decks and their pictures.
pub trait FirstDatabase {
    async fn keys(&self) -> Result<Vec<String>, Refused>;

    async fn text(&self, key: &str) -> Result<Option<String>, Refused>;

    /// Leaves the entry if a tab of that release has changed it meanwhile.
    async fn remove(&self, key: &str, fingerprint: Id) -> Result<(), Refused>;
}

pub(in crate::library) fn move_in_saves(local: &Local) {
    for game in GAMES {
        move_in_earlier_games(local, game);
        move_in_present_game(local, game);
    }
}

fn move_in_earlier_games(local: &Local, game: &str) {
    let key = format!("trojhra.{game}.earlier");
    let Some(text) = local.get(&key) else { return };
    let Ok(record) = Record::parse(&text, "saves", 1) else {
        return local.note_unread(&key);
    };
    let refused = record
        .all("save")
        .filter(|line| !copy_save(local, game, line.fields()));
    if refused.count() == 0 {
        local.remove(&key);
    }
}

fn move_in_present_game(local: &Local, game: &str) {
    let keys = ["setup", "moves", "bookmark"].map(|part| format!("trojhra.{game}.{part}"));
    let texts = keys
        .each_ref()
        .map(|key| local.get(key).unwrap_or_default());
    if texts
        .iter()
        .filter_map(|text| Header::of(text))
        .any(|header| header.version > 1)
    {
        local.note_unread(&keys[0]);
    } else if !texts[0].is_empty() && copy_save(local, game, &texts) {
        keys.iter().for_each(|key| local.remove(key));
    }
}

/// The records themselves are still read as they are. Returns whether the copy will last.
fn copy_save(local: &Local, game: &str, records: &[String]) -> bool {
    let slot = Slot {
        game,
        id: Id::of(records.concat()),
    };
    let about = About {
        series: slot.id,
        played_at: local.next_time(),
        ..About::default()
    };
    let parts = (0..3).map(|part| records.get(part).cloned().unwrap_or_default());
    local.device.store.get(&slot.keys()[0]).is_some()
        || slot.write(local, parts.chain([about.to_text()]).collect())
}

/// After a refusal everything is in memory, and the old copies wait for the next start.
pub(in crate::library) async fn move_in_items<D: Database>(
    library: &Library<D>,
    database: &impl FirstDatabase,
    untitled: &str,
) {
    let _ = move_in_levels(library, untitled).await;
    let _ = move_in_decks(library, database).await;
}

async fn move_in_levels<D: Database>(library: &Library<D>, untitled: &str) -> Result<(), Refused> {
    let local = &library.local;
    let keys = local
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(LEVEL_PREFIX) || key == DRAFT);
    let old: Vec<_> = keys
        .filter_map(|key| Some((local.get(&key)?, key)))
        .collect();
    if old.is_empty() {
        return Ok(());
    }
    let mut intake = Intake::new(library, Sameness::ContentAndName);
    let mut moved = Vec::new();
    for (text, key) in old {
        let read = match key.as_str() {
            DRAFT => records::draft(&text, untitled),
            _ => records::level(&text).map(Some),
        };
        match read {
            Err(_) => {
                local.note_unread(&key);
                continue;
            }
            // A saved drawing was kept twice: as a level, and still as the editor's draft.
            Ok(Some(draft)) if key == DRAFT && library.has_content(&draft.content) => {}
            Ok(Some(item)) => _ = intake.take(item),
            Ok(None) => {}
        }
        moved.push((key, text));
    }
    library.flush().await?;
    moved.retain(|(key, text)| local.get(key).as_ref() == Some(text));
    moved.iter().for_each(|(key, _)| local.remove(key));
    Ok(())
}

async fn move_in_decks<D: Database>(
    library: &Library<D>,
    database: &impl FirstDatabase,
) -> Result<(), Refused> {
    let keys = database.keys().await?;
    if keys.is_empty() {
        return Ok(());
    }
    let mut moved = Vec::new();
    let mut unsaved = Vec::new();
    for key in keys.iter().filter(|key| key.starts_with("photo/")) {
        let text = database.text(key).await?.unwrap_or_default();
        let Some(photo) = Photo::from_data_url(&text) else {
            continue;
        };
        match library.store_photos(std::slice::from_ref(&photo)).await {
            Ok(()) => moved.push((key, Id::of(&text))),
            Err(Refused) => unsaved.push(library.keep_in_memory(&photo)),
        }
    }
    let mut intake = Intake::new(library, Sameness::ContentAndName);
    for key in keys.iter().filter(|key| !key.starts_with("photo/")) {
        let text = database.text(key).await?.unwrap_or_default();
        // Links and saves name a deck by its id.
        let id = key.strip_prefix("deck/").and_then(|id| id.parse().ok());
        if let (Ok((item, _)), Some(id)) = (records::deck(&text), id) {
            intake.take(Item { id, ..item });
            moved.push((key, Id::of(&text)));
        } else if library.keep_unread(key, text).await.is_err() {
            library.state.borrow_mut().unread.insert(key.clone());
        }
    }
    library.flush().await?;
    if !unsaved.is_empty() {
        return Err(Refused);
    }
    // Decks first, so that no deck of version 1 is ever left without its pictures.
    for (key, fingerprint) in moved.into_iter().rev() {
        database.remove(key, fingerprint).await?;
    }
    Ok(())
}
