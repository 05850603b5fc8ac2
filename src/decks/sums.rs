//! Generated arithmetic. Links deal it by seed, so what a name gives never changes.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::{Deck, Pair, Voices};
use crate::engine::{Chance, Language, Named};

pub const LARGEST_NUMBER: u32 = 1000;
/// Twice the largest board, so that deals differ.
const MOST_PAIRS: usize = 64;
/// The times tables go this far, whatever the range.
const TABLE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Named like `add-1-20`.
/// No number in an exercise is above the range, and its largest is inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums {
    pub operation: Operation,
    pub from: u32,
    pub to: u32,
}

impl Sums {
    pub fn parse(name: &str) -> Option<Self> {
        let [operation, from, to] = name.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let sums = Self {
            operation: Operation::from_name(operation)?,
            from: from.parse().ok()?,
            to: to.parse().ok()?,
        };
        (sums.from <= sums.to && sums.to <= LARGEST_NUMBER).then_some(sums)
    }

    /// Each result once, so that every card has one partner.
    pub fn deck(self, language: Language) -> Deck {
        let mut chance = Chance::new(self.from * LARGEST_NUMBER + self.to);
        let is_english = language == Language::English;
        let sign = match self.operation {
            Operation::Add => '+',
            Operation::Subtract => '−',
            Operation::Multiply => {
                if is_english {
                    '×'
                } else {
                    '·'
                }
            }
            Operation::Divide => {
                if is_english {
                    '÷'
                } else {
                    ':'
                }
            }
        };
        let mut results: Vec<u32> = (1..=self.to).collect();
        chance.shuffle(&mut results);
        let exercises = results.into_iter().filter_map(|result| {
            let mut ways = self.ways_to(result);
            chance.shuffle(&mut ways);
            Some((result, *ways.first()?))
        });
        let mut exercises: Vec<_> = exercises.take(MOST_PAIRS).collect();
        exercises.sort_unstable();
        let pair = |(result, [left, right]): (u32, [u32; 2])| {
            Pair::of_texts(&format!("{left} {sign} {right}"), &result.to_string())
        };
        Deck {
            name: format!("{sign} {}–{}", self.from, self.to),
            pairs: exercises.into_iter().map(pair).collect(),
            voices: Voices::SILENT,
        }
    }

    fn ways_to(self, result: u32) -> Vec<[u32; 2]> {
        let in_range = |largest: u32| (self.from..=self.to).contains(&largest);
        let largest_factor = if self.to <= TABLE * TABLE {
            TABLE
        } else {
            self.to
        };
        let way = |other: u32| match self.operation {
            Operation::Add => (in_range(result) && other < result).then(|| [result - other, other]),
            Operation::Subtract => in_range(result + other).then_some([result + other, other]),
            Operation::Multiply => (in_range(result)
                && (2..=TABLE).contains(&other)
                && result.is_multiple_of(other)
                && result / other <= largest_factor)
                .then_some([result / other, other]),
            Operation::Divide => (in_range(result * other)
                && (2..=TABLE).contains(&other)
                && result <= largest_factor)
                .then_some([result * other, other]),
        };
        (1..=self.to).filter_map(way).collect()
    }
}

impl fmt::Display for Sums {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}-{}", self.operation.name(), self.from, self.to)
    }
}
