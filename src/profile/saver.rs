//! Writes and reads a save's three records. It knows no game, so one copy of it serves all three.

use super::slot::{Save, Slot};
use crate::engine::{Record, RecordError, Writer, fingerprint};

/// A timeline's cursor and log.
pub(super) type Moves<'a> = (usize, &'a str);

pub(super) struct Saver {
    pub slot: Slot,
    setup_text: String,
    setup_id: String,
    /// The query that started the game, if one did.
    pub origin: String,
    /// What the page keeps between two moves, such as the place of a moving piece.
    pub bookmark: String,
    /// The bookmark record as last written. Any other text there means that another tab has saved.
    written: Option<String>,
}

impl Saver {
    pub fn new(slot: Slot, setup_text: String, origin: &str) -> Self {
        let setup_id = fingerprint(&setup_text);
        Self {
            slot,
            setup_text,
            setup_id,
            origin: origin.into(),
            bookmark: String::new(),
            written: None,
        }
    }

    /// `replay` gets the moves, and says whether they are legal.
    pub fn read(
        slot: Slot,
        [setup_text, moves, bookmark]: &Save,
        replay: &mut dyn FnMut(Moves) -> bool,
    ) -> Result<Self, RecordError> {
        let record = Record::parse(moves, "moves", 1)?;
        let (game, log) = (record.one("game")?, record.one("moves")?);
        let mut saver = Self::new(slot, setup_text.clone(), game.text(1)?);
        let moves = (log.number(0)? as usize, log.text(1)?);
        if game.text(0)? != saver.setup_id || !replay(moves) {
            return Err(log.damaged());
        }
        // A bookmark is too little to lose a game over, so an unreadable one is only dropped.
        if let Ok(record) = Record::parse(bookmark, "bookmark", 1)
            && let Ok([stamp, text]) = record.one("at").map(|line| line.fields())
            && *stamp == saver.stamp(moves)
        {
            saver.bookmark.clone_from(text);
        }
        Ok(saver)
    }

    pub fn write(&mut self, moves: Moves, moves_changed: bool) {
        let bookmark = self.bookmark_text(moves);
        let saved = if self.written.is_none() || self.written != self.slot.bookmark() {
            self.slot.write(&[&self.setup_text, &self.moves_text(moves), &bookmark])
        } else if moves_changed {
            self.slot.write(&[&self.moves_text(moves), &bookmark])
        } else {
            self.slot.write(&[&bookmark])
        };
        self.written = saved.then_some(bookmark);
    }

    /// Puts the game among the displaced ones, to be taken back first or last.
    pub fn displace(&self, moves: Moves, first: bool) {
        let mut earlier = self.slot.earlier();
        let save = [self.setup_text.clone(), self.moves_text(moves), self.bookmark_text(moves)];
        earlier.insert(if first { earlier.len() } else { 0 }, save);
        self.slot.set_earlier(&earlier);
    }

    fn moves_text(&self, (cursor, log): Moves) -> String {
        let mut out = Writer::new("moves", 1);
        out.line("game", &[&self.setup_id, &self.origin]);
        out.line("moves", &[&cursor, &log]);
        out.finish()
    }

    fn bookmark_text(&self, moves: Moves) -> String {
        let mut out = Writer::new("bookmark", 1);
        out.line("at", &[&self.stamp(moves), &self.bookmark]);
        out.finish()
    }

    /// Ties a bookmark to the position that it was made in.
    fn stamp(&self, (cursor, log): Moves) -> String {
        format!("{}-{cursor}-{}", self.setup_id, log.len())
    }
}
