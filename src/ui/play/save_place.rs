//! Where the host gets its games from, and where it saves them.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

use crate::engine::{Effect, Id, Rules, Session};
use crate::i18n::Message;
use crate::ui::app::Visit;

/// A setup that may have to wait for its deck or level.
pub type ComingSetup<R> = LocalBoxFuture<'static, Result<<R as Rules>::Setup, Message>>;

/// `None` when the present game goes on.
pub type ComingGame<R> = LocalBoxFuture<'static, Result<Option<NextGame<R>>, Message>>;

/// May end in a better setup, which takes over if nobody has moved by then.
pub type Revision<R> = LocalBoxFuture<'static, Result<Option<<R as Rules>::Setup>, Message>>;

/// Why the host asks for another game.
pub enum Wanted<R: Rules> {
    /// Its page has been opened, or opened again.
    Visit(Visit),
    Rematch,
    /// A restart, a new deal or other settings.
    Again(ComingSetup<R>),
    /// A particular earlier game, or the next one in line.
    Earlier(Option<Id>),
}

pub struct NextGame<R: Rules> {
    pub session: Session<R>,
    /// The address's seed, which the computer's choices follow too.
    pub seed: Option<u32>,
    pub revised: Option<Revision<R>>,
}

impl<R: Rules> From<Session<R>> for NextGame<R> {
    fn from(session: Session<R>) -> Self {
        Self {
            session,
            seed: None,
            revised: None,
        }
    }
}

pub trait SavePlace<R: Rules> {
    /// The game that was left here.
    fn resume(&self) -> Option<Session<R>>;

    fn next_game(self: Rc<Self>, wanted: Wanted<R>, present: Option<Session<R>>) -> ComingGame<R>;

    /// Is called after every event. The session knows whether it has changed.
    fn save(&self, session: &mut Session<R>);

    /// Whether the way back to the game before belongs beside the board.
    fn offers_take_back(&self, present: &Session<R>) -> bool;

    /// The games that can be taken back from a list, the one played last first.
    fn earlier_games(&self, _present: &Session<R>) -> Vec<Session<R>> {
        Vec::new()
    }

    /// Hears of a best result or a judged puzzle.
    fn note_result(&self, _: Effect) {}

    fn note_help(&self) {}
}
