//! What a game gives to the host besides its rules: answers to inputs, with no browser in them.

use super::{Chance, Id, Outcome, Rules, Session, Sound, Utterance};

/// What a controller asks of the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Sound),
    /// One after another, in place of whatever is being said.
    Say(Vec<Utterance>),
    /// Calls [`Controller::timer`] after so many milliseconds, in place of any earlier timer.
    StartTimer(u32),
    StopTimer,
    /// Calls [`Controller::think`] in slices until it has no more to do.
    Think,
    /// A person has played on, and so has seen any message.
    Acted,
    Finished(Outcome),
    Judged {
        puzzle: Id,
        is_solved: bool,
    },
    /// Keeps a result under this key unless a lower one is there.
    Best {
        key: String,
        result: u32,
    },
}

/// Everything that a controller may look at or change.
pub struct Context<G: Rules, Options> {
    pub session: Session<G>,
    /// The device's settings for this game.
    pub options: Options,
    /// How many moves the replay shows, while it is open.
    pub replay: Option<usize>,
    /// Whether a dialog covers the board.
    pub paused: bool,
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// The seed of the address that started the game.
    pub seed: Option<u32>,
    pub chance: Chance,
    pub(super) effects: Vec<Effect>,
}

impl<G: Rules, Options> Context<G, Options> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Plays a move, and tells the host if it ends the game.
    ///
    /// # Errors
    /// When the rules forbid the move.
    pub fn play(&mut self, mv: G::Move) -> Result<G::Event, G::Illegal> {
        let event = self.session.play(mv)?;
        if let Some(outcome) = self.session.game().outcome() {
            self.ask(Effect::Sound(Sound::Fanfare));
            self.ask(Effect::Finished(outcome));
        }
        Ok(event)
    }

    /// How many moves are on show.
    pub fn step(&self) -> usize {
        self.replay.unwrap_or(self.session.cursor())
    }
}

pub type ContextOf<C> = Context<<C as Controller>::Game, <C as Controller>::Options>;

/// The state of a game that is not part of its rules: a selection, a hint, a thought.
pub trait Controller: Sized + 'static {
    type Game: Rules;
    type Input;
    type Options: Copy + PartialEq;

    /// The game has begun or resumed, or its setup was amended.
    fn new(context: &mut ContextOf<Self>) -> Self;

    fn input(&mut self, input: Self::Input, context: &mut ContextOf<Self>);

    /// The options, the pause or the replay's step have changed.
    fn conditions_changed(&mut self, _: &mut ContextOf<Self>) {}

    fn timer(&mut self, _: &mut ContextOf<Self>) {}

    /// Does a millisecond or two of work, and returns whether there is more.
    fn think(&mut self, _: &mut ContextOf<Self>) -> bool {
        false
    }

    fn can_undo(&self, _: &ContextOf<Self>) -> bool {
        false
    }

    fn can_redo(&self, _: &ContextOf<Self>) -> bool {
        false
    }

    /// Is called only when [`Self::can_undo`] allows it.
    fn undo(&mut self, _: &mut ContextOf<Self>) {}

    /// Is called only when [`Self::can_redo`] allows it.
    fn redo(&mut self, _: &mut ContextOf<Self>) {}
}
