//! Received lessons and pupils' work, which used to lie in local storage.

use std::collections::HashSet;

use crate::classroom::{Handout, Work};
use crate::engine::{Header, Id};
use crate::formats::json::{self, Document};
use crate::library::{Content, Database, Item, Library, Local};

const PREFIXES: [&str; 2] = ["trojhra.handout.", "trojhra.work."];
const WORK: Header = Header {
    kind: "work",
    version: 1,
};
/// A tab of that release may still be working on what was opened so lately, and would stop saving
/// if it went.
const IN_USE_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// `None` for any other text of local storage.
pub(in crate::library) fn classwork(text: &str) -> Option<Item> {
    let Ok(mut work) = json::read::<Work>(WORK, text) else {
        return Handout::from_text(text).ok().map(Item::of_handout);
    };
    // It has no times, but of two such records the later has the greater revision.
    for task in work.tasks.values_mut() {
        task.changed_at = work.revision.into();
        task.best_at = work.revision.into();
    }
    Some(Item::of_work(work))
}

/// Nothing old is removed before its copy is written.
pub(in crate::library) async fn move_in_classwork<D: Database>(library: &Library<D>) {
    let local = &library.local;
    let read = |key: String| {
        let text = local.get(&key)?;
        Some((classwork(&text)?, key, text))
    };
    let old: Vec<(Item, String, String)> = keys(local).filter_map(read).collect();
    for (item, ..) in &old {
        let known = library.get(item.id);
        let merged = known.as_ref().and_then(|known| known.merged_with(item));
        if merged.is_none() || merged.as_ref() != known.as_deref() {
            library.stage(merged.unwrap_or_else(|| item.clone()));
        }
    }
    if library.flush().await.is_err() {
        return;
    }

    let now = local.next_time();
    let works = old.iter().filter_map(|(item, ..)| item.work());
    let in_use = works.filter(|work| now.saturating_sub(work.opened_at) < IN_USE_MS);
    let in_use: HashSet<Id> = in_use.flat_map(|work| [work.pupil, work.lesson]).collect();
    for (item, key, text) in &old {
        let id = match &item.content {
            Content::Received(handout) => handout.lesson.key,
            _ => item.id,
        };
        if !in_use.contains(&id) && local.get(key).as_ref() == Some(text) {
            local.remove(key);
        }
    }
}

pub(in crate::library) fn delete_classwork(local: &Local) {
    keys(local).for_each(|key| local.remove(&key));
}

fn keys(local: &Local) -> impl Iterator<Item = String> + use<> {
    local
        .keys()
        .into_iter()
        .filter(|key| PREFIXES.iter().any(|prefix| key.starts_with(prefix)))
}
