//! Matching: rounds of six pairs that lie face up.
//! A missed pair returns until it is matched at the first try.

use std::collections::VecDeque;

use super::Place;
use crate::engine::Chance;

const ROUND_PAIRS: usize = 6;
/// A pair alone on the table would match itself, so earlier ones join it.
const FEWEST_PAIRS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matching {
    /// The pairs that wait for a later round.
    waiting: VecDeque<usize>,
    /// For each place, twice the pair's index plus its side.
    pub cards: Vec<usize>,
    pub taken: Vec<bool>,
    /// By pair: how often it was in a wrong match, and whether it has been matched at the first try
    /// since.
    pub misses: Vec<u32>,
    pub learned: Vec<bool>,
    missed_in_round: Vec<usize>,
    pub round: u32,
    /// Each round's shuffle follows from the deal, so that a save replays.
    seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    FirstTry,
    Right,
    Wrong,
}

impl Matching {
    pub(super) fn new(layout: &[usize]) -> Self {
        let pairs = layout.len() / 2;
        let mut matching = Self {
            waiting: (0..pairs).collect(),
            cards: Vec::new(),
            taken: Vec::new(),
            misses: vec![0; pairs],
            learned: vec![false; pairs],
            missed_in_round: Vec::new(),
            round: 0,
            seed: layout.iter().fold(0, |seed: u32, &card| {
                seed.wrapping_mul(67).wrapping_add(card as u32)
            }),
        };
        matching.next_round();
        matching
    }

    pub fn columns(&self) -> usize {
        if self.cards.len() > 6 {
            4
        } else {
            self.cards.len() / 2
        }
    }

    pub fn is_round_over(&self) -> bool {
        !self.taken.contains(&false)
    }

    pub fn is_over(&self) -> bool {
        self.is_round_over() && !self.learned.contains(&false)
    }

    /// The card at a place, while it lies there.
    pub fn card(&self, place: Place) -> Option<usize> {
        self.cards
            .get(place.index())
            .copied()
            .filter(|_| !self.taken[place.index()])
    }

    pub(super) fn next_round(&mut self) {
        self.waiting.extend(self.missed_in_round.drain(..));
        let mut pairs: Vec<usize> = self
            .waiting
            .drain(..self.waiting.len().min(ROUND_PAIRS))
            .collect();
        if pairs.len() == 1 {
            pairs.extend(
                (0..self.learned.len())
                    .filter(|&pair| self.learned[pair])
                    .take(FEWEST_PAIRS - 1),
            );
        }
        self.round += 1;
        self.cards = pairs
            .iter()
            .flat_map(|pair| [2 * pair, 2 * pair + 1])
            .collect();
        Chance::new(self.seed.wrapping_add(self.round)).shuffle(&mut self.cards);
        self.taken = vec![false; self.cards.len()];
    }

    /// `None` unless the places hold a card of each side.
    pub(super) fn attempt(&mut self, places: [Place; 2]) -> Option<Attempt> {
        let [one, other] = Some([self.card(places[0])?, self.card(places[1])?])
            .filter(|cards| cards[0] % 2 != cards[1] % 2)?;
        let pairs = [one / 2, other / 2];
        if pairs[0] != pairs[1] {
            for pair in pairs {
                self.misses[pair] += 1;
                self.learned[pair] = false;
                if !self.missed_in_round.contains(&pair) {
                    self.missed_in_round.push(pair);
                }
            }
            return Some(Attempt::Wrong);
        }
        places
            .iter()
            .for_each(|place| self.taken[place.index()] = true);
        let is_learnt = !self.missed_in_round.contains(&pairs[0]);
        let is_new = is_learnt && !std::mem::replace(&mut self.learned[pairs[0]], true);
        Some(if is_new && self.misses[pairs[0]] == 0 {
            Attempt::FirstTry
        } else {
            Attempt::Right
        })
    }
}
