use std::fmt::Display;

use super::{Outcome, Stored};

/// A game: a setup and the moves that change it. Rules never touch a clock, chance or storage.
pub trait Rules: Clone + 'static {
    /// Names the game in storage keys.
    const NAME: &'static str;

    /// Everything fixed before the first move, the dealt order included.
    type Setup: Stored + Clone;
    /// Displays without spaces, in the form that [`Rules::parse_move`] reads.
    type Move: Display + Clone;
    type Event;
    type Illegal;

    fn start(setup: &Self::Setup) -> Self;

    /// # Errors
    /// When the rules forbid the move. The game is then unchanged.
    fn play(&mut self, mv: &Self::Move) -> Result<Self::Event, Self::Illegal>;

    /// `None` while the game is on.
    fn outcome(&self) -> Option<Outcome>;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether the game holds something that should outlive its end, such as a running score.
    fn outlives_its_end(&self, _setup: &Self::Setup) -> bool {
        false
    }

    fn parse_move(text: &str) -> Option<Self::Move>;
}
