use std::ops::Deref;

use super::{Id, Rules, Timeline};

/// The most that has changed since a session was saved. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Bookmark,
    Moves,
    Setup,
}

/// One game in progress. It has an id, so any number of them can be kept side by side.
#[derive(Clone)]
pub struct Session<G: Rules> {
    pub id: Id,
    /// Shared by a game and its restarts and rematches.
    pub series: Id,
    /// Identifies the query that started the game, if one did.
    pub origin: String,
    timeline: Timeline<G>,
    bookmark: String,
    change: Option<Change>,
}

impl<G: Rules> Session<G> {
    pub fn new(id: Id, timeline: Timeline<G>) -> Self {
        let (origin, bookmark) = Default::default();
        Self {
            id,
            series: id,
            origin,
            timeline,
            bookmark,
            change: Some(Change::Setup),
        }
    }

    /// Whether this query started the game and the game is still on.
    pub fn continues(&self, query: &str) -> bool {
        self.origin == query && !self.game().is_over()
    }

    pub fn is_untouched(&self) -> bool {
        self.log().is_empty() && self.bookmark.is_empty()
    }

    /// # Errors
    /// When the rules forbid the move.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Event, G::Illegal> {
        let event = self.timeline.play(mv)?;
        self.bookmark.clear();
        self.note(Change::Moves);
        Ok(event)
    }

    pub fn seek(&mut self, cursor: usize) {
        self.timeline.seek(cursor);
        self.bookmark.clear();
        self.note(Change::Moves);
    }

    /// Changes what the moves do not depend on, such as names.
    /// Does nothing if they do depend on it.
    pub fn amend(&mut self, setup: G::Setup) {
        if let Some(timeline) = Timeline::replay(setup, self.log(), self.cursor()) {
            self.timeline = timeline;
            self.note(Change::Setup);
        }
    }

    /// What a controller keeps between two moves, such as the place of a moving piece.
    pub fn bookmark(&self) -> &str {
        &self.bookmark
    }

    /// Any move clears the bookmark.
    pub fn set_bookmark(&mut self, bookmark: String) {
        self.bookmark = bookmark;
        self.note(Change::Bookmark);
    }

    /// For whoever saves the session.
    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    fn note(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
    }
}

impl<G: Rules> Deref for Session<G> {
    type Target = Timeline<G>;

    fn deref(&self) -> &Timeline<G> {
        &self.timeline
    }
}
