use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::decks::{Deck, Pair, Voices};
use crate::engine::{Chance, Language};
use crate::games::mosaic::program::Brief;
use crate::games::mosaic::{self, Deal, Drawing, Level, Source};
use crate::games::pexeso::{self, MAX_CARDS, MIN_CARDS, Mode, Player, Table};
use crate::games::triangle::{self, Closer, Computer, Strength};

/// What a task asks of a pupil, with its own copy of the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    Mosaic(Level),
    Program {
        level: Level,
        brief: Brief,
    },
    Deck {
        pairs: Rc<[Pair]>,
        voices: Voices,
        mode: Mode,
        cards: usize,
    },
    /// A game against the computer, or a puzzle.
    Triangle(triangle::Setup),
    /// The pupil draws a level.
    Drawing,
}

/// Why something cannot be a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    CannotBeWon,
    TooFewPairs,
    TooManyTasks,
    NoTask,
}

impl Activity {
    /// # Errors
    /// When the drawing is unfinished or cannot be won.
    pub fn of_drawing(drawing: &Drawing) -> Result<Self, Unfit> {
        let level = drawing
            .level()
            .ok()
            .filter(|level| level.faults().is_empty())
            .ok_or(Unfit::CannotBeWon)?;
        Ok(match drawing.task.clone() {
            Some(brief) => Self::Program { level, brief },
            None => Self::Mosaic(level),
        })
    }

    /// # Errors
    /// When the deck cannot fill the smallest board.
    pub fn of_deck(deck: &Deck, mode: Mode, language: Language) -> Result<Self, Unfit> {
        let pairs = deck.usable().into_iter().cloned().collect();
        let voices = deck.settled_voices(language);
        deck.can_be_dealt()
            .then_some(Self::Deck {
                pairs,
                voices,
                mode,
                cards: MAX_CARDS,
            })
            .ok_or(Unfit::TooFewPairs)
    }

    /// The pupil takes the side that wins with best play.
    pub fn against_computer(vertices: usize, closer: Closer, strength: Strength) -> Self {
        let computer = if closer == Closer::Loses {
            Computer::Blue
        } else {
            Computer::Red
        };
        Self::Triangle(triangle::Setup {
            vertices: vertices.max(6),
            closer,
            computer,
            strength,
            ..triangle::Setup::default()
        })
    }

    pub fn pairs(&self) -> &[Pair] {
        if let Self::Deck { pairs, .. } = self {
            pairs
        } else {
            &[]
        }
    }

    /// A result carries only the seed, so the deals of this and [`Self::table`] never change.
    pub fn mosaic(level: &Level, title: &str, seed: u32) -> mosaic::Setup {
        mosaic::Setup::deal(
            level.clone(),
            Source::Own,
            title,
            Deal::Fair,
            &mut Chance::new(seed),
        )
    }

    /// A deck, dealt for one.
    pub fn table(&self, seed: u32) -> Option<pexeso::Setup> {
        let &Self::Deck {
            ref pairs,
            voices,
            mode,
            cards,
        } = self
        else {
            return None;
        };
        let cards = cards.clamp(MIN_CARDS, MAX_CARDS) / 2 * 2;
        let table = Table {
            deck: String::new(),
            cards,
            players: vec![Player::person("")],
            mode,
            ..Table::default()
        };
        pexeso::Setup::deal(
            table,
            &Deck {
                name: String::new(),
                pairs: pairs.to_vec(),
                voices,
            },
            &mut Chance::new(seed),
        )
    }
}
