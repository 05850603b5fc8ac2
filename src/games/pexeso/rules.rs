use std::fmt;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::spelling::Verdict;
use super::writing::{Answer, Writing};
use super::{Attempt, Card, Matching, Mode, Place, SeenCard, Setup, View};
use crate::decks::MAX_SIDE_LENGTH;
use crate::engine::{Outcome, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Turn(Place),
    /// Turns a mismatch back. In practice, goes on to the next round or pair.
    Hide,
    Match([Place; 2]),
    /// To the pair before, in learning.
    Back,
    /// In writing. An empty one gives the pair up for now.
    Write(String),
}

/// A log parts its moves by spaces.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(place) => place.fmt(out),
            Self::Hide => out.write_str("-"),
            Self::Match([one, other]) => write!(out, "{one}+{other}"),
            Self::Back => out.write_str("<"),
            Self::Write(typed) => write!(out, "={}", utf8_percent_encode(typed, ESCAPED)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The turn goes on: after a first card, or a nearly right answer.
    First,
    Pair,
    Mismatch,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotFaceDown,
    MismatchShowing,
    NothingToHide,
    /// The move belongs to another mode, or to another moment of the practice.
    NotNow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Practice {
    /// With the index of the pair on show, which is past the last at the end.
    Learn(usize),
    Match(Matching),
    Write(Writing),
}

impl Practice {
    /// How many pairs are behind the players.
    pub fn done(&self) -> usize {
        match self {
            Self::Learn(at) => *at,
            Self::Match(matching) => matching.learned.iter().filter(|&&learned| learned).count(),
            Self::Write(writing) => writing.misses.len() - writing.waiting.len(),
        }
    }

    /// By pair. `None` in learning, which tests nothing.
    fn misses(&self) -> Option<&[u32]> {
        match self {
            Self::Learn(_) => None,
            Self::Match(matching) => Some(&matching.misses),
            Self::Write(writing) => Some(&writing.misses),
        }
    }

    /// The pairs that were ever missed, the hardest first.
    pub fn missed(&self) -> Vec<usize> {
        let misses = self.misses().unwrap_or_default();
        let mut missed: Vec<usize> = (0..misses.len()).filter(|&pair| misses[pair] > 0).collect();
        missed.sort_by_key(|&pair| std::cmp::Reverse(misses[pair]));
        missed
    }

    pub fn stars(&self) -> usize {
        let missed = self.missed().len();
        1 + usize::from(missed == 0)
            + usize::from(missed * 3 <= self.misses().unwrap_or_default().len())
    }
}

/// The game with its secrets. Everyone but the rules sees it only through [`Pexeso::view`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pexeso {
    setup: Setup,
    taken: Vec<bool>,
    /// The face-up places. Two of them are a mismatch that waits to be turned back.
    up: Vec<Place>,
    /// Every place turned so far, in order.
    turned: Vec<Place>,
    scores: Vec<usize>,
    turn: usize,
    /// Takes the place of the face-down cards.
    practice: Option<Practice>,
}

impl Pexeso {
    pub fn view(&self) -> View {
        let card = |place: Place| {
            let face = || self.setup.face(self.setup.layout[place.index()]).clone();
            match self.taken[place.index()] {
                true => Card::Taken(face()),
                false if self.up.contains(&place) => Card::Up(face()),
                false => Card::Down,
            }
        };
        View {
            cards: Place::all(self.taken.len()).map(card).collect(),
            seen_cards: self
                .turned
                .iter()
                .map(|&place| SeenCard {
                    place,
                    pair: self.pair_at(place),
                })
                .collect(),
            scores: self.scores.clone(),
            turn: self.turn,
            again: self.setup.table.again,
        }
    }

    /// The seat that is to move.
    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn scores(&self) -> &[usize] {
        &self.scores
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// Teams take turns after every try, because with the cards face up one could take them all.
    fn practise(&mut self, mv: &Move) -> Result<Event, Illegal> {
        let is_over = self.is_over();
        let seats = self.scores.len();
        match (self.practice.as_mut().filter(|_| !is_over), mv) {
            (Some(Practice::Learn(at)), Move::Hide | Move::Back) => {
                *at = if *mv == Move::Hide {
                    *at + 1
                } else {
                    at.checked_sub(1).ok_or(Illegal::NotNow)?
                };
                self.turn = *at % seats;
                Ok(Event::Hidden)
            }
            (Some(Practice::Match(matching)), Move::Hide) if matching.is_round_over() => {
                matching.next_round();
                Ok(Event::Hidden)
            }
            (Some(Practice::Match(matching)), Move::Match(places)) => {
                let attempt = matching.attempt(*places).ok_or(Illegal::NotNow)?;
                self.scores[self.turn] += usize::from(attempt == Attempt::FirstTry);
                self.pass_turn();
                Ok(if attempt == Attempt::Wrong {
                    Event::Mismatch
                } else {
                    Event::Pair
                })
            }
            (Some(Practice::Write(writing)), Move::Write(typed))
                if typed.chars().count() <= MAX_SIDE_LENGTH =>
            {
                let pair = writing.asked().ok_or(Illegal::NotNow)?;
                let verdict = self.setup.check(pair, typed);
                let event = match verdict {
                    Verdict::Right => Event::Pair,
                    Verdict::Nearly(_) => Event::First,
                    Verdict::Wrong => Event::Mismatch,
                };
                writing.take(Answer {
                    pair,
                    typed: typed.clone(),
                    verdict,
                });
                self.scores[self.turn] += usize::from(writing.misses[pair] == 0);
                if event != Event::First {
                    self.pass_turn();
                }
                Ok(event)
            }
            _ => Err(Illegal::NotNow),
        }
    }

    fn pair_at(&self, place: Place) -> usize {
        self.setup.layout[place.index()] / 2
    }

    fn pass_turn(&mut self) {
        self.turn = (self.turn + 1) % self.scores.len();
    }
}

impl Rules for Pexeso {
    const NAME: &'static str = "pexeso";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Illegal = Illegal;

    fn start(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            taken: vec![false; setup.layout.len()],
            up: Vec::new(),
            turned: Vec::new(),
            scores: vec![0; setup.table.players.len()],
            turn: 0,
            practice: match setup.table.mode {
                Mode::Learn => Some(Practice::Learn(0)),
                Mode::Match => Some(Practice::Match(Matching::new(&setup.layout))),
                Mode::Write => Some(Practice::Write(Writing::new(&setup.layout))),
                Mode::Memory => None,
            },
        }
    }

    fn play(&mut self, mv: &Move) -> Result<Event, Illegal> {
        let place = match (mv, self.up.len()) {
            _ if self.practice.is_some() => return self.practise(mv),
            (Move::Match(_) | Move::Back | Move::Write(_), _) => return Err(Illegal::NotNow),
            (Move::Hide, 2) => {
                self.up.clear();
                self.pass_turn();
                return Ok(Event::Hidden);
            }
            (Move::Hide, _) => return Err(Illegal::NothingToHide),
            (Move::Turn(_), 2) => return Err(Illegal::MismatchShowing),
            (Move::Turn(place), _) => *place,
        };
        if self.taken.get(place.index()) != Some(&false) || self.up.contains(&place) {
            return Err(Illegal::NotFaceDown);
        }
        self.up.push(place);
        self.turned.push(place);
        let [first, second] = self.up[..] else {
            return Ok(Event::First);
        };
        if self.pair_at(first) != self.pair_at(second) {
            return Ok(Event::Mismatch);
        }
        self.up.clear();
        self.taken[first.index()] = true;
        self.taken[second.index()] = true;
        self.scores[self.turn] += 1;
        if !self.setup.table.again && !self.is_over() {
            self.pass_turn();
        }
        Ok(Event::Pair)
    }

    fn outcome(&self) -> Option<Outcome> {
        let leads = |&seat: &usize| self.scores.iter().all(|&score| score <= self.scores[seat]);
        let (is_over, cost) = match &self.practice {
            None => (!self.taken.contains(&false), self.turned.len() as u32 / 2),
            Some(Practice::Learn(at)) => {
                return (*at == self.setup.pairs.len()).then_some(Outcome::Solved { cost: 0 });
            }
            Some(Practice::Write(writing)) => {
                (writing.asked().is_none(), writing.misses.iter().sum())
            }
            Some(Practice::Match(matching)) => {
                (matching.is_over(), matching.misses.iter().sum::<u32>() / 2)
            }
        };
        is_over.then(|| match self.scores.len() {
            1 => Outcome::Solved { cost },
            seats => Outcome::Won((0..seats).filter(leads).collect()),
        })
    }

    fn outlives_its_end(&self, setup: &Setup) -> bool {
        setup
            .table
            .players
            .iter()
            .any(|player| !player.name.is_empty())
    }

    fn parse_move(text: &str) -> Option<Move> {
        if let Some(typed) = text.strip_prefix('=') {
            return Some(Move::Write(
                percent_decode_str(typed).decode_utf8().ok()?.into(),
            ));
        }
        match (text, text.split_once('+')) {
            ("-", _) => Some(Move::Hide),
            ("<", _) => Some(Move::Back),
            (_, Some((one, other))) => {
                Some(Move::Match([Place::parse(one)?, Place::parse(other)?]))
            }
            _ => Place::parse(text).map(Move::Turn),
        }
    }
}
