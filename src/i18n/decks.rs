//! The built-in Pexeso decks, which are mostly words.

use super::{Language, Text};
use crate::engine::Named;
use crate::games::pexeso::{BuiltIn, Deck, Face, Icon, Pair};

const CAPITALS: &str = include_str!("../decks/capitals.tsv");
const ICON_NAMES: &str = include_str!("../decks/pictures.tsv");

/// A language's column of a table, without its heading.
fn column(table: &str, language: Language) -> impl Iterator<Item = &str> {
    table.lines().skip(1).filter_map(move |row| row.split('\t').nth(language as usize))
}

/// A face in words: its text, its description or the picture's name.
pub fn face_name(face: &Face, language: Language) -> &str {
    match face {
        Face::Icon(icon) => column(ICON_NAMES, language).nth(*icon as usize).unwrap_or(icon.name()),
        Face::Text(text) | Face::Photo { description: text, .. } => text.trim(),
    }
}

pub fn title(deck: BuiltIn) -> Text {
    match deck {
        BuiltIn::Pictures => text! {
            sk: "Obrázky",
            cs: "Obrázky",
            en: "Pictures",
        },
        BuiltIn::Multiplication => text! {
            sk: "Násobilka",
            cs: "Násobilka",
            en: "Multiplication",
        },
        BuiltIn::Capitals => {
            text! {
                sk: "Hlavné mestá Európy",
                cs: "Hlavní města Evropy",
                en: "Capitals of Europe",
            }
        }
        BuiltIn::SlovakWords => text! {
            sk: "Obrázok a slovenské slovo",
            cs: "Obrázek a slovenské slovo",
            en: "Picture and Slovak word",
        },
        BuiltIn::CzechWords => {
            text! {
                sk: "Obrázok a české slovo",
                cs: "Obrázek a české slovo",
                en: "Picture and Czech word",
            }
        }
        BuiltIn::EnglishWords => text! {
            sk: "Obrázok a anglické slovo",
            cs: "Obrázek a anglické slovo",
            en: "Picture and English word",
        },
    }
}

pub fn deck(deck: BuiltIn, language: Language) -> Deck {
    let icons = |word_language: Option<Language>| {
        let pair = |&icon: &Icon| {
            let word = word_language
                .map(|language| Face::Text(face_name(&Face::Icon(icon), language).into()));
            Pair([Face::Icon(icon), word.unwrap_or(Face::Icon(icon))])
        };
        Icon::ALL.iter().map(pair).collect()
    };
    let pairs = match deck {
        BuiltIn::Pictures => icons(None),
        BuiltIn::SlovakWords => icons(Some(Language::Slovak)),
        BuiltIn::CzechWords => icons(Some(Language::Czech)),
        BuiltIn::EnglishWords => icons(Some(Language::English)),
        BuiltIn::Multiplication => {
            products(if language == Language::English { '×' } else { '·' })
        }
        BuiltIn::Capitals => {
            let capitals = column(CAPITALS, language).filter_map(|pair| pair.split_once(':'));
            capitals.map(|(country, capital)| Pair::of_texts(country, capital)).collect()
        }
    };
    Deck { name: title(deck).get(language).into(), pairs, deleted: false }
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
