//! Decks of everyday words. Links deal them by seed, so a released topic's rows never change.

use std::fmt;

use super::{CardLanguage, Deck, Face, Pair, Voice, Voices};
use crate::engine::{Language, Named};

/// Each topic is a line with its name and titles, and then a line for each picture and its words.
const TOPICS: &str = include_str!("topics.tsv");
const PICTURE: &str = "picture";

/// What one side of a topic's cards shows. `None` is the picture.
pub type TopicSide = Option<CardLanguage>;

/// Named like `animals-picture-en`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    table: &'static str,
    pub sides: [TopicSide; 2],
}

fn cell(row: &str, card_language: CardLanguage) -> Option<&str> {
    row.lines()
        .next()?
        .split('\t')
        .nth(1 + card_language as usize)
}

fn key(row: &str) -> &str {
    row.split('\t').next().unwrap_or_default()
}

/// Every topic's words in a language, each with its picture.
pub(super) fn words_with_pictures(
    card_language: CardLanguage,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = Topic::all([None; 2]).flat_map(|topic| topic.table.lines().skip(1));
    rows.filter_map(move |row| Some((cell(row, card_language)?, key(row))))
}

impl Topic {
    pub fn all(sides: [TopicSide; 2]) -> impl Iterator<Item = Self> {
        TOPICS.split("\n\n").map(move |table| Self { table, sides })
    }

    pub fn parse(name: &str) -> Option<Self> {
        let [topic, front, back] = name.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let side = |name| match name {
            PICTURE => Some(None),
            _ => CardLanguage::from_name(name)
                .filter(|card_language| CardLanguage::PICTURED.contains(card_language))
                .map(Some),
        };
        Self::all([side(front)?, side(back)?]).find(|known| key(known.table) == topic)
    }

    pub fn deck(self, language: Language) -> Deck {
        let pair = |row: &str| {
            let word = |card_language| cell(row, card_language).unwrap_or_default().into();
            Pair(self.sides.map(|side| match side {
                Some(card_language) => Face::Text(word(card_language)),
                None => Face::Picture {
                    emoji: key(row).into(),
                    words: word(language.into()),
                    captioned: false,
                },
            }))
        };
        Deck {
            name: cell(self.table, language.into()).unwrap_or_default().into(),
            pairs: self.table.lines().skip(1).map(pair).collect(),
            voices: Voices(self.sides.map(|side| side.map_or(Voice::Silent, Voice::In))),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [front, back] = self.sides.map(|side| side.map_or(PICTURE, Named::name));
        write!(out, "{}-{front}-{back}", key(self.table))
    }
}
