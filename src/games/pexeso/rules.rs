use std::fmt;

use super::{Card, Place, Setup, Sighting, View};
use crate::engine::{Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Turn(Place),
    /// Turns a mismatch back.
    Hide,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(place) => place.fmt(out),
            Self::Hide => out.write_str("-"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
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
}

impl Pexeso {
    pub fn view(&self) -> View {
        let card = |place: Place| {
            let card = self.setup.layout[place.index()];
            let face = || self.setup.pairs[card / 2].0[card % 2].clone();
            match self.taken[place.index()] {
                true => Card::Taken(face()),
                false if self.up.contains(&place) => Card::Up(face()),
                false => Card::Down,
            }
        };
        View {
            cards: Place::all(self.taken.len()).map(card).collect(),
            sightings: self
                .turned
                .iter()
                .map(|&place| Sighting { place, pair: self.pair_at(place) })
                .collect(),
            scores: self.scores.clone(),
            turn: self.turn,
            again: self.setup.table.again,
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
        }
    }

    fn play(&mut self, mv: &Move) -> Result<Event, Illegal> {
        let place = match (*mv, self.up.len()) {
            (Move::Hide, 2) => {
                self.up.clear();
                self.pass_turn();
                return Ok(Event::Hidden);
            }
            (Move::Hide, _) => return Err(Illegal::NothingToHide),
            (Move::Turn(_), 2) => return Err(Illegal::MismatchShowing),
            (Move::Turn(place), _) => place,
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
        (self.taken[first.index()], self.taken[second.index()]) = (true, true);
        self.scores[self.turn] += 1;
        if !self.setup.table.again && !self.is_over() {
            self.pass_turn();
        }
        Ok(Event::Pair)
    }

    fn outcome(&self) -> Option<Outcome> {
        let leads = |&seat: &usize| self.scores.iter().all(|&score| score <= self.scores[seat]);
        (!self.taken.contains(&false)).then(|| match self.scores.len() {
            1 => Outcome::Solved { cost: self.turned.len() as u32 / 2 },
            seats => Outcome::Won((0..seats).filter(leads).collect()),
        })
    }

    fn outlives_its_end(&self, setup: &Setup) -> bool {
        setup.table.players.iter().any(|player| !player.name.is_empty())
    }

    fn parse_move(text: &str) -> Option<Move> {
        if text == "-" { Some(Move::Hide) } else { Place::parse(text).map(Move::Turn) }
    }
}
