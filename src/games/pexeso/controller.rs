//! Turning cards, and the timers that end a mismatch and pace the computer.

use super::setup::Setup;
use super::table::Mode;
use super::{Card, Event, Move, Pexeso, Place, Practice, Seat, View, choose_card};
use crate::decks::BuiltIn;
use crate::engine::{Context, Controller, Effect, Named, Rules, Sound};

/// A press this soon after a move is the tail of a double click, not a wish to go on.
const DOUBLE_CLICK_MS: f64 = 500.0;
/// A pace that a child can follow.
const COMPUTER_PAUSE_MS: u32 = 1100;
/// Lets the last match be seen.
const ROUND_PAUSE_MS: u32 = 800;

type Game = Context<Pexeso, Options>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How long a mismatch stays up. Zero waits for the player.
    pub mismatch_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A press on the board, and the card under it if there is one.
    Press(Option<Place>),
    /// Says the first or second card of the latest turn again.
    Repeat(usize),
    /// In learning, to the other side and then to the next pair. Also from the pairs on show to the game.
    Next,
    Back,
    /// Lets go of the card that waits for its partner.
    Deselect,
    Write(String),
}

pub struct Turning {
    /// The live game, or the replay's step, without its secrets.
    pub view: View,
    /// Whether the pairs are on show before the first turn.
    pub is_previewing: bool,
    /// In learning: whether the second side of the pair is on show.
    pub is_revealed: bool,
    /// In matching: the card that waits for its partner, and the last wrong match.
    pub selected: Option<Place>,
    pub wrong: Option<[Place; 2]>,
    moved_at: f64,
    /// The card that the last match was made with.
    matched_with: Option<Place>,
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

/// The key of how far a long deck has been learnt. A lower result is a better one, so it holds
/// what is left of `u32::MAX`.
pub fn learnt_key(deck: &str) -> String {
    format!("learnt:{deck}")
}

impl Controller for Turning {
    type Game = Pexeso;
    type Input = Input;
    type Options = Options;

    fn new(context: &mut Game) -> Self {
        let game = context.session.game();
        let table = &context.session.setup().table;
        let turning = Self {
            view: game.view(),
            is_previewing: table.shows_pairs
                && game.practice().is_none()
                && context.session.is_untouched(),
            is_revealed: false,
            selected: None,
            wrong: None,
            moved_at: context.now,
            matched_with: None,
        };
        if !game.is_over() && !context.paused {
            say_prompt(context);
        }
        turning.schedule(context);
        turning
    }

    fn input(&mut self, input: Input, context: &mut Game) {
        match (input, context.session.game().practice()) {
            _ if context.session.game().is_over() => {}
            (Input::Next | Input::Press(None), _) if self.is_previewing => {
                self.is_previewing = false;
                self.schedule(context);
            }
            _ if self.is_previewing => {}
            (Input::Press(Some(side)), Some(&Practice::Learn(at)))
                if self.is_revealed || side.index() == 0 =>
            {
                say(&[2 * at + side.index() % 2], context)
            }
            (Input::Next | Input::Press(Some(_)), Some(&Practice::Learn(at)))
                if !self.is_revealed =>
            {
                self.is_revealed = true;
                context.ask(Effect::Sound(Sound::Flip));
                say(&[2 * at + 1], context);
            }
            (Input::Write(typed), _) => self.play(Move::Write(typed), context),
            (Input::Repeat(_), Some(Practice::Write(_))) => say_prompt(context),
            (Input::Next, Some(Practice::Learn(_))) => self.play(Move::Hide, context),
            (Input::Deselect, _) => self.selected = None,
            (Input::Back, _) => self.play(Move::Back, context),
            (Input::Press(Some(place)), Some(Practice::Match(matching))) => {
                if let Some(card) = matching.card(place) {
                    let partner = self.selected.filter(|&first| {
                        matching
                            .card(first)
                            .is_some_and(|first| first % 2 != card % 2)
                    });
                    self.pick(place, card, partner, context);
                }
            }
            (Input::Press(card), None) => self.turn(card, context),
            (Input::Next, None) => self.play(Move::Hide, context),
            (Input::Repeat(index), None) => self
                .view
                .latest()
                .get(index)
                .into_iter()
                .for_each(|turned| say_turned(turned.0, context)),
            (Input::Press(_) | Input::Next | Input::Repeat(_), Some(_)) => {}
        }
    }

    fn conditions_changed(&mut self, context: &mut Game) {
        self.view = context.session.game_after(context.step()).view();
        self.schedule(context);
    }

    fn timer(&mut self, context: &mut Game) {
        if self.view.is_mismatch() || is_between_rounds(context) {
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

    fn turn(&mut self, card: Option<Place>, context: &mut Game) {
        match card {
            _ if self.view.is_mismatch() && context.now - self.moved_at < DOUBLE_CLICK_MS => {}
            _ if self.view.is_mismatch() => self.play(Move::Hide, context),
            Some(place) if matches!(self.view.cards.get(place.index()), Some(Card::Up(_))) => {
                say_turned(place, context)
            }
            Some(place) if self.seat(context) == Seat::Person => {
                context.ask(Effect::Acted);
                self.play(Move::Turn(place), context);
            }
            _ => {}
        }
    }

    /// A card of the same side takes the selection over, and the selected one is only said again.
    fn pick(&mut self, place: Place, card: usize, partner: Option<Place>, context: &mut Game) {
        if self.matched_with == Some(place) && context.now - self.moved_at < DOUBLE_CLICK_MS {
            return;
        }
        context.ask(Effect::Acted);
        say(&[card], context);
        if let Some(partner) = partner {
            self.play(Move::Match([partner, place]), context);
            self.matched_with = Some(place);
        } else {
            self.selected = Some(place);
            self.wrong = None;
            context.ask(Effect::Sound(Sound::Pick));
        }
    }

    fn play(&mut self, mv: Move, context: &mut Game) {
        let Ok(event) = context.play(mv.clone()) else {
            return;
        };
        *self = Self::new(context);
        match mv {
            Move::Turn(place) => say_turned(place, context),
            Move::Match(places) if event == Event::Mismatch => self.wrong = Some(places),
            _ => {}
        }
        if !context.session.game().is_over() {
            match event {
                Event::First => context.ask(Effect::Sound(Sound::Flip)),
                Event::Mismatch => context.ask(Effect::Sound(Sound::Miss)),
                Event::Pair => context.ask(Effect::Sound(Sound::Pair)),
                Event::Hidden => {}
            }
        } else {
            self.record(context);
        }
    }

    /// A solo game has a best result, and practice finishes a portion of its deck.
    fn record(&self, context: &mut Game) {
        let Setup { table, portion, .. } = context.session.setup();
        let (key, result) = match (table.mode, portion) {
            (Mode::Memory, _) if table.is_solo() => (
                best_key(&table.deck, self.view.cards.len()),
                self.view.turns() as u32,
            ),
            (Mode::Match | Mode::Write, Some(portion)) => {
                (learnt_key(&table.deck), u32::MAX - portion.learnt as u32)
            }
            _ => return,
        };
        context.ask(Effect::Best { key, result });
    }

    /// The game waits while a dialog covers it, because the class would miss the cards.
    fn schedule(&self, context: &mut Game) {
        let wait = match self.seat(context) {
            _ if context.paused || self.is_previewing || context.session.game().is_over() => None,
            _ if is_between_rounds(context) => Some(ROUND_PAUSE_MS),
            _ if context.session.game().practice().is_some() => None,
            _ if self.view.is_mismatch() => Some(context.options.mismatch_ms).filter(|&ms| ms > 0),
            Seat::Person => None,
            _ => Some(COMPUTER_PAUSE_MS),
        };
        context.ask(wait.map_or(Effect::StopTimer, Effect::StartTimer));
    }
}

fn is_between_rounds(context: &Game) -> bool {
    matches!(context.session.game().practice(), Some(Practice::Match(matching)) if matching.is_round_over())
}

/// Each card is twice its pair's index plus its side.
fn say(cards: &[usize], context: &mut Game) {
    let utterances: Vec<_> = cards
        .iter()
        .filter_map(|&card| context.session.setup().utterance(card))
        .collect();
    if !utterances.is_empty() {
        context.ask(Effect::Say(utterances));
    }
}

/// The side that is shown first in learning, or that asks for an answer in writing.
fn say_prompt(context: &mut Game) {
    let card = match context.session.game().practice() {
        Some(&Practice::Learn(at)) => Some(2 * at),
        Some(Practice::Write(writing)) => writing
            .asked()
            .map(|pair| context.session.setup().prompt_card(pair)),
        _ => None,
    };
    say(card.as_slice(), context);
}

fn say_turned(place: Place, context: &mut Game) {
    say(&[context.session.setup().layout[place.index()]], context);
}
