use std::collections::BTreeMap;

use crate::engine::{Record, RecordError, Stored, Writer};
use crate::games::mosaic::stars_key;
use crate::games::pexeso::learnt_key;

/// Best results, where fewer is better: steps by level, and solo turns by the number of cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<String, u32>);

impl Progress {
    pub const KEY: &str = "trojhra.progress";

    pub fn of(key: String, result: u32) -> Self {
        Self([(key, result)].into())
    }

    pub fn best(&self, key: &str) -> Option<u32> {
        self.0.get(key).copied()
    }

    /// A mosaic's, by the key of its best result. Any win has one.
    pub fn stars(&self, best_key: &str) -> Option<usize> {
        self.best(best_key)?;
        Some(
            self.best(&stars_key(best_key))
                .map_or(1, |missing| 3 - missing.min(2) as usize),
        )
    }

    /// How many pairs of a long deck have been learnt and practised.
    pub fn pairs_learnt(&self, deck: &str) -> usize {
        self.best(&learnt_key(deck))
            .map_or(0, |left| (u32::MAX - left) as usize)
    }

    /// Keeps the better of each two results.
    pub fn merge(&mut self, other: &Self) {
        for (key, &result) in &other.0 {
            let best = self.0.entry(key.clone()).or_insert(result);
            *best = result.min(*best);
        }
    }
}

impl Stored for Progress {
    const KIND: &'static str = "progress";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        self.0
            .iter()
            .for_each(|(key, result)| out.line("best", &[key, result]));
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let mut bests = BTreeMap::new();
        for line in record.all("best") {
            bests.insert(line.text(0)?.into(), line.number(1)?);
        }
        Ok(Self(bests))
    }
}
