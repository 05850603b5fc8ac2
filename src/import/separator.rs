use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::decks::MAX_SIDE_LENGTH;
use crate::formats::text::is_blank;

/// What parts a row's cells.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Separator {
    Tab,
    Semicolon,
    Pipe,
    Equals,
    Dash,
    Comma,
    Colon,
    /// A run of them, as in a table of contents.
    Dots,
    /// Two or more.
    Spaces,
    /// The first one.
    Space,
    /// A line is a cell, and every two make a row.
    TwoLines,
    None,
    Other(String),
}

impl Separator {
    /// In the order of preference when two fit a list equally well.
    pub const NAMED: [Self; 12] = [
        Self::Tab,
        Self::Semicolon,
        Self::Pipe,
        Self::Equals,
        Self::Dash,
        Self::Comma,
        Self::Colon,
        Self::Dots,
        Self::Spaces,
        Self::Space,
        Self::TwoLines,
        Self::None,
    ];

    /// As Excel or Anki declares it.
    pub(super) fn declared(sign: &str) -> Option<Self> {
        match sign {
            "\t" | "tab" => Some(Self::Tab),
            ";" | "semicolon" => Some(Self::Semicolon),
            "|" | "pipe" => Some(Self::Pipe),
            "," | "comma" => Some(Self::Comma),
            ":" | "colon" => Some(Self::Colon),
            // Anki quotes a cell that holds a space, so every other space parts two cells.
            " " | "space" => Some(Self::Other(" ".into())),
            _ => None,
        }
    }

    /// The sign that someone who types a list may also use in it.
    pub(super) fn other_typed(&self) -> Option<Self> {
        match self {
            Self::Equals => Some(Self::Dash),
            Self::Dash => Some(Self::Equals),
            _ => None,
        }
    }

    /// A typed sign splits a line once; a second one belongs to the text.
    pub(super) fn splits_once(&self) -> bool {
        matches!(self, Self::Equals | Self::Dash | Self::Space)
    }

    /// The sign, if sentences have it too.
    pub(super) fn punctuation(&self) -> Option<char> {
        match self {
            Self::Comma => Some(','),
            Self::Semicolon => Some(';'),
            Self::Colon => Some(':'),
            _ => None,
        }
    }

    /// The length of this separator at the start of `rest`, given the character before it.
    pub(super) fn length_at(&self, before: Option<char>, rest: &str) -> Option<usize> {
        let mut chars = rest.chars();
        let sign = chars.next()?;
        let after = || chars.clone().next();
        let spaced = |side: Option<char>| side.is_some_and(is_blank);
        let is_digit = |side: Option<char>| side.is_some_and(|c| c.is_ascii_digit());
        let found = match (self, sign) {
            (Self::Tab, '\t') | (Self::Semicolon, ';') | (Self::Pipe, '|') | (Self::Comma, ',') => {
                true
            }
            // Not in a time or a web address.
            (Self::Colon, ':') => {
                !(is_digit(before) && is_digit(after()) || rest.starts_with("://"))
            }
            (Self::Equals, '=') => {
                before.is_some_and(|c| !"<>=!".contains(c)) && !matches!(after(), Some('=' | '>'))
            }
            // Not a hyphen inside a word, a minus sign or a range of numbers.
            (Self::Dash, '-' | '–' | '—') => {
                let is_loose =
                    spaced(after()) || spaced(before) && after().is_none_or(char::is_alphabetic);
                before.is_some()
                    && (spaced(before) && spaced(after()) || is_loose && !has_spaced_dash(rest))
            }
            (Self::Dots, '.' | '…') if before.is_some() => {
                let run = rest.len() - rest.trim_start_matches(['.', '…']).len();
                return (run >= "...".len()).then_some(run);
            }
            (Self::Spaces | Self::Space, ' ' | '\u{a0}') if before.is_some() => {
                let run = &rest[..rest.len() - rest.trim_start_matches([' ', '\u{a0}']).len()];
                return (*self == Self::Space || run.chars().count() > 1).then_some(run.len());
            }
            (Self::Other(typed), _) => {
                return (!typed.is_empty() && rest.starts_with(typed.as_str()))
                    .then_some(typed.len());
            }
            _ => false,
        };
        found.then_some(sign.len_utf8())
    }
}

/// Later in the line, as after the ending in `der Hund, -e – pes`.
fn has_spaced_dash(rest: &str) -> bool {
    let line: Vec<char> = rest
        .chars()
        .take(MAX_SIDE_LENGTH)
        .take_while(|&c| c != '\n')
        .collect();
    line.windows(3)
        .any(|signs| matches!(signs, [' ', '-' | '–' | '—', ' ']))
}
