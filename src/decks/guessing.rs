//! Tells the language of a side from its words.

use super::topics::words_with_pictures;
use super::{CardLanguage, Deck, Face, Voice, Voices};
use crate::engine::{Language, Named};

const SAMPLE: usize = 60;
/// One telling letter or one known word.
const ENOUGH: i32 = 3;

/// Its letters beyond ASCII, those that tell it from its neighbours, and spellings that hint at it.
fn marks(card_language: CardLanguage) -> (&'static str, &'static str, &'static str) {
    match card_language {
        CardLanguage::Slovak => ("áäčďéíĺľňóôŕšťúýž", "ĺľôŕ", "ieť|ať |iť |ovia "),
        CardLanguage::Czech => ("áčďéěíňóřšťúůýž", "ěřů", "ovat |ou "),
        CardLanguage::English => (
            "",
            "",
            " the | to |th|sh|ee|oo|ing |ea|gh|wh|ow|ay|ey|ll |ph|dg|qu",
        ),
        CardLanguage::German => ("äöüß", "ß", " der | die | das |sch|ei|tz|ung |pf|en "),
        CardLanguage::French => (
            "àâçéèêëîïôùûœ",
            "âçêîûœ",
            " le | les | la | l'| l’| une |eau|oi|eur ",
        ),
        CardLanguage::Spanish => ("áéíñóúü¿¡", "ñ¿¡", " el | los | la | las |ción|illo|rr"),
        CardLanguage::Italian => ("àèéìòù", "ìò", " il | gli | la | lo |zione|cch|zz|tt"),
        CardLanguage::Polish => ("ąćęłńóśźż", "ąęłńśźż", "rz|cz|sz"),
        CardLanguage::Hungarian => ("áéíóöőúüű", "őű", "gy|sz|cs"),
        CardLanguage::Russian => ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "ёъыэ", ""),
        CardLanguage::Ukrainian => ("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "ґєії", ""),
    }
}

/// `None` when nothing tells. Between equals, the page's language wins.
pub fn guess_language<'a>(
    texts: impl Iterator<Item = &'a str>,
    page: Language,
) -> Option<CardLanguage> {
    let texts: Vec<String> = texts
        .take(SAMPLE)
        .map(|text| format!(" {} ", text.trim().to_lowercase()))
        .collect();
    let score = |card_language: CardLanguage| {
        let (alphabet, telling, hints) = marks(card_language);
        let known: Vec<String> = words_with_pictures(card_language)
            .map(|(word, _)| word.to_lowercase())
            .collect();
        let of_text = |text: &String| {
            let letters = || {
                text.chars()
                    .filter(|letter| !letter.is_ascii() && letter.is_alphabetic())
            };
            let is_known = known.iter().any(|word| word == text.trim());
            let hinted = hints
                .split_terminator('|')
                .filter(|hint| text.contains(hint))
                .map(|hint| 1 + i32::from(hint.starts_with(' ')));
            let spelling = match letters().next() {
                None => 0,
                _ if letters().any(|letter| !alphabet.contains(letter)) => -5,
                _ if text.contains(|letter| telling.contains(letter)) => 5,
                _ => 3,
            };
            spelling + 4 * i32::from(is_known) + hinted.sum::<i32>()
        };
        texts.iter().map(of_text).sum::<i32>()
    };
    let scored = CardLanguage::ALL
        .iter()
        .rev()
        .map(|&card_language| (score(card_language), card_language));
    let best = scored.max_by_key(|&(score, card_language)| (score, card_language == page.into()));
    best.filter(|best| best.0 >= ENOUGH).map(|best| best.1)
}

impl Deck {
    /// With each guess made. Naming a picture aloud would give its word away, so those stay silent.
    pub fn settled_voices(&self, page: Language) -> Voices {
        let guess = |side: usize| {
            let written = self
                .pairs
                .iter()
                .take(SAMPLE)
                .map(|pair| &pair.0[side])
                .filter(|face| face.shows_words());
            let is_worded = written.clone().count() * 2 > self.pairs.len().min(SAMPLE);
            guess_language(written.filter_map(Face::text), page)
                .filter(|_| is_worded)
                .map_or(Voice::Silent, Voice::In)
        };
        Voices([0, 1].map(|side| {
            if self.voices.0[side] == Voice::Guessed {
                guess(side)
            } else {
                self.voices.0[side]
            }
        }))
    }
}
