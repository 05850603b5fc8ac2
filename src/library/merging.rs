//! Adds what a file holds to what is here. Nothing that is here is replaced.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::intake::{Intake, Sameness, Taken};
use super::item::Kind;
use super::local::KEY_PREFIX;
use super::save::Slot;
use super::{
    Content, Database, Item, Library, Photo, Progress, Refused, Report, SavedProgram, Settings,
    Streak,
};
use crate::engine::{Id, Stored};
use crate::formats::json::Document;
use crate::formats::text::MEGABYTE;

/// With storage refusing, a small file can still be used from memory. A larger one stops there.
const MOST_UNSAVED_BYTES: usize = 32 * MEGABYTE;

pub(super) struct Merging<'a, D: Database> {
    pub library: &'a Library<D>,
    intake: Intake<'a, D>,
    added: Vec<Rc<Item>>,
    unsaved_photos: Vec<Rc<D::Binary>>,
    unsaved_bytes: usize,
    saves: BTreeMap<(String, Id), [String; 4]>,
    pub report: Report,
}

impl<'a, D: Database> Merging<'a, D> {
    pub fn new(library: &'a Library<D>, sameness: Sameness) -> Self {
        Self {
            library,
            intake: Intake::new(library, sameness),
            added: Vec::new(),
            unsaved_photos: Vec::new(),
            unsaved_bytes: 0,
            saves: BTreeMap::new(),
            report: Report::default(),
        }
    }

    /// Stores the pictures and whatever items have come since the last call.
    pub async fn store(&mut self, photos: &[Photo]) -> Result<(), Refused> {
        if !photos.is_empty() && self.library.store_photos(photos).await.is_err() {
            self.unsaved_bytes += photos.iter().map(|photo| photo.bytes.len()).sum::<usize>();
            self.unsaved_photos.extend(
                photos
                    .iter()
                    .map(|photo| self.library.keep_in_memory(photo)),
            );
        }
        if self.unsaved_bytes > MOST_UNSAVED_BYTES {
            return Err(Refused);
        }
        // After a refusal they wait in memory, and the report says so.
        if !self.library.is_failing() {
            let _ = self.library.flush().await;
        }
        Ok(())
    }

    pub fn item(&mut self, item: Item) {
        // It is made again from the results that are here.
        if item.content.kind() == Kind::Summary {
            return;
        }
        let taken = self.intake.take(item);
        match &taken {
            Taken::Added(item) => self.added.push(item.clone()),
            Taken::Updated(item) if item.work().is_some() => self.added.push(item.clone()),
            Taken::Updated(_) => self.report.updated += 1,
            Taken::Known(_) => self.report.already_here += 1,
        }
        if !taken.item().binned {
            self.report.items.push(taken.item().id);
        }
    }

    pub fn local(&mut self, key: String, text: String) {
        let local = &self.library.local;
        let here = local.get(&key);
        if let Some((slot, part)) = Slot::of_key(&key) {
            self.saves.entry((slot.game.into(), slot.id)).or_default()[part] = text;
        } else if !key.starts_with(KEY_PREFIX) || here.as_ref() == Some(&text) {
        } else if let (Settings::KEY, Ok(settings)) = (key.as_str(), Settings::from_text(&text)) {
            if here.is_none() {
                local.change_settings(|unchosen| *unchosen = settings);
            } else {
                self.report.offered_settings =
                    Some(settings).filter(|offered| *offered != local.settings());
            }
        } else if let (Progress::KEY, Ok(progress)) = (key.as_str(), Progress::from_text(&text)) {
            local.add_progress(&progress);
        } else if let Ok(program) = SavedProgram::from_text(&text) {
            local.merge_program(program);
        } else if let Ok(streak) = Streak::from_text(&text) {
            local.merge_streak(streak);
        } else if here.is_none() && ![Settings::KEY, Progress::KEY].contains(&key.as_str()) {
            local.set(vec![(key, text)]);
        } else {
            local.set_aside(&key, text);
        }
    }

    pub async fn finish(mut self) -> Report {
        let local = &self.library.local;
        let has_setup_and_moves =
            |texts: &[String; 4]| !texts[0].is_empty() && !texts[1].is_empty();
        for ((game, id), texts) in self.saves.iter().filter(|save| has_setup_and_moves(save.1)) {
            // A game that has gone on since the backup keeps its id, and the copy gets another.
            let slots = [*id, Id::of(texts[..3].concat())].map(|id| Slot { game, id });
            if slots
                .iter()
                .all(|slot| slot.texts(local)[..3] != texts[..3])
                && let Some(slot) = slots.iter().find(|slot| slot.texts(local)[0].is_empty())
            {
                self.report.games += usize::from(slot.write(local, texts.to_vec()));
            }
        }
        let _ = self.library.flush().await;
        let waiting = self.library.waiting_ids();
        for item in &self.added {
            *match &item.content {
                _ if waiting.contains(&item.id) => &mut self.report.unsaved,
                _ if item.binned => &mut self.report.binned,
                Content::Level(drawing) if drawing.level().is_err() => &mut self.report.drawings,
                Content::Level(_) => &mut self.report.levels,
                Content::Deck(_) => &mut self.report.decks,
                Content::Lesson(_) => &mut self.report.lessons,
                Content::Tournament(_) => &mut self.report.tournaments,
                Content::Result(_) => &mut self.report.results,
                Content::Work(_) => &mut self.report.works,
                Content::Class(_) => &mut self.report.classes,
                Content::Row(_) | Content::Received(_) | Content::Summary(_) => continue,
            } += 1;
        }
        (self.library.on_change)();
        self.report
    }
}
