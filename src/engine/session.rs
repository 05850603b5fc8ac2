use std::ops::Deref;
use std::rc::Rc;

use super::slot::{Save, Slot};
use super::{Record, RecordError, Rules, Store, Stored, Timeline, Writer, fingerprint};

/// A timeline that saves itself after every change and keeps the games that it displaces.
pub struct Session<G: Rules> {
    slot: Slot,
    timeline: Timeline<G>,
    setup_text: String,
    setup_id: String,
    /// The query that started the game, if one did.
    origin: String,
    /// What the page keeps between two moves, such as the place of a moving piece.
    bookmark: String,
    /// The bookmark record as last written. Any other text there means that another tab has saved.
    written: Option<String>,
    just_displaced: bool,
    /// A stand-in that nobody has seen is not worth taking back.
    provisional: bool,
}

impl<G: Rules> Session<G> {
    /// A game to show in case nothing else is asked for. It is not saved before [`Self::settle`].
    pub fn provisional(store: Rc<dyn Store>, timeline: Timeline<G>) -> Self {
        Self { provisional: true, ..Self::unsaved(Slot { store, game: G::NAME }, timeline, "") }
    }

    pub fn settle(&mut self) {
        if self.provisional {
            self.save(true);
        }
    }

    pub fn begin(store: Rc<dyn Store>, timeline: Timeline<G>, origin: &str) -> Self {
        let mut session = Self::unsaved(Slot { store, game: G::NAME }, timeline, origin);
        session.save(true);
        session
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
        self.origin == query && !self.game().is_over()
    }

    /// Starts another game. An unfinished one can be taken back afterwards.
    pub fn replace(&mut self, timeline: Timeline<G>, origin: &str) {
        // Two accidents in a row must not bury the game that mattered.
        let keep = !self.game().is_over() && !self.just_displaced && !self.provisional;
        if keep {
            let mut earlier = self.slot.earlier();
            earlier.push(self.to_save());
            self.slot.set_earlier(&earlier);
        }
        let just_displaced = keep || self.just_displaced;
        *self = Self::begin(self.slot.store.clone(), timeline, origin);
        self.just_displaced = just_displaced;
    }

    /// Whether this game has pushed another aside and has not been played yet.
    pub fn just_displaced(&self) -> bool {
        self.just_displaced
    }

    pub fn has_earlier(&self) -> bool {
        !self.slot.earlier().is_empty()
    }

    /// Returns to the game displaced last. The present one joins the far end of the line, so
    /// repeated calls visit them all.
    ///
    /// # Errors
    /// When that game cannot be read. It leaves the line, and the present one goes on.
    pub fn take_back(&mut self) -> Result<(), RecordError> {
        let mut earlier = self.slot.earlier();
        let Some(save) = earlier.pop() else {
            return Ok(());
        };
        let outcome = Self::load(self.slot.clone(), &save).map(|session| {
            if !self.game().is_over() && !self.just_displaced {
                earlier.insert(0, self.to_save());
            }
            *self = session;
            self.save(true);
        });
        self.slot.set_earlier(&earlier);
        outcome
    }

    /// # Errors
    /// When the rules forbid the move.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Event, G::Illegal> {
        let event = self.timeline.play(mv)?;
        self.moved();
        Ok(event)
    }

    pub fn seek(&mut self, cursor: usize) {
        self.timeline.seek(cursor);
        self.moved();
    }

    /// Changes what the moves do not depend on, such as names. Does nothing if they do depend on it.
    pub fn amend(&mut self, setup: G::Setup) {
        if let Some(timeline) = Timeline::replay(setup, self.log(), self.cursor()) {
            *self = Self::begin(self.slot.store.clone(), timeline, &self.origin);
        }
    }

    pub fn bookmark(&self) -> &str {
        &self.bookmark
    }

    /// Costs the same however large the game is. Any move clears the bookmark.
    pub fn set_bookmark(&mut self, bookmark: String) {
        self.bookmark = bookmark;
        self.just_displaced = false;
        self.save(false);
    }

    fn moved(&mut self) {
        self.bookmark.clear();
        self.just_displaced = false;
        self.save(true);
    }

    fn unsaved(slot: Slot, timeline: Timeline<G>, origin: &str) -> Self {
        let setup_text = timeline.setup().to_text();
        Self {
            slot,
            timeline,
            setup_id: fingerprint(&setup_text),
            setup_text,
            origin: origin.into(),
            bookmark: String::new(),
            written: None,
            just_displaced: false,
            provisional: false,
        }
    }

    fn load(slot: Slot, [setup_text, moves, bookmark]: &Save) -> Result<Self, RecordError> {
        let setup = G::Setup::from_text(setup_text)?;
        let moves = Record::parse(moves, "moves")?;
        let (game, log) = (moves.one("game")?, moves.one("moves")?);
        if game.text(0)? != fingerprint(setup_text) {
            return Err(game.damaged());
        }
        let timeline = Timeline::replay(setup, log.text(1)?, log.number(0)? as usize);
        let mut session = Self::unsaved(slot, timeline.ok_or(log.damaged())?, game.text(1)?);
        // A bookmark is too little to lose a game over, so an unreadable one is only dropped.
        if let Ok(record) = Record::parse(bookmark, "bookmark")
            && let Ok([stamp, text]) = record.one("at").map(|line| line.fields())
            && *stamp == session.stamp()
        {
            session.bookmark.clone_from(text);
        }
        Ok(session)
    }

    fn save(&mut self, moves_changed: bool) {
        let bookmark = self.bookmark_text();
        let saved = if self.written.is_none() || self.written != self.slot.bookmark() {
            self.slot.write(&[&self.setup_text, &self.moves_text(), &bookmark])
        } else if moves_changed {
            self.slot.write(&[&self.moves_text(), &bookmark])
        } else {
            self.slot.write(&[&bookmark])
        };
        self.written = saved.then_some(bookmark);
        self.provisional = false;
    }

    fn to_save(&self) -> Save {
        [self.setup_text.clone(), self.moves_text(), self.bookmark_text()]
    }

    fn moves_text(&self) -> String {
        let mut out = Writer::new("moves");
        out.line("game", &[&self.setup_id, &self.origin]);
        out.line("moves", &[&self.cursor(), &self.log()]);
        out.finish()
    }

    fn bookmark_text(&self) -> String {
        let mut out = Writer::new("bookmark");
        out.line("at", &[&self.stamp(), &self.bookmark]);
        out.finish()
    }

    /// Ties a bookmark to the position that it was made in.
    fn stamp(&self) -> String {
        format!("{}-{}-{}", self.setup_id, self.cursor(), self.log().len())
    }
}

impl<G: Rules> Deref for Session<G> {
    type Target = Timeline<G>;

    fn deref(&self) -> &Timeline<G> {
        &self.timeline
    }
}
