//! Whether a list's first row names its columns.

use unicode_normalization::UnicodeNormalization;

use super::delimited::Row;
use super::markers;
use crate::decks::CardLanguage;
use crate::engine::Named;
use crate::formats::text::{fold, plain};

/// The names of languages in several languages, from Unicode's CLDR.
const LANGUAGES: &str = include_str!("languages.txt");
const HEADING_WORDS: &str = "otázka|odpoveď|odpověď|question|answer|front|back|predná|zadná|strana|side|\
    přední|zadní|líce|líc|rub|term|definition|pojem|definícia|definice|výraz|význam|meaning|\
    slovo|slová|slova|slovíčko|slovíčka|word|words|phrase|preklad|překlad|translation|po|in|jazyk|language|\
    frage|antwort|wort|begriff|übersetzung|bedeutung|vorderseite|rückseite|\
    pregunta|respuesta|palabra|traducción|réponse|mot|traduction|\
    sk|cz|cs|en|de|fr|es|it|ru|pl|hu|ua|uk|aj|nj|sj|čj|fj|rj|eng|ger|svk|cze";
/// Each of these starts a language's name, as in *anglicky* and *anglický*.
const LANGUAGE_STEMS: &str = "sloven|čes|angli|neme|něme|francúz|francouz|španiel|španěl|rus|\
    talian|ital|poľ|pol|maďar|ukrajin|latin";
const LANGUAGE_ENDINGS: &str = "sky|ský|ské|cky|cký|cké|ky|ký|ké";
/// These head a column as often as they are a card.
const SUBJECT_WORDS: &str = "štát|stát|krajina|země|hlavné mesto|hlavní město|country|capital|názov|název|name|meno|jméno|\
    autor|author|dielo|dílo|rok|year|udalosť|událost|event|prvok|prvek|element|značka|symbol|príklad|příklad|výsledok|výsledek";
const LESSON_WORDS: &str =
    "lekcia|lekce|lesson|lektion|unit|kapitola|chapter|téma|topic|týždeň|týden|week";
/// Fewer rows than this have no habit that a first one could break.
const FEWEST_ROWS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Yes,
    Perhaps,
    No,
}

fn is_heading_text(cell: &str) -> bool {
    let text: String = fold(&cell.chars().take(60).collect::<String>())
        .nfc()
        .collect();
    let is_ending = |ending: &str| LANGUAGE_ENDINGS.split('|').any(|known| known == ending);
    let is_known = |word: &str| {
        HEADING_WORDS
            .split('|')
            .chain(LANGUAGES.split_ascii_whitespace())
            .any(|known| known == word)
            || LANGUAGE_STEMS
                .split('|')
                .any(|stem| word.strip_prefix(stem).is_some_and(is_ending))
    };
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .peekable();
    words.peek().is_some() && words.all(is_known)
}

/// How a heading names each language that has a voice, without accents. A short one is a whole word.
fn name_stems(language: CardLanguage) -> &'static str {
    match language {
        CardLanguage::Slovak => "sk sj svk slovak slovenc slovensk slovenst slowak",
        CardLanguage::Czech => "cs cz cj cze cesk cestin czech tschech",
        CardLanguage::English => "en aj eng angli englis",
        CardLanguage::German => "de nj ger nemec nemc german deutsch",
        CardLanguage::French => "fr fj franc french franz",
        CardLanguage::Spanish => "es spani spane espan",
        CardLanguage::Italian => "it talian ital",
        CardLanguage::Polish => "pl polsk polst polish polni",
        CardLanguage::Hungarian => "hu madar hungar magyar ungar",
        CardLanguage::Russian => "ru rj rusk rust russ русск",
        CardLanguage::Ukrainian => "ua uk ukra укра",
    }
}

pub(super) fn language(heading: &str) -> Option<CardLanguage> {
    let heading = plain(heading);
    let is_named = |stem: &str| {
        let mut words = heading.split(|sign: char| !sign.is_alphabetic());
        words.any(|word| word == stem || stem.len() > 3 && word.starts_with(stem))
    };
    CardLanguage::ALL
        .iter()
        .copied()
        .find(|&language| name_stems(language).split(' ').any(is_named))
}

/// Such as `Unit 4`.
pub(super) fn names_a_lesson(cell: &str) -> bool {
    let words = cell.trim_start_matches(['#', ' ']).split_whitespace();
    let [first, second] = words.take(3).collect::<Vec<_>>()[..] else {
        return false;
    };
    let names = |word: &str, number: &str| {
        number.starts_with(|c: char| c.is_ascii_digit())
            && LESSON_WORDS
                .split('|')
                .any(|known| known == word.to_lowercase())
    };
    names(first, second) || names(second, first)
}

/// `is_typed` says that the separator is one which a title may hold too.
pub(super) fn of(rows: &[Row], columns: [usize; 2], is_typed: bool) -> Heading {
    let Some((first, rest)) = rows.split_first() else {
        return Heading::No;
    };
    let rest = &rest[..rest.len().min(50)];
    let known = |row: &Row| {
        columns
            .iter()
            .filter(|&&column| is_heading_text(row.cell(column)))
            .count()
    };
    let stands_out = |column: usize, is_usual: fn(char) -> bool| {
        let starts = |row: &Row| row.cell(column).trim_start().starts_with(is_usual);
        let is_word = first
            .cell(column)
            .trim_start()
            .starts_with(|c: char| c.is_alphabetic() || c == '#');
        rest.len() >= FEWEST_ROWS
            && is_word
            && !starts(first)
            && rest.iter().filter(|row| starts(row)).count() * 10 >= rest.len() * 9
    };
    let tops_numbers = |column: usize| stands_out(column, |c| c.is_ascii_digit());
    let is_capital = |column: usize| stands_out(column, char::is_lowercase);
    let is_set_apart = rest.len() >= FEWEST_ROWS
        && rest[0].line > first.line + 1
        && rest[1].line == rest[0].line + 1;
    let names_subject = |column: usize| {
        SUBJECT_WORDS
            .split('|')
            .any(|word| word == first.cell(column).trim().to_lowercase())
    };
    let is_marked = |row: &Row| markers::split(row.source).is_some();
    let stands_above_markers = rest.len() > 1 && !is_marked(first) && rest.iter().all(is_marked);
    let has_digit = |row: &Row| row.source.contains(|sign: char| sign.is_ascii_digit());
    let looks_like_title = columns
        .into_iter()
        .any(|column| names_a_lesson(first.cell(column)))
        || rest.len() >= FEWEST_ROWS && has_digit(first) && !rest.iter().any(has_digit)
        || is_typed && is_capital(columns[0]);
    match known(first) {
        _ if stands_above_markers => Heading::Yes,
        // A list of languages has such words all the way down.
        2 if rest.first().is_some_and(|second| known(second) == 2) => Heading::Perhaps,
        2 => Heading::Yes,
        _ if (0..first.cells.len())
            .any(|column| !columns.contains(&column) && tops_numbers(column)) =>
        {
            Heading::Yes
        }
        _ if first
            .cells
            .iter()
            .filter(|cell| is_heading_text(cell))
            .count()
            > 1
            && rest
                .first()
                .is_some_and(|second| !second.cells.iter().any(|cell| is_heading_text(cell))) =>
        {
            Heading::Yes
        }
        _ if columns.into_iter().all(names_subject) => Heading::Perhaps,
        1 if rest.len() >= FEWEST_ROWS => Heading::Perhaps,
        _ if is_set_apart
            || looks_like_title
            || columns.into_iter().any(tops_numbers)
            || columns.into_iter().all(is_capital) =>
        {
            Heading::Perhaps
        }
        _ => Heading::No,
    }
}
