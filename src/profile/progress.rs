use crate::engine::{Record, RecordError, Stored, Writer};
use crate::profile::Store;

const KEY: &str = "trojhra.progress";

/// Best results, where fewer is better: steps by level, and solo turns by the number of cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, u32)>);

impl Progress {
    pub fn load(store: &dyn Store) -> Self {
        store.get(KEY).and_then(|text| Self::from_text(&text).ok()).unwrap_or_default()
    }

    pub fn level_key(name: &str) -> String {
        format!("level:{name}")
    }

    pub fn solo_key(cards: usize) -> String {
        format!("solo:{cards}")
    }

    pub fn best(&self, key: &str) -> Option<u32> {
        self.0.iter().find(|best| best.0 == key).map(|best| best.1)
    }

    pub fn record(store: &dyn Store, key: String, result: u32) {
        Self(vec![(key, result)]).merge_into(store);
    }

    /// Reads the stored results just before writing, so that another tab's are kept.
    pub fn merge_into(&self, store: &dyn Store) {
        let mut merged = Self::load(store);
        for (key, result) in &self.0 {
            match merged.0.iter_mut().find(|best| best.0 == *key) {
                Some(best) => best.1 = best.1.min(*result),
                None => merged.0.push((key.clone(), *result)),
            }
        }
        store.set(&[(KEY, &merged.to_text())]);
    }
}

impl Stored for Progress {
    const KIND: &'static str = "progress";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        self.0.iter().for_each(|(key, result)| out.line("best", &[key, result]));
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let mut bests = Vec::new();
        for line in record.all("best") {
            bests.push((line.text(0)?.into(), line.number(1)?));
        }
        Ok(Self(bests))
    }
}
