//! Where one game's saves lie in the store.

use std::rc::Rc;

use crate::engine::{Record, Writer};
use crate::profile::Store;

/// How many displaced games can be taken back.
const EARLIER_KEPT: usize = 5;
const PARTS: [&str; 3] = ["setup", "moves", "bookmark"];
const SAVES: &str = "saves";

/// The records of [`PARTS`]. They are apart so that each is written only as often as it changes.
pub(super) type Save = [String; 3];

#[derive(Clone)]
pub(super) struct Slot {
    pub store: Rc<dyn Store>,
    pub game: &'static str,
}

impl Slot {
    pub fn load(&self) -> Option<Save> {
        let [setup, moves, bookmark] = PARTS.map(|part| self.store.get(&self.key(part)));
        Some([setup?, moves.unwrap_or_default(), bookmark.unwrap_or_default()])
    }

    pub fn bookmark(&self) -> Option<String> {
        self.store.get(&self.key(PARTS[2]))
    }

    /// Writes the last parts of a save: all three, the last two, or the bookmark alone.
    pub fn write(&self, last_parts: &[&str]) -> bool {
        let keys = PARTS.map(|part| self.key(part));
        let keys = keys[PARTS.len() - last_parts.len()..].iter().map(String::as_str);
        self.store.set(&keys.zip(last_parts.iter().copied()).collect::<Vec<_>>())
    }

    /// Keeps an unreadable save where it blocks nothing but could still be recovered.
    pub fn set_aside(&self, save: Save) {
        PARTS.iter().for_each(|part| self.store.remove(&self.key(part)));
        self.write_saves("damaged", &[save]);
    }

    /// The displaced games, the newest last.
    pub fn earlier(&self) -> Vec<Save> {
        let text = self.store.get(&self.key("earlier")).unwrap_or_default();
        let Ok(record) = Record::parse(&text, SAVES, 1) else {
            return Vec::new();
        };
        record.all("save").filter_map(|line| line.fields().to_vec().try_into().ok()).collect()
    }

    pub fn pop_earlier(&self) -> Option<Save> {
        let mut earlier = self.earlier();
        let save = earlier.pop()?;
        self.set_earlier(&earlier);
        Some(save)
    }

    pub fn set_earlier(&self, saves: &[Save]) {
        self.write_saves("earlier", &saves[saves.len().saturating_sub(EARLIER_KEPT)..]);
    }

    fn write_saves(&self, part: &str, saves: &[Save]) {
        let mut out = Writer::new(SAVES, 1);
        for [setup, moves, bookmark] in saves {
            out.line("save", &[setup, moves, bookmark]);
        }
        self.store.set(&[(&self.key(part), &out.finish())]);
    }

    fn key(&self, part: &str) -> String {
        format!("trojhra.{}.{part}", self.game)
    }
}
