use std::ops::Deref;
use std::rc::Rc;

use super::saver::Saver;
use super::slot::{Save, Slot};
use crate::engine::{RecordError, Rules, Stored, Timeline};
use crate::profile::Store;

/// Whether a game is worth taking back after another replaces it.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// A stand-in that nobody has seen.
    Provisional,
    /// It has pushed another game aside and has not been played. Two accidents in a row must not
    /// bury the game that mattered.
    JustDisplaced,
    Settled,
}

/// A timeline that saves itself after every change and keeps the games that it displaces.
pub struct Session<G: Rules> {
    timeline: Box<Timeline<G>>,
    saver: Box<Saver>,
    standing: Standing,
}

impl<G: Rules> Session<G> {
    /// A game to show in case nothing else is asked for. It is not saved before [`Self::settle`].
    pub fn provisional(store: Rc<dyn Store>, timeline: Timeline<G>) -> Self {
        let saver = Saver::new(Slot { store, game: G::NAME }, timeline.setup().to_text(), "");
        Self { timeline: timeline.into(), saver: saver.into(), standing: Standing::Provisional }
    }

    pub fn settle(&mut self) {
        if self.standing == Standing::Provisional {
            self.save(true);
        }
    }

    /// # Errors
    /// When the save cannot be read. It is then set aside, so the next call finds none.
    pub fn resume(store: Rc<dyn Store>) -> Result<Option<Self>, RecordError> {
        let slot = Slot { store, game: G::NAME };
        let Some(save) = slot.load() else {
            return Ok(None);
        };
        Self::load(slot.clone(), &save).map(Some).inspect_err(|_| slot.set_aside(save))
    }

    /// Whether this query started the game and the game is still on.
    pub fn continues(&self, query: &str) -> bool {
        self.saver.origin == query && !self.game().is_over()
    }

    /// Starts another game. An unfinished one can be taken back afterwards.
    pub fn replace(&mut self, timeline: Timeline<G>, origin: &str) {
        let displaces = self.displace(true) || self.just_displaced();
        self.restart(timeline, origin);
        if displaces {
            self.standing = Standing::JustDisplaced;
        }
    }

    pub fn just_displaced(&self) -> bool {
        self.standing == Standing::JustDisplaced
    }

    pub fn has_earlier(&self) -> bool {
        !self.saver.slot.earlier().is_empty()
    }

    /// Returns to the game displaced last. The present one joins the far end of the line, so
    /// repeated calls visit them all.
    ///
    /// # Errors
    /// When that game cannot be read. It leaves the line, and the present one goes on.
    pub fn take_back(&mut self) -> Result<(), RecordError> {
        if let Some(save) = self.saver.slot.pop_earlier() {
            let session = Self::load(self.saver.slot.clone(), &save)?;
            self.displace(false);
            *self = session;
            self.save(true);
        }
        Ok(())
    }

    /// # Errors
    /// When the rules forbid the move.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Event, G::Illegal> {
        let event = self.timeline.play(mv)?;
        self.saver.bookmark.clear();
        self.save(true);
        Ok(event)
    }

    pub fn seek(&mut self, cursor: usize) {
        self.timeline.seek(cursor);
        self.saver.bookmark.clear();
        self.save(true);
    }

    /// Changes what the moves do not depend on, such as names. Does nothing if they do depend on it.
    pub fn amend(&mut self, setup: G::Setup) {
        if let Some(timeline) = Timeline::replay(setup, self.log(), self.cursor()) {
            let (origin, standing) = (self.saver.origin.clone(), self.standing);
            self.restart(timeline, &origin);
            self.standing = standing;
        }
    }

    pub fn bookmark(&self) -> &str {
        &self.saver.bookmark
    }

    /// Costs the same however large the game is. Any move clears the bookmark.
    pub fn set_bookmark(&mut self, bookmark: String) {
        self.saver.bookmark = bookmark;
        self.save(false);
    }

    /// Keeps the present game if it is worth keeping, and returns whether it was.
    fn displace(&self, first: bool) -> bool {
        let keeps = self.standing == Standing::Settled && !self.game().is_over();
        if keeps {
            self.saver.displace((self.cursor(), self.log()), first);
        }
        keeps
    }

    fn restart(&mut self, timeline: Timeline<G>, origin: &str) {
        *self.saver = Saver::new(self.saver.slot.clone(), timeline.setup().to_text(), origin);
        *self.timeline = timeline;
        self.save(true);
    }

    fn load(slot: Slot, save: &Save) -> Result<Self, RecordError> {
        let mut timeline = Box::new(Timeline::new(G::Setup::from_text(&save[0])?));
        let saver = Saver::read(slot, save, &mut |(cursor, log)| timeline.play_log(log, cursor))?;
        Ok(Self { timeline, saver: saver.into(), standing: Standing::Settled })
    }

    fn save(&mut self, moves_changed: bool) {
        self.saver.write((self.timeline.cursor(), self.timeline.log()), moves_changed);
        self.standing = Standing::Settled;
    }
}

impl<G: Rules> Deref for Session<G> {
    type Target = Timeline<G>;

    fn deref(&self) -> &Timeline<G> {
        &self.timeline
    }
}
