//! Tells a pupil's name from the rest of a class list.

use crate::formats::text::plain;

const NAME_HEADINGS: &str = "meno jmeno name names firstname forename vorname krstne krestni";
const SURNAME_HEADINGS: &str = "priezvisko prijmeni surname last family lastname nachname";
/// Some of these are also surnames.
const PUPIL_HEADINGS: &str = "ziak ziaci ziaka ziakov zak zaci zaka zaku pupil pupils student students dieta dietata dite ditete child";
const OTHER_HEADINGS: &str = "trieda trida class cislo por poradie poradi no zoznam seznam list mail email datum narodenia narozeni pohlavie pohlavi poznamka note notes";
const JOINING_WORDS: &str = "a and cele full first middle given druhe prostredni s";
/// Slovak and Czech surnames end so far more often than first names do.
const SURNAME_ENDINGS: [&str; 9] = ["á", "ý", "ák", "ík", "ec", "ič", "áč", "ček", "ova"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HeadingKind {
    Name,
    Surname,
    Pupil,
    Other,
}

/// `None` for a cell with any other word, such as a pupil's name or "Mother's name".
pub(super) fn heading_kind(cell: &str) -> Option<HeadingKind> {
    let cell = plain(cell);
    let words: Vec<&str> = cell
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let kinds = [
        (SURNAME_HEADINGS, HeadingKind::Surname),
        (NAME_HEADINGS, HeadingKind::Name),
        (OTHER_HEADINGS, HeadingKind::Other),
        (PUPIL_HEADINGS, HeadingKind::Pupil),
    ];
    let kind = kinds
        .iter()
        .find(|kind| words.iter().any(|word| is_in(kind.0, word)))?
        .1;
    let is_class = |word: &str| {
        kind == HeadingKind::Other && (word.len() == 1 || word.starts_with(char::is_numeric))
    };
    let is_known = |word: &&str| {
        is_in(JOINING_WORDS, word) || is_class(word) || kinds.iter().any(|kind| is_in(kind.0, word))
    };
    // `Žák A.` is a surname and an initial.
    let last_word = cell.rsplit(' ').next()?.trim_end_matches('.');
    let has_initial = kind == HeadingKind::Pupil && last_word.len() == 1;
    (words.iter().all(is_known) && !has_initial).then_some(kind)
}

/// No number, address or single letter.
pub(super) fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|sign: char| sign.is_numeric() || sign == '@')
        && cell.chars().count() > 1
}

/// Without its number or bullet, and without a note after it. `Malá, Eva` is turned round.
pub(super) fn name_in(cell: &str) -> String {
    let rest = cell.trim_start_matches(|sign: char| sign.is_ascii_digit() || "(#".contains(sign));
    let name =
        rest.trim_start_matches(|sign: char| sign.is_whitespace() || ".):-–•*·".contains(sign));
    // `5.A` is a class, and `3D` a name.
    let is_whole = name.len() == rest.len() || name.chars().count() == 1 && !rest.contains(' ');
    let name = if is_whole { cell } else { name };
    let note = ["(", " - ", " – ", ":"]
        .iter()
        .filter_map(|sign| name.find(sign))
        .min();
    let name = name[..note.unwrap_or(name.len())].trim();
    name.split_once(',')
        .map_or(name.into(), |(surname, first)| {
            format!("{} {surname}", first.trim())
        })
}

/// Goes by the whole list, because one name can seldom tell.
pub fn is_surname_first(names: &[String]) -> bool {
    let surnames = |word_of: fn(&str) -> Option<&str>| {
        let words = names.iter().filter_map(|name| word_of(name));
        words
            .filter(|word| SURNAME_ENDINGS.iter().any(|ending| word.ends_with(ending)))
            .count()
    };
    surnames(|name| name.split(' ').next()) > surnames(|name| name.rsplit(' ').next())
}
