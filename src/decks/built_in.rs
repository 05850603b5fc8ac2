//! The built-in decks. Links deal them by seed, so their pairs and their order never change.

use strum::{IntoStaticStr, VariantArray};

use super::{CardLanguage, Deck, Face, Icon, Pair, Sums, Topic, Voice, Voices};
use crate::engine::{Language, Named};

/// In the order of [`BuiltIn`].
const TITLES: &str = include_str!("titles.tsv");
const CAPITALS: &str = include_str!("capitals.tsv");
/// In the order of [`Icon`].
const ICON_NAMES: &str = include_str!("pictures.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BuiltIn {
    Pictures,
    Multiplication,
    Capitals,
    #[strum(serialize = "words-sk")]
    SlovakWords,
    #[strum(serialize = "words-cs")]
    CzechWords,
    #[strum(serialize = "words-en")]
    EnglishWords,
}

/// A language's column of a table, without its heading.
fn column(table: &str, language: Language) -> impl Iterator<Item = &str> {
    table
        .lines()
        .skip(1)
        .filter_map(move |row| row.split('\t').nth(language as usize))
}

/// A face in words: its text, its description or the picture's name.
pub fn face_name(face: &Face, language: Language) -> &str {
    match face.seen() {
        Face::Icon(icon) => column(ICON_NAMES, language)
            .nth(*icon as usize)
            .unwrap_or(icon.name()),
        other => other.text().unwrap_or_default().trim(),
    }
}

/// Any deck that an address can name without the library.
pub fn named_deck(name: &str, language: Language) -> Option<Deck> {
    let built_in = BuiltIn::from_name(name).map(|deck| deck.deck(language));
    built_in
        .or_else(|| Some(Topic::parse(name)?.deck(language)))
        .or_else(|| Some(Sums::parse(name)?.deck(language)))
}

impl BuiltIn {
    pub fn deck(self, language: Language) -> Deck {
        let icons = |word_language: Option<Language>| {
            let pair = |&icon: &Icon| {
                let word = word_language
                    .map(|language| Face::Text(face_name(&Face::Icon(icon), language).into()));
                Pair([Face::Icon(icon), word.unwrap_or(Face::Icon(icon))])
            };
            Icon::ALL.iter().map(pair).collect()
        };
        let pairs = match self {
            Self::Pictures => icons(None),
            Self::SlovakWords => icons(Some(Language::Slovak)),
            Self::CzechWords => icons(Some(Language::Czech)),
            Self::EnglishWords => icons(Some(Language::English)),
            Self::Multiplication => products(if language == Language::English {
                '×'
            } else {
                '·'
            }),
            Self::Capitals => {
                let capitals = column(CAPITALS, language).filter_map(|pair| pair.split_once(':'));
                capitals
                    .map(|(country, capital)| Pair::of_texts(country, capital))
                    .collect()
            }
        };
        let name = column(TITLES, language)
            .nth(self as usize)
            .unwrap_or(self.name());
        let voice = match self {
            Self::SlovakWords => Voice::In(CardLanguage::Slovak),
            Self::CzechWords => Voice::In(CardLanguage::Czech),
            Self::EnglishWords => Voice::In(CardLanguage::English),
            Self::Pictures | Self::Multiplication | Self::Capitals => Voice::Silent,
        };
        Deck {
            name: name.into(),
            pairs,
            voices: Voices([Voice::Silent, voice]),
        }
    }
}

/// Each product once, so that the whole deck can also be printed and played on a desk.
fn products(sign: char) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    for a in (2..=10_u32).rev() {
        for b in (a..=10).rev() {
            let pair = Pair::of_texts(&format!("{a} {sign} {b}"), &(a * b).to_string());
            if pairs.iter().all(|other| other.0[1] != pair.0[1]) {
                pairs.insert(0, pair);
            }
        }
    }
    pairs
}
