use super::{MAX_CARDS, MAX_PLAYERS, MIN_CARDS, Mode, Player, Table, check_names};
use crate::decks::Deck;
use crate::engine::{Record, RecordError, Stored, Writer, YesNo};
use crate::formats::query::{Expected, Query, QueryError};

pub const PARAMETERS: &[&str] = &[
    "cards", "players", "again", "deck", "mode", "backs", "preview", "ask",
];

/// The game that an address or a shared link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub table: Table,
    /// The teacher's own deck, when it travels in the link.
    pub deck: Option<Deck>,
}

impl Request {
    /// The same table without the players' names.
    pub fn to_share(table: &Table, deck: Option<Deck>) -> Self {
        let mut table = table.clone();
        table
            .players
            .iter_mut()
            .for_each(|player| player.name.clear());
        table.resting.clear();
        Self { table, deck }
    }

    /// # Errors
    /// When a parameter has a value that the game does not allow.
    pub fn from_query(query: &Query) -> Result<Self, QueryError> {
        if let Some(request) = query.shared(Stored::from_text)? {
            return Ok(request);
        }
        let mut table = Table {
            mode: query.named("mode")?.unwrap_or_default(),
            ..Table::default()
        };
        if table.mode != Mode::Memory {
            table.players.truncate(1);
        }
        table.colours_backs = query.named("backs")?.is_some_and(YesNo::is_yes);
        table.shows_pairs = query.named("preview")?.is_some_and(YesNo::is_yes);
        table.asks_company = query.named("ask")?.is_some_and(YesNo::is_yes);
        if let Some(cards) = query.get("cards") {
            let cards = cards
                .parse()
                .ok()
                .filter(|&cards| Table::allows_cards(cards));
            table.cards = cards.ok_or_else(|| {
                query.refuse(
                    "cards",
                    Expected::EvenNumber(MIN_CARDS as u32, MAX_CARDS as u32),
                )
            })?;
        }
        if let Some(names) = query.get("players") {
            table.players = names
                .split(',')
                .map(|name| Player::person(name.trim()))
                .collect();
            if table.players.len() > MAX_PLAYERS || check_names(&table.players).is_err() {
                return Err(query.refuse("players", Expected::PlayerNames));
            }
        }
        table.again = query.named("again")?.map_or(table.again, YesNo::is_yes);
        table.deck = query.get("deck").map_or(table.deck, Into::into);
        Ok(Self { table, deck: None })
    }
}

impl Stored for Request {
    const KIND: &'static str = "table";
    const VERSION: u32 = 3;

    fn write(&self, out: &mut Writer) {
        self.table.write(out);
        if let Some(deck) = &self.deck {
            deck.write(out);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let deck = record
            .one("name")
            .is_ok()
            .then(|| Deck::read(record))
            .transpose()?;
        Ok(Self {
            table: Table::read(record)?,
            deck,
        })
    }
}
