//! The language's words in Slovak, Czech and English.
//! Links and saves hold them, so none is ever dropped.

use super::{Line, Test, Tool};
use crate::engine::{Direction, Language};
use crate::formats::text::plain;
use crate::games::mosaic::Colour;

const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Move(Direction),
    Head(Tool),
    Else,
    Free,
    Colour(Colour),
}

/// A form for each language, then further forms that are only read.
#[rustfmt::skip]
const WORDS: &[(Word, &[&str])] = &[
    (Word::Move(Direction::Up), &["hore", "nahoru", "up", "nahor"]),
    (Word::Move(Direction::Down), &["dole", "dolů", "down", "nadol"]),
    (Word::Move(Direction::Left), &["vľavo", "vlevo", "left", "doľava", "doleva"]),
    (Word::Move(Direction::Right), &["vpravo", "vpravo", "right", "doprava"]),
    (Word::Head(Tool::Repeat), &["opakuj", "opakuj", "repeat"]),
    (Word::Head(Tool::Until), &["až do konca", "až do konce", "until done"]),
    (Word::Head(Tool::If), &["ak", "když", "if", "keď", "pokud"]),
    (Word::Head(Tool::While), &["kým", "dokud", "while"]),
    (Word::Head(Tool::Define), &["príkaz", "příkaz", "define", "definuj"]),
    (Word::Else, &["inak", "jinak", "else"]),
    (Word::Free, &["voľno", "volno", "free"]),
    (Word::Colour(Colour::Red), &["červený", "červený", "red", "červená"]),
    (Word::Colour(Colour::Green), &["zelený", "zelený", "green", "zelená"]),
    (Word::Colour(Colour::Blue), &["modrý", "modrý", "blue", "modrá"]),
    (Word::Colour(Colour::Yellow), &["žltý", "žlutý", "yellow", "žltá", "žlutá"]),
];

impl Word {
    pub fn get(self, language: Language) -> &'static str {
        WORDS
            .iter()
            .find(|entry| entry.0 == self)
            .map_or("", |entry| entry.1[language as usize])
    }

    /// Whether a command can begin with it.
    pub(super) fn is_reserved(self) -> bool {
        !matches!(self, Self::Free | Self::Colour(_))
    }
}

/// Every form in the way that it is compared: its words in lower case and without accents.
pub(super) fn forms() -> Vec<(Word, Vec<String>)> {
    let split = |form: &str| form.split(' ').map(plain).collect();
    WORDS
        .iter()
        .flat_map(|&(word, forms)| forms.iter().map(move |form| (word, split(form))))
        .collect()
}

/// Whether a pupil's own command may be called so.
pub(super) fn is_name(name: &str, forms: &[(Word, Vec<String>)]) -> bool {
    let compared = plain(name);
    compared.starts_with(char::is_alphabetic)
        && compared
            .chars()
            .all(|sign| sign.is_alphanumeric() || "_-".contains(sign))
        && !name.contains(crate::formats::text::is_blank)
        && name.chars().count() <= LONGEST_NAME
        && !forms
            .iter()
            .any(|(word, form)| word.is_reserved() && form[0] == compared)
}

impl Test {
    pub fn words(self, language: Language) -> String {
        match self {
            Self::Is(colour) => Word::Colour(colour).get(language).into(),
            Self::Free(direction) => {
                format!(
                    "{} {}",
                    Word::Free.get(language),
                    Word::Move(direction).get(language)
                )
            }
        }
    }
}

impl Line {
    /// Without its braces.
    pub fn words(&self, language: Language) -> String {
        let head = self
            .tool()
            .map_or("", |tool| Word::Head(tool).get(language));
        match self {
            Self::Move(direction) => Word::Move(*direction).get(language).into(),
            Self::Repeat(times) => format!("{head} {times}"),
            Self::If(test) | Self::While(test) => format!("{head} {}", test.words(language)),
            Self::Define(name) => format!("{head} {name}"),
            Self::Call(name) => name.clone(),
            Self::Else => Word::Else.get(language).into(),
            Self::Until | Self::End => head.into(),
        }
    }
}
