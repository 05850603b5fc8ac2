use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::decks::{BuiltIn, Deck, Pair};
use crate::engine::{Company, Named, Record, RecordError, Writer, YesNo};
use crate::formats::text::fold;

pub const MIN_CARDS: usize = 4;
pub const MAX_CARDS: usize = 64;
/// The boards that a child alone works up through.
pub const SOLO_BOARDS: [usize; 5] = [8, 12, 16, 24, 36];
/// So many cards are learnt at a time, unless more are asked for.
const PORTION_CARDS: usize = 24;
pub const MAX_PLAYERS: usize = 6;
pub const MAX_NAME_LENGTH: usize = 255;

/// Who sits in a player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    Person,
    Forgetful,
    Good,
    Perfect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Empty for a player whom nobody named. The page then numbers them in its own language.
    pub name: String,
    pub seat: Seat,
}

impl Player {
    pub fn person(name: &str) -> Self {
        Self {
            name: name.into(),
            seat: Seat::Person,
        }
    }
}

/// Each holds the index of the player at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty(usize),
    TooLong(usize),
    Repeated(usize),
}

/// # Errors
/// When a name is empty, too long, or the same as an earlier one apart from case and spaces.
pub fn check_names(players: &[Player]) -> Result<(), NameError> {
    (0..players.len()).try_for_each(|index| check_name(&players[index].name, &players[..index]))
}

fn check_name(name: &str, earlier: &[Player]) -> Result<(), NameError> {
    let folded = fold(name);
    let index = earlier.len();
    if folded.is_empty() {
        Err(NameError::Empty(index))
    } else if name.trim().chars().count() > MAX_NAME_LENGTH {
        Err(NameError::TooLong(index))
    } else if earlier.iter().any(|other| fold(&other.name) == folded) {
        Err(NameError::Repeated(index))
    } else {
        Ok(())
    }
}

/// The way a deck is used.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Learn,
    Match,
    Write,
    #[default]
    Memory,
}

impl Mode {
    /// Identical pictures teach nothing.
    pub fn suits(self, pairs: &[Pair]) -> bool {
        self != Self::Learn || !pairs.iter().all(Pair::is_twins)
    }
}

/// The choices that a rematch keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// A built-in deck's name or the id of one of the teacher's.
    pub deck: String,
    /// The cards wanted. A short deck deals fewer.
    pub cards: usize,
    pub players: Vec<Player>,
    /// The names of those who left the table for a game alone, and return for one together.
    pub resting: Vec<String>,
    /// Whether a player who finds a pair goes again.
    pub again: bool,
    pub mode: Mode,
    /// In memory: whether a back tells its side, and whether the pairs are shown before the first
    /// turn.
    pub colours_backs: bool,
    pub shows_pairs: bool,
    /// Whether a first visit has yet to say who plays. It is not stored.
    pub asks_company: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            deck: BuiltIn::Pictures.name().into(),
            cards: 36,
            players: vec![Player::person(""); 2],
            resting: Vec::new(),
            again: true,
            mode: Mode::Memory,
            colours_backs: false,
            shows_pairs: false,
            asks_company: false,
        }
    }
}

impl Table {
    /// Whether a game begun at the other table can go on at this one.
    pub fn keeps_game_of(&self, other: &Self) -> bool {
        let rules = |table: &Self| (table.cards, table.again, table.players.len(), table.mode);
        self.deck == other.deck && rules(self) == rules(other)
    }

    /// The table for a teacher's deck: all of it if it fits, and otherwise at least the usual
    /// board.
    pub fn for_deck(self, name: String, deck: &Deck) -> Self {
        let whole = Some(deck.usable().len() * 2).filter(|&cards| cards <= MAX_CARDS);
        Self {
            deck: name,
            cards: self
                .cards
                .max(Self::default().cards)
                .max(whole.unwrap_or(0)),
            ..self
        }
    }

    /// Gives each player the typed name. An empty or a refused one leaves the player unnamed.
    ///
    /// # Errors
    /// With the first name that is refused.
    pub fn rename(&mut self, typed: &[String]) -> Result<(), NameError> {
        let mut verdict = Ok(());
        for (index, name) in typed.iter().enumerate().take(self.players.len()) {
            let checked = if name.is_empty() {
                Ok(())
            } else {
                check_name(name, &self.players[..index])
            };
            self.players[index].name = checked.map(|()| name.trim().into()).unwrap_or_default();
            verdict = verdict.and(checked);
        }
        verdict
    }

    /// As [`Self::set_mode`], for a mode that somebody has picked.
    pub fn pick_mode(&mut self, mode: Mode) {
        if self.mode == Mode::Memory && mode != Mode::Memory {
            self.cards = self.cards.min(PORTION_CARDS);
        }
        self.set_mode(mode);
    }

    /// The computer plays only memory.
    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        if mode != Mode::Memory && self.company() == Company::Computer {
            self.players.retain(|player| player.seat == Seat::Person);
            self.players
                .resize(self.players.len().max(1), Player::person(""));
        }
    }

    pub fn company(&self) -> Company {
        match self.players.len() {
            _ if self
                .players
                .iter()
                .any(|player| player.seat != Seat::Person) =>
            {
                Company::Computer
            }
            1 => Company::Alone,
            _ => Company::Together,
        }
    }

    /// The answer to a first visit's question. A child alone begins on the smallest board.
    pub fn begin_with(&mut self, company: Company) {
        self.asks_company = false;
        self.set_company(company);
        if company == Company::Alone {
            self.cards = SOLO_BOARDS[0];
        }
    }

    /// Seats as many of the people as the company has room for.
    pub fn set_company(&mut self, company: Company) {
        self.players.retain(|player| player.seat == Seat::Person);
        self.players
            .extend(self.resting.drain(..).map(|name| Player::person(&name)));
        self.players.truncate(MAX_PLAYERS);
        let people = if company == Company::Together {
            self.players.len().max(2)
        } else {
            1
        };
        self.resting = self
            .players
            .iter()
            .skip(people)
            .map(|player| player.name.clone())
            .collect();
        self.players.resize(people, Player::person(""));
        if company == Company::Computer {
            self.players.push(Player {
                name: String::new(),
                seat: Seat::Forgetful,
            });
        }
    }

    pub fn is_solo(&self) -> bool {
        matches!(&self.players[..], [player] if player.seat == Seat::Person)
    }

    pub(super) fn allows_cards(cards: usize) -> bool {
        (MIN_CARDS..=MAX_CARDS).contains(&cards) && cards.is_multiple_of(2)
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.line(
            "table",
            &[&self.deck, &self.cards, &YesNo::word(self.again)],
        );
        let backs = YesNo::word(self.colours_backs);
        out.line(
            "mode",
            &[&self.mode.name(), &backs, &YesNo::word(self.shows_pairs)],
        );
        self.players
            .iter()
            .for_each(|player| out.line("player", &[&player.seat.name(), &player.name]));
        self.resting
            .iter()
            .for_each(|name| out.line("resting", &[name]));
    }

    pub(super) fn read(record: &Record) -> Result<Self, RecordError> {
        let table = record.one("table")?;
        let mut players = Vec::new();
        for line in record.all("player") {
            players.push(Player {
                seat: line.named(0)?,
                name: line.text(1)?.into(),
            });
        }
        let cards = table.number(1)? as usize;
        if !Self::allows_cards(cards) || !(1..=MAX_PLAYERS).contains(&players.len()) {
            return Err(table.damaged());
        }
        let mut read = Self {
            deck: table.text(0)?.into(),
            cards,
            players,
            again: table.switch(2)?,
            ..Self::default()
        };
        for line in record.all("resting").take(MAX_PLAYERS) {
            read.resting.push(line.text(0)?.into());
        }
        if let Ok(line) = record.one("mode") {
            read.colours_backs = line.switch(1)?;
            read.shows_pairs = line.switch(2)?;
            read.set_mode(line.named(0)?);
        }
        Ok(read)
    }
}
