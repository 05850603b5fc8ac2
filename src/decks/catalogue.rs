//! The picture library's names, and the search among them.

use std::collections::HashMap;

use strum::{IntoStaticStr, VariantArray};

use super::CardLanguage;
use super::topics::words_with_pictures;
use crate::engine::Named;
use crate::formats::text::plain;

/// Everyday words that Unicode's names lack, or give to another picture. Model-written.
const EVERYDAY: &str = include_str!("everyday.tsv");
const ARTICLES: [&str; 9] = [
    "der ", "die ", "das ", "ein ", "eine ", "the ", "a ", "an ", "to ",
];

const OWN_WORD: i32 = 100;
const NAME: i32 = 90;
/// Below this, a word is only something that the picture brings to mind.
const GOOD: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Nature,
    Food,
    Places,
    Activities,
    Objects,
    People,
    Feelings,
    Symbols,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub emoji: String,
    pub category: Category,
    /// In the order of [`CardLanguage::PICTURED`].
    pub names: Vec<String>,
}

struct Hit {
    entry: usize,
    card_language: CardLanguage,
    /// With its accents, which tell `sud` from `súd`.
    word: String,
    score: i32,
}

#[derive(Default)]
pub struct Catalogue {
    pub entries: Vec<Entry>,
    /// By the word without accents.
    hits: HashMap<String, Vec<Hit>>,
}

/// As `mlieko` and `mlieka`.
fn share_a_stem(one: &str, other: &str) -> bool {
    let common = one
        .chars()
        .zip(other.chars())
        .take_while(|(a, b)| a == b)
        .count();
    one == other
        || common >= 3 && common + 1 >= one.chars().count() && common + 2 >= other.chars().count()
}

/// A keyword that is part of the picture's name says what the picture is.
/// Any other may only be near it.
fn keyword_score(keyword: &str, name: &str, card_language: CardLanguage) -> i32 {
    let words: Vec<&str> = name.split([' ', '-']).collect();
    let is_head = |at: usize| {
        at + 1 == words.len()
            || matches!(card_language, CardLanguage::Slovak | CardLanguage::Czech)
                && words[at] == keyword
    };
    let extra_words = 4 * (words.len() as i32 - 1);
    match words.iter().rposition(|word| share_a_stem(keyword, word)) {
        Some(at) if is_head(at) => 74 - extra_words - 6 * i32::from(words[at] != keyword),
        Some(_) => 56 - extra_words,
        // As `Brief` in `Liebesbrief`.
        None if keyword.len() > 3 && name.ends_with(keyword) => 62 - extra_words,
        None => 36 - extra_words / 2,
    }
}

impl Catalogue {
    /// Reads what `scripts/lib/pictures.js` writes.
    pub fn parse(index: &str) -> Self {
        let mut catalogue = Self::default();
        for mut cells in index.lines().map(|line| line.split('\t')) {
            let emoji = cells.next().unwrap_or_default();
            let Some(category) = cells.next().and_then(Category::from_name) else {
                continue;
            };
            let entry = catalogue.entries.len();
            let mut names = Vec::new();
            let is_a_sign =
                8 * i32::from(matches!(category, Category::Symbols | Category::Feelings));
            for (card_language, words) in CardLanguage::PICTURED.into_iter().zip(cells) {
                names.extend(words.split('|').next().map(String::from));
                let words = words.to_lowercase();
                let name = words.split('|').next().unwrap_or_default();
                for word in words.split('|') {
                    let score = if word == name {
                        NAME
                    } else {
                        keyword_score(word, name, card_language)
                    };
                    catalogue.add(word, entry, card_language, score - is_a_sign);
                }
            }
            catalogue.entries.push(Entry {
                emoji: emoji.into(),
                category,
                names,
            });
        }
        catalogue.add_own_words();
        catalogue
    }

    fn add_own_words(&mut self) {
        let places: HashMap<String, usize> = self
            .entries
            .iter()
            .enumerate()
            .map(|(at, entry)| (entry.emoji.clone(), at))
            .collect();
        for card_language in CardLanguage::PICTURED {
            let everyday = EVERYDAY.lines().filter_map(|row| {
                Some((
                    row.split('\t').nth(1 + card_language as usize)?,
                    row.split('\t').next()?,
                ))
            });
            for (words, emoji) in words_with_pictures(card_language).chain(everyday) {
                for (word, &entry) in words
                    .to_lowercase()
                    .split_terminator('|')
                    .filter_map(|word| Some((word, places.get(emoji)?)))
                {
                    self.add(word, entry, card_language, OWN_WORD);
                }
            }
        }
    }

    fn add(&mut self, word: &str, entry: usize, card_language: CardLanguage, score: i32) {
        self.hits.entry(plain(word)).or_default().push(Hit {
            entry,
            card_language,
            word: word.into(),
            score,
        });
    }

    /// Each entry that has the word in this language, with its score.
    fn scores(&self, typed: &str, card_language: Option<CardLanguage>) -> HashMap<usize, i32> {
        let typed = typed
            .split([',', ';', '(', '/'])
            .next()
            .unwrap_or_default()
            .trim()
            .to_lowercase();
        let word = ARTICLES
            .iter()
            .find_map(|article| typed.strip_prefix(article))
            .unwrap_or(&typed);
        let singular = word
            .strip_suffix('s')
            .filter(|stem| stem.len() > 2 && card_language == Some(CardLanguage::English));
        let mut scores = HashMap::new();
        for (form, doubt) in [(word, 0)]
            .into_iter()
            .chain(singular.map(|stem| (stem, 12)))
        {
            let hits = self.hits.get(&plain(form)).into_iter().flatten();
            for hit in hits {
                // Another language's word counts only as a picture's whole name, and less than any
                // good match.
                let score = if card_language
                    .is_none_or(|card_language| card_language == hit.card_language)
                {
                    hit.score
                } else {
                    hit.score + GOOD - NAME
                };
                let accents = if hit.word == form {
                    0
                } else if form.is_ascii() {
                    14
                } else {
                    30
                };
                let best = scores.entry(hit.entry).or_insert(0);
                *best = (score - doubt - accents).max(*best);
            }
        }
        scores
    }

    fn ranked(&self, scores: HashMap<usize, i32>) -> Vec<&Entry> {
        let mut scored: Vec<(usize, i32)> = scores.into_iter().collect();
        scored.sort_unstable_by_key(|&(entry, score)| (-score, entry));
        scored
            .into_iter()
            .map(|(entry, _)| &self.entries[entry])
            .collect()
    }

    /// The language that names most of the words.
    pub fn language_of(&self, words: &[&str]) -> Option<CardLanguage> {
        let named = |card_language: CardLanguage| {
            words
                .iter()
                .take(100)
                .map(|word| {
                    self.scores(word, Some(card_language))
                        .into_values()
                        .max()
                        .unwrap_or(0)
                })
                .sum::<i32>()
        };
        CardLanguage::PICTURED
            .into_iter()
            .rev()
            .map(|card_language| (named(card_language), card_language))
            .max_by_key(|best| best.0)
            .map(|best| best.1)
    }

    /// The good pictures for a word and its translation, the best first.
    pub fn pictures_of(&self, words: &[(&str, Option<CardLanguage>)]) -> Vec<&Entry> {
        self.scoring(words, GOOD)
    }

    /// Also those that the words only bring to mind.
    pub fn pictures_near(&self, words: &[(&str, Option<CardLanguage>)]) -> Vec<&Entry> {
        self.scoring(words, GOOD / 2)
    }

    /// One side's match settles the other's doubt.
    fn scoring(&self, words: &[(&str, Option<CardLanguage>)], least: i32) -> Vec<&Entry> {
        let mut scores: HashMap<usize, i32> = HashMap::new();
        for (entry, score) in words
            .iter()
            .flat_map(|&(word, card_language)| self.scores(word, card_language))
        {
            scores
                .entry(entry)
                .and_modify(|other| *other = score.max(*other) + score.min(*other) / 2)
                .or_insert(score);
        }
        scores.retain(|_, score| *score >= least);
        self.ranked(scores)
    }

    /// Everything that a word, or the start of one, finds in any of the languages.
    pub fn search(&self, typed: &str) -> Vec<&Entry> {
        let start = plain(typed);
        let mut scores = self.scores(typed, None);
        let goes_on = |word: &str| {
            word.starts_with(&start) || word.split(' ').any(|part| part.starts_with(&start))
        };
        for hit in self
            .hits
            .iter()
            .filter(|(word, _)| !start.is_empty() && goes_on(word))
            .flat_map(|(_, hits)| hits)
        {
            let best = scores.entry(hit.entry).or_insert(0);
            *best = (hit.score / 3).max(*best);
        }
        scores.extend(
            self.entries
                .iter()
                .position(|entry| entry.emoji == typed.trim())
                .map(|entry| (entry, OWN_WORD)),
        );
        self.ranked(scores)
    }
}
