//! "My levels". Each lies under a key of its own, made from its content, so the same level is kept
//! once and two tabs never overwrite each other's.

use crate::engine::{Record, RecordError, Stored, Writer, YesNo, fingerprint};
use crate::formats::text::{fold, tidy};
use crate::games::mosaic::Level;
use crate::profile::{Store, unused_name};

const KEY_PREFIX: &str = "trojhra.level.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptLevel {
    pub name: String,
    pub level: Level,
    /// A deleted level waits in the bin until that is emptied.
    pub deleted: bool,
}

impl KeptLevel {
    fn key(&self) -> String {
        KEY_PREFIX.to_owned() + &fingerprint(&self.level.layout().to_file())
    }
}

impl Stored for KeptLevel {
    const KIND: &'static str = "level";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        out.line("name", &[&self.name]);
        out.line("deleted", &[&YesNo::word(self.deleted)]);
        out.line("level", &[&self.level.layout().to_file()]);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let level = record.one("level")?;
        Ok(Self {
            name: record.one("name")?.text(0)?.into(),
            deleted: record.one("deleted")?.switch(0)?,
            level: Level::read(level.text(0)?.as_bytes()).map_err(|_| level.damaged())?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Library<'a>(pub &'a dyn Store);

impl Library<'_> {
    /// Every readable level by name, those in the bin included.
    pub fn list(self) -> Vec<KeptLevel> {
        let mut levels: Vec<KeptLevel> = Vec::new();
        for kept in self.keys().filter_map(|key| self.get(&key)) {
            levels
                .insert(levels.partition_point(|other| fold(&other.name) < fold(&kept.name)), kept);
        }
        levels
    }

    /// Keeps a level and returns its name: the old one if it was here already, or else the wanted
    /// one, numbered if need be.
    pub fn add(self, name: &str, level: &Level) -> String {
        let new = KeptLevel { name: name.into(), level: level.clone(), deleted: false };
        match self.get(&new.key()) {
            Some(kept) if !kept.deleted => kept.name,
            _ => self.put(new),
        }
    }

    /// Writes a level's new name or state, and returns the name that it got.
    pub fn put(self, mut kept: KeptLevel) -> String {
        let key = kept.key();
        let taken: Vec<String> = self
            .keys()
            .filter(|other| *other != key)
            .filter_map(|other| self.name(&other))
            .collect();
        kept.name = unused_name(&tidy(&kept.name), &|name| taken.contains(&fold(name)));
        self.0.set(&[(&key, &kept.to_text())]);
        kept.name
    }

    pub fn contains(self, kept: &KeptLevel) -> bool {
        self.get(&kept.key()).is_some()
    }

    pub fn empty_bin(self) {
        self.list().iter().filter(|kept| kept.deleted).for_each(|kept| self.0.remove(&kept.key()));
    }

    fn keys(self) -> impl Iterator<Item = String> {
        self.0.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX))
    }

    fn get(self, key: &str) -> Option<KeptLevel> {
        KeptLevel::from_text(&self.0.get(key)?).ok()
    }

    /// Skips reading the board, so that an upload stays quick beside many large levels.
    fn name(self, key: &str) -> Option<String> {
        let record = Record::parse(&self.0.get(key)?, KeptLevel::KIND, 1).ok()?;
        Some(fold(record.one("name").ok()?.text(0).ok()?))
    }
}
