use super::{Progress, Settings};
use crate::engine::{Record, RecordError, Stored, Writer};
use crate::profile::DeckFile;
use crate::profile::Store;
use crate::profile::{Draft, KeptLevel, Library};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub settings: Settings,
    pub progress: Progress,
    pub levels: Vec<KeptLevel>,
    pub draft: Option<Draft>,
    /// Decks live in another store, so the caller gathers and restores them.
    pub decks: Vec<DeckFile>,
}

impl Backup {
    pub fn gather(store: &dyn Store, decks: Vec<DeckFile>) -> Self {
        Self {
            settings: Settings::load(store),
            progress: Progress::load(store),
            levels: Library(store).list(),
            draft: store.get(Draft::KEY).and_then(|text| Draft::from_text(&text).ok()),
            decks,
        }
    }

    /// Adds to what the store holds. Only the settings are replaced.
    pub fn merge_into(&self, store: &dyn Store) {
        self.settings.save(store);
        self.progress.merge_into(store);
        let library = Library(store);
        for kept in &self.levels {
            if !kept.deleted {
                library.add(&kept.name, &kept.level);
            } else if !library.contains(kept) {
                library.put(kept.clone());
            }
        }
        if let (Some(draft), None) = (&self.draft, store.get(Draft::KEY)) {
            store.set(&[(Draft::KEY, &draft.to_text())]);
        }
    }
}

impl Stored for Backup {
    const KIND: &'static str = "backup";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        out.line("settings", &[&self.settings.to_text()]);
        out.line("progress", &[&self.progress.to_text()]);
        self.levels.iter().for_each(|kept| out.line("level", &[&kept.to_text()]));
        self.draft.iter().for_each(|draft| out.line("draft", &[&draft.to_text()]));
        self.decks.iter().for_each(|deck| out.line("deck", &[&deck.to_text()]));
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let mut backup = Self {
            settings: record.one("settings")?.nested(0)?,
            progress: record.one("progress")?.nested(0)?,
            levels: Vec::new(),
            draft: record.all("draft").next().map(|line| line.nested(0)).transpose()?,
            decks: Vec::new(),
        };
        for line in record.all("level") {
            backup.levels.push(line.nested(0)?);
        }
        for line in record.all("deck") {
            backup.decks.push(line.nested(0)?);
        }
        Ok(backup)
    }
}
