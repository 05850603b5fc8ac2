//! Whether a typed answer is right, nearly right or wrong.

use crate::formats::text::{fold, is_accent, is_blank};

/// Each bracket doubles the forms.
const MOST_BRACKETS: usize = 3;
/// A longer piece between commas belongs to a sentence, and is no synonym.
const MOST_WORDS_IN_A_FORM: usize = 3;
/// In a shorter word, another letter makes another word.
const SHORTEST_WITH_A_SLIP: usize = 3;

/// From the worst to the best.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Wrong,
    /// With the indices of the typed characters to look at again.
    Nearly(Vec<usize>),
    Right,
}

/// One letter with its accents, and where it was typed.
struct Letter {
    index: usize,
    base: char,
    accents: String,
}

/// The best verdict against any form of any of the accepted answers.
pub fn check<'a>(typed: &str, accepted: impl IntoIterator<Item = &'a str>) -> Verdict {
    let forms: Vec<Vec<Letter>> = accepted
        .into_iter()
        .flat_map(forms)
        .map(|form| letters(&form))
        .collect();
    let best = |typed: &str| {
        let typed = letters(typed);
        forms
            .iter()
            .map(|form| compare(&typed, form))
            .max()
            .unwrap_or(Verdict::Wrong)
    };
    let listed = synonyms(typed);
    if !listed.is_empty() && listed.iter().all(|word| best(word) == Verdict::Right) {
        return Verdict::Right;
    }
    best(typed)
}

/// `(to) go, walk` has the forms `to go`, `go` and `walk`, beside itself.
fn forms(answer: &str) -> Vec<String> {
    let mut forms = vec![answer.to_owned()];
    let mut open = forms.clone();
    for _ in 0..MOST_BRACKETS {
        open = open
            .iter()
            .filter_map(|form| with_and_without_bracket(form))
            .flatten()
            .collect();
        forms.extend(open.clone());
    }
    let listed: Vec<String> = forms
        .iter()
        .flat_map(|form| synonyms(form))
        .map(String::from)
        .collect();
    [forms, listed].concat()
}

/// A bracket with a number or a sign in it belongs to a formula.
fn with_and_without_bracket(form: &str) -> Option<[String; 2]> {
    let (before, rest) = form.split_once('(')?;
    let (inside, after) = rest.split_once(')')?;
    let is_words = inside
        .chars()
        .all(|sign| sign.is_alphabetic() || is_accent(sign) || " .,'’".contains(sign));
    (is_words && !form.contains(|sign: char| sign.is_ascii_digit())).then(|| {
        [
            format!("{before}{inside}{after}"),
            format!("{before}{after}"),
        ]
    })
}

/// Empty unless the text lists several. A sentence, `0,5`, `1/2` and `km/h` do not.
fn synonyms(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text.split([',', ';', '/']).map(str::trim).collect();
    let is_unit = text.contains('/')
        && !text.contains(" /")
        && words.iter().any(|word| word.chars().count() < 3);
    let is_word = |word: &&str| {
        (1..=MOST_WORDS_IN_A_FORM).contains(&word.split_whitespace().count())
            && !word.contains(|sign: char| sign.is_ascii_digit())
            && word.contains('(') == word.contains(')')
    };
    let is_sentence = text.trim_end().ends_with(['.', '!', '?']);
    if words.len() > 1 && !is_unit && !is_sentence && words.iter().all(is_word) {
        words
    } else {
        Vec::new()
    }
}

/// Without case, spaces and a final full stop, and with one kind of apostrophe, minus and decimal sign.
fn letters(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    for (index, sign) in text
        .chars()
        .enumerate()
        .filter(|&(_, sign)| !is_blank(sign))
    {
        let follows_digit = letters
            .last()
            .is_some_and(|last| last.base.is_ascii_digit());
        let sign = match sign {
            '’' | '‘' | 'ʼ' | '`' | '´' => '\'',
            '−' | '–' => '-',
            ',' if follows_digit => '.',
            other => other,
        };
        for part in fold(&sign.to_string()).chars() {
            match letters.last_mut() {
                Some(last) if is_accent(part) => last.accents.push(part),
                _ => letters.push(Letter {
                    index,
                    base: part,
                    accents: String::new(),
                }),
            }
        }
    }
    while letters.len() > 1 && letters.pop_if(|last| last.base == '.').is_some() {}
    letters
}

fn compare(typed: &[Letter], form: &[Letter]) -> Verdict {
    let [typed_bases, bases] =
        [typed, form].map(|letters| letters.iter().map(|letter| letter.base).collect::<String>());
    let side_by_side = || typed.iter().zip(form);
    if typed.is_empty() {
        Verdict::Wrong
    } else if typed_bases == bases {
        let other_accents = side_by_side().filter(|(own, right)| own.accents != right.accents);
        let marks: Vec<usize> = other_accents.map(|(own, _)| own.index).collect();
        if marks.is_empty() {
            Verdict::Right
        } else {
            Verdict::Nearly(marks)
        }
    } else if is_one_slip(&typed_bases, &bases) {
        let slip = side_by_side()
            .take_while(|(own, right)| own.base == right.base)
            .count();
        Verdict::Nearly(vec![typed[slip.min(typed.len() - 1)].index])
    } else {
        Verdict::Wrong
    }
}

/// A slip in a number, or in the signs around one, is no slip.
fn is_one_slip(typed: &str, right: &str) -> bool {
    let number = |text: &str| {
        let has_digit = text.contains(char::is_numeric);
        text.chars()
            .filter(|sign| has_digit && !sign.is_alphabetic())
            .collect::<String>()
    };
    right.chars().filter(|sign| sign.is_alphabetic()).count() >= SHORTEST_WITH_A_SLIP
        && number(typed) == number(right)
        && strsim::osa_distance(typed, right) == 1
}
