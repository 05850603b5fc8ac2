//! The files of `levels/`, which `build.rs` bundles.

use super::Level;
use crate::engine::Language;

pub const DEFAULT_LEVEL: &str = "mozaika";

/// Each level's file name without `.txt`, and its bytes, sorted by name.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BundledLevel {
    pub name: &'static str,
    bytes: &'static [u8],
}

impl BundledLevel {
    pub fn bytes(self) -> &'static [u8] {
        self.bytes
    }

    /// `None` for a faulty file, which the campaign's test reports.
    pub fn level(self) -> Option<Level> {
        Level::parse(str::from_utf8(self.bytes).ok()?).ok()
    }

    /// The campaign level after this one.
    pub fn next(self) -> Option<Self> {
        campaign()
            .skip_while(|level| level.name != self.name)
            .nth(1)
    }
}

pub fn bundled(name: &str) -> Option<BundledLevel> {
    all().find(|level| level.name == name)
}

/// Every bundled level but the default one, in order.
pub fn campaign() -> impl Iterator<Item = BundledLevel> {
    all().filter(|level| level.name != DEFAULT_LEVEL)
}

fn all() -> impl Iterator<Item = BundledLevel> {
    FILES
        .iter()
        .map(|&(name, bytes)| BundledLevel { name, bytes })
}

/// The title in `levels/titles.tsv` of a file in `levels/`, or else the file's name.
pub fn level_title(name: &str, language: Language) -> &str {
    let titles = include_str!("../../../levels/titles.tsv").lines();
    let row = titles
        .map(|row| row.split('\t'))
        .find_map(|mut row| (row.next() == Some(name)).then_some(row));
    row.and_then(|mut titles| titles.nth(language as usize))
        .unwrap_or(name)
}

/// A tiny level's row of `levels/lessons.tsv`.
pub struct LevelLesson {
    /// The order of pieces that makes its point.
    pub queue: &'static str,
    sentences: Vec<&'static str>,
}

impl LevelLesson {
    pub fn sentence(&self, language: Language) -> &'static str {
        self.sentences[language as usize]
    }
}

pub fn level_lesson(name: &str) -> Option<LevelLesson> {
    let rows = include_str!("../../../levels/lessons.tsv").lines();
    let mut row = rows
        .map(|row| row.split('\t'))
        .find_map(|mut row| (row.next() == Some(name)).then_some(row))?;
    Some(LevelLesson {
        queue: row.next()?,
        sentences: row.collect(),
    })
}
