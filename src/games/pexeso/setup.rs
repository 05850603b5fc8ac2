use std::rc::Rc;

use super::{MAX_CARDS, MIN_CARDS, Mode, Place, Table};
use crate::decks::{Deck, Face, Pair, Voice, Voices};
use crate::engine::{Chance, Named, Record, RecordError, Stored, Utterance, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub table: Table,
    pub(super) pairs: Rc<[Pair]>,
    /// A side whose language was never settled is silent.
    pub voices: Voices,
    /// For each place on the board, twice the pair's index plus its side.
    pub(super) layout: Vec<usize>,
}

impl Setup {
    /// `None` when the deck has fewer than two pairs that can share a board.
    pub fn deal(table: Table, deck: &Deck, chance: &mut Chance) -> Option<Self> {
        let mut pairs = deck.draw(table.cards / 2, chance);
        if table.mode == Mode::Learn {
            pairs.sort_by_cached_key(|pair| deck.pairs.iter().position(|listed| listed == pair));
        }
        let mut layout: Vec<usize> = (0..pairs.len() * 2).collect();
        chance.shuffle(&mut layout);
        (layout.len() >= MIN_CARDS).then(|| Self {
            table,
            pairs: pairs.into(),
            voices: deck.voices,
            layout,
        })
    }

    /// The same table with just these pairs. `None` for fewer than two.
    pub fn only(&self, pairs: &[usize], chance: &mut Chance) -> Option<Self> {
        let pairs = pairs.iter().map(|&pair| self.pairs[pair].clone()).collect();
        Self::deal(
            self.table.clone(),
            &Deck {
                pairs,
                voices: self.voices,
                ..Deck::default()
            },
            chance,
        )
    }

    /// Which side of its pair lies at a place, if the backs are coloured to tell.
    pub fn side_shown(&self, place: Place) -> Option<usize> {
        self.table
            .colours_backs
            .then(|| self.layout[place.index()] % 2)
    }

    /// The pairs in play, in an order that says nothing about their places.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// By twice the pair's index plus the side.
    pub fn face(&self, card: usize) -> &Face {
        &self.pairs[card / 2].0[card % 2]
    }

    /// A card's own sound comes before a voice.
    pub(super) fn utterance(&self, card: usize) -> Option<Utterance> {
        match (self.face(card), self.voices.0[card % 2]) {
            (Face::Sound { id, .. }, _) => Some(Utterance::Recording(id.clone())),
            (face, Voice::In(card_language)) => Some(Utterance::Words {
                words: face
                    .text()
                    .filter(|&words| face.emoji() != Some(words))?
                    .into(),
                language: card_language.name(),
            }),
            (_, Voice::Guessed | Voice::Silent) => None,
        }
    }

    /// The same on every screen, so that "B4" means one card to the whole class.
    pub fn columns(&self) -> usize {
        let cards = self.layout.len();
        let square = (cards - 1).isqrt() + 1;
        (square..=(square + 1).min(8))
            .find(|columns| cards.is_multiple_of(*columns))
            .unwrap_or(square)
    }
}

impl Stored for Setup {
    const KIND: &'static str = "pexeso";
    const VERSION: u32 = 2;

    fn write(&self, out: &mut Writer) {
        self.table.write(out);
        Pair::write_all(&self.pairs, out);
        self.voices.write(out);
        out.line(
            "layout",
            &self.layout.iter().map(|card| card as _).collect::<Vec<_>>(),
        );
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let pairs = Pair::read_all(record, MAX_CARDS / 2)?;
        let line = record.one("layout")?;
        let mut layout = Vec::new();
        for field in 0..line.fields().len() {
            layout.push(line.number(field)? as usize);
        }
        let cards = pairs.len() * 2;
        if cards < MIN_CARDS
            || layout.len() != cards
            || !(0..cards).all(|card| layout.contains(&card))
        {
            return Err(line.damaged());
        }
        Ok(Self {
            table: Table::read(record)?,
            voices: Voices::read(record)?,
            pairs: pairs.into(),
            layout,
        })
    }
}
