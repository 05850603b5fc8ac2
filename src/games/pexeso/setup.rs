use std::rc::Rc;

use super::spelling::{Verdict, check};
use super::{MAX_CARDS, MIN_CARDS, Mode, Place, Table};
use crate::decks::{Deck, Face, Pair, Voice, Voices};
use crate::engine::{Chance, Line, Named, Record, RecordError, Stored, Utterance, Writer};

const MOST_OTHER_ANSWERS: usize = 500;

/// Where the dealt pairs lie in a long deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portion {
    /// How many pairs are learnt once these are. It counts on when the deck begins again.
    pub learnt: usize,
    pub deck_length: usize,
}

impl Portion {
    /// The number of its last pair in the deck.
    pub fn end(self) -> usize {
        self.learnt.saturating_sub(1) % self.deck_length.max(1) + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub table: Table,
    pub(super) pairs: Rc<[Pair]>,
    /// A side whose language was never settled is silent.
    pub voices: Voices,
    /// For each place on the board, twice the pair's index plus its side.
    pub(super) layout: Vec<usize>,
    pub portion: Option<Portion>,
    /// Each prompt that is on another card of the deck too, with that card's answer.
    other_answers: Vec<[String; 2]>,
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
        let other_answers = if table.mode == Mode::Memory {
            Vec::new()
        } else {
            other_answers(&pairs, deck)
        };
        (layout.len() >= MIN_CARDS).then(|| Self {
            table,
            pairs: pairs.into(),
            voices: deck.voices,
            layout,
            portion: None,
            other_answers,
        })
    }

    /// The deck's next portion after `learnt` pairs. A deck that fits the table is dealt whole.
    pub fn deal_portion(
        table: Table,
        deck: &Deck,
        learnt: usize,
        chance: &mut Chance,
    ) -> Option<Self> {
        let deck_length = deck.usable().len();
        if deck_length <= table.cards / 2 {
            return Self::deal(table, deck, chance);
        }
        let (portion, learnt) = deck.portion(learnt, table.cards / 2);
        let setup = Self::deal(table, &portion, chance)?;
        let other_answers = other_answers(&setup.pairs, deck);
        Some(Self {
            portion: Some(Portion {
                learnt,
                deck_length,
            }),
            other_answers,
            ..setup
        })
    }

    /// The same table with just these pairs. `None` for fewer than two.
    pub fn only(&self, pairs: &[usize], chance: &mut Chance) -> Option<Self> {
        let pairs = pairs.iter().map(|&pair| self.pairs[pair].clone()).collect();
        let setup = Self::deal(
            self.table.clone(),
            &Deck {
                pairs,
                voices: self.voices,
                ..Deck::default()
            },
            chance,
        )?;
        Some(Self {
            portion: self.portion,
            other_answers: self.other_answers.clone(),
            ..setup
        })
    }

    /// The same pairs, shuffled for this mode.
    pub fn again_in(&self, mode: Mode, chance: &mut Chance) -> Self {
        let mut setup = self.clone();
        setup.table.set_mode(mode);
        chance.shuffle(&mut setup.layout);
        setup
    }

    pub(super) fn check(&self, pair: usize, typed: &str) -> Verdict {
        let pair = &self.pairs[pair];
        let others = self
            .other_answers
            .iter()
            .filter(|other| Some(other[0].as_str()) == pair.prompt().text());
        check(
            typed,
            pair.accepted_answers()
                .chain(others.map(|other| other[1].as_str())),
        )
    }

    /// Whether a card has a recording or a voice.
    pub fn is_heard(&self, card: usize) -> bool {
        self.utterance(card).is_some()
    }

    /// The card that writing asks a pair by. A dictation is said from whichever side has a voice.
    pub fn prompt_card(&self, pair: usize) -> usize {
        let written = 2 * pair + self.pairs[pair].written_side();
        if self.pairs[pair].is_dictation() && !self.is_heard(written ^ 1) {
            written
        } else {
            written ^ 1
        }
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

/// Pairs that share a face are never dealt together, so their answers are noted apart.
fn other_answers(dealt: &[Pair], deck: &Deck) -> Vec<[String; 2]> {
    let undealt = deck.pairs.iter().filter(|pair| !dealt.contains(pair));
    let other = |pair: &Pair| {
        let prompt = pair.prompt().text()?.to_lowercase();
        let mut prompts = dealt.iter().filter_map(|dealt| dealt.prompt().text());
        let same =
            prompts.find(|dealt| dealt.len() == prompt.len() && dealt.to_lowercase() == prompt)?;
        Some([same.into(), pair.answer().text()?.into()])
    };
    undealt.filter_map(other).take(MOST_OTHER_ANSWERS).collect()
}

impl Stored for Setup {
    const KIND: &'static str = "pexeso";
    const VERSION: u32 = 3;

    fn write(&self, out: &mut Writer) {
        self.table.write(out);
        Pair::write_all(&self.pairs, out);
        self.voices.write(out);
        if let Some(portion) = self.portion {
            out.line("portion", &[&portion.learnt, &portion.deck_length]);
        }
        self.other_answers
            .iter()
            .for_each(|[prompt, answer]| out.line("also", &[prompt, answer]));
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
        let portion = |line: &Line| {
            Ok(Portion {
                learnt: line.number(0)? as usize,
                deck_length: line.number(1)? as usize,
            })
        };
        let other_answer = |line: &Line| Ok([line.text(0)?.into(), line.text(1)?.into()]);
        Ok(Self {
            portion: record.one("portion").ok().map(portion).transpose()?,
            other_answers: record
                .all("also")
                .map(other_answer)
                .collect::<Result<_, _>>()?,
            table: Table::read(record)?,
            voices: Voices::read(record)?,
            pairs: pairs.into(),
            layout,
        })
    }
}
