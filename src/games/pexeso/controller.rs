//! Turning cards, and the timers that end a mismatch and pace the computer.

use super::{Card, Event, Move, Pexeso, Place, Seat, View, choose_card};
use crate::decks::BuiltIn;
use crate::engine::{Context, Controller, Effect, Named, Rules, Sound};

/// A press this soon after a mismatch is the tail of a double click, not a wish to go on.
const SHORTEST_MISMATCH_MS: f64 = 500.0;
/// A pace that a child can follow.
const COMPUTER_PAUSE_MS: u32 = 1100;

type Game = Context<Pexeso, Options>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How long a mismatch stays up. Zero waits for the player.
    pub mismatch_ms: u32,
}

/// A press on the board, and the card under it if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press(pub Option<Place>);

pub struct Turning {
    /// The live game, or the replay's step, without its secrets.
    pub view: View,
    moved_at: f64,
}

/// The key of the fewest turns that one person needed for so many cards of a deck.
pub fn best_key(deck: &str, cards: usize) -> String {
    // Records from before they were kept by deck count for the default one.
    if deck == BuiltIn::Pictures.name() {
        format!("solo:{cards}")
    } else {
        format!("solo:{cards}:{deck}")
    }
}

impl Controller for Turning {
    type Game = Pexeso;
    type Input = Press;
    type Options = Options;

    fn new(context: &mut Game) -> Self {
        let turning = Self { view: context.session.game().view(), moved_at: context.now };
        turning.schedule(context);
        turning
    }

    fn input(&mut self, Press(card): Press, context: &mut Game) {
        match card {
            _ if context.session.game().is_over() => {}
            _ if self.view.is_mismatch() && context.now - self.moved_at < SHORTEST_MISMATCH_MS => {}
            _ if self.view.is_mismatch() => self.play(Move::Hide, context),
            Some(place) if matches!(self.view.cards.get(place.index()), Some(Card::Up(_))) => {
                Self::say(place, context)
            }
            Some(place) if self.seat(context) == Seat::Person => {
                context.ask(Effect::Acted);
                self.play(Move::Turn(place), context);
            }
            _ => {}
        }
    }

    fn conditions_changed(&mut self, context: &mut Game) {
        self.view = context.session.game_after(context.step()).view();
        self.schedule(context);
    }

    fn timer(&mut self, context: &mut Game) {
        if self.view.is_mismatch() {
            self.play(Move::Hide, context);
        } else if let Some(place) = choose_card(&self.view, self.seat(context), &mut context.chance)
        {
            self.play(Move::Turn(place), context);
        }
    }
}

impl Turning {
    fn seat(&self, context: &Game) -> Seat {
        context.session.setup().table.players[self.view.turn].seat
    }

    fn say(place: Place, context: &mut Game) {
        let setup = context.session.setup();
        if let Some(utterance) = setup.utterance(setup.layout[place.index()]) {
            context.ask(Effect::Say(vec![utterance]));
        }
    }

    fn play(&mut self, mv: Move, context: &mut Game) {
        let Ok(event) = context.play(mv) else {
            return;
        };
        *self = Self::new(context);
        if let Move::Turn(place) = mv {
            Self::say(place, context);
        }
        if !context.session.game().is_over() {
            match event {
                Event::First => context.ask(Effect::Sound(Sound::Flip)),
                Event::Mismatch => context.ask(Effect::Sound(Sound::Miss)),
                Event::Pair => context.ask(Effect::Sound(Sound::Pair)),
                Event::Hidden => {}
            }
        } else if context.session.setup().table.is_solo() {
            let (key, result) = (
                best_key(&context.session.setup().table.deck, self.view.cards.len()),
                self.view.turns() as u32,
            );
            context.ask(Effect::Best { key, result });
        }
    }

    /// The game waits while a dialog covers it, because the class would miss the cards.
    fn schedule(&self, context: &mut Game) {
        let wait = match self.seat(context) {
            _ if context.paused || context.session.game().is_over() => None,
            _ if self.view.is_mismatch() => Some(context.options.mismatch_ms).filter(|&ms| ms > 0),
            Seat::Person => None,
            _ => Some(COMPUTER_PAUSE_MS),
        };
        context.ask(wait.map_or(Effect::StopTimer, Effect::StartTimer));
    }
}
