//! Makes one row's cells into a pair.

use std::collections::BTreeMap;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::delimited::{Row, is_filled};
use super::markup::{self, Shown};
use super::remarks::Reason;
use crate::decks::{Face, MAX_SIDE_LENGTH, Pair, PairFault, side_fault};
use crate::formats::csv::unguarded;
use crate::formats::text::{clean, fold, tidy};

/// The ids of the pictures and sounds that have come with a list, by [`picture_key`].
pub type Pictures = BTreeMap<String, String>;

/// What a file's name and a reference to it have in common.
pub fn picture_key(path: &str) -> String {
    fold(&file_name(path))
}

pub const SOUND_ENDINGS: [&str; 10] = [
    ".mp3", ".wav", ".ogg", ".oga", ".m4a", ".opus", ".flac", ".aac", ".webm", ".mp4",
];

pub fn is_sound_name(name: &str) -> bool {
    SOUND_ENDINGS
        .iter()
        .any(|ending| name.to_lowercase().ends_with(ending))
}

fn file_name(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path);
    percent_encoding::percent_decode_str(name)
        .decode_utf8_lossy()
        .into()
}

/// A picture's file name as the words for a card.
pub fn picture_words(path: &str) -> String {
    let name = file_name(path);
    let stem = name
        .rsplit_once('.')
        .map(|parts| parts.0)
        .filter(|stem| !stem.is_empty());
    tidy(&stem.unwrap_or(&name).replace('_', " "))
        .nfc()
        .take(MAX_SIDE_LENGTH)
        .collect()
}

pub(super) struct Cards<'a> {
    pub columns: [usize; 2],
    pub is_markup: bool,
    /// Whether a second separator in a line stays in its text.
    pub is_typed: bool,
    /// For each column, whether so few rows use it that a cell there is worth a remark.
    pub is_rare: Vec<bool>,
    pub pictures: &'a Pictures,
    /// The keys of all the pictures that the rows have asked for.
    pub wanted: Vec<String>,
}

impl Cards<'_> {
    /// The pair, if the row makes one, and what there is to say about it.
    pub fn pair(&mut self, row: &Row) -> (Option<Pair>, Option<Reason>) {
        let cells = self.columns.map(|column| row.cell(column));
        let cloze = self
            .is_markup
            .then(|| cells.into_iter().find_map(markup::cloze))
            .flatten();
        let has_extra = row
            .cells
            .iter()
            .zip(&self.is_rare)
            .any(|(cell, &is_rare)| is_rare && is_filled(cell))
            || cloze.is_some() && cells[0] != cells[1] && cells.into_iter().all(is_filled);
        let cells = cloze
            .as_ref()
            .map_or(cells, |sides| sides.each_ref().map(String::as_str));
        let [(front, lost_in_front), (back, lost_in_back)] = cells.map(|cell| self.face(cell));
        let pair = Pair([front, back]);
        let lost = lost_in_front.or(lost_in_back);
        let remark = match (side_fault(&pair), lost) {
            (Some(PairFault::TooLong), _) => return (None, Some(Reason::TooLong)),
            (Some(_), lost) => {
                return (
                    None,
                    Some(lost.map_or(Reason::EmptySide, Reason::MissingMedia)),
                );
            }
            (None, Some(_)) => Some(Reason::MediaLeftOut),
            _ if has_extra => Some(Reason::ExtraCell),
            _ if cells.into_iter().any(markup::looks_garbled) => Some(Reason::Garbled),
            _ if markup::look_crowded(cells, self.is_typed) => Some(Reason::Crowded),
            _ if row.is_mended => Some(Reason::Mended),
            _ => cells
                .into_iter()
                .any(markup::looks_like_formula)
                .then_some(Reason::Formula),
        };
        (Some(pair), remark)
    }

    /// With the name of what the cell refers to and the card lacks.
    fn face(&mut self, cell: &str) -> (Face, Option<String>) {
        let words = |text: &str| {
            let text = tidy(unguarded(text.trim_start()));
            if text.is_ascii() || is_nfc(&text) {
                text
            } else {
                text.nfc().collect()
            }
        };
        if !self.is_markup {
            return (Face::Text(words(cell)), None);
        }
        let Shown {
            text,
            picture,
            sound,
            has_more,
        } = markup::shown(cell);
        let mut face = Face::Text(words(&clean(&text)));
        let mut lost = has_more.then(String::new);
        // A card with nothing but the picture or sound is described by what is known of that.
        let described = |face: &Face, alt: &str, path: &str| {
            let alt = Some(words(alt)).filter(|alt| (1..=MAX_SIDE_LENGTH).contains(&alt.len()));
            face.text()
                .filter(|text| !text.is_empty())
                .map(String::from)
                .or(alt)
                .unwrap_or_else(|| picture_words(path))
        };
        if let Some((path, alt)) = picture
            && let Some(id) = self.find(&path, &mut lost)
        {
            face = Face::Photo {
                id,
                description: described(&face, &alt, &path),
            };
        }
        if let Some(path) = sound
            && let Some(id) = self.find(&path, &mut lost)
        {
            let under = face.with_text(&described(&face, "", &path)).into();
            face = Face::Sound {
                id,
                alone: face.text() == Some(""),
                under,
            };
        }
        (face, lost)
    }

    fn find(&mut self, path: &str, lost: &mut Option<String>) -> Option<String> {
        let key = picture_key(path);
        let id = self.pictures.get(&key).cloned();
        self.wanted.push(key);
        if id.is_none() {
            *lost = Some(file_name(path));
        }
        id
    }
}
