//! Tells the language of a side from its words.

use super::topics::words_with_pictures;
use super::{Deck, Face, Tongue, Voice, Voices};
use crate::engine::{Language, Named};

const SAMPLE: usize = 60;
/// One telling letter or one known word.
const ENOUGH: i32 = 3;

/// Its letters beyond ASCII, those that tell it from its neighbours, and spellings that hint at it.
fn marks(tongue: Tongue) -> (&'static str, &'static str, &'static str) {
    match tongue {
        Tongue::Slovak => ("áäčďéíĺľňóôŕšťúýž", "ĺľôŕ", "ieť|ať |iť |ovia "),
        Tongue::Czech => ("áčďéěíňóřšťúůýž", "ěřů", "ovat |ou "),
        Tongue::English => ("", "", " the | to |th|sh|ee|oo|ing |ea|gh|wh|ow|ay|ey|ll |ph|dg|qu"),
        Tongue::German => ("äöüß", "ß", " der | die | das |sch|ei|tz|ung |pf|en "),
        Tongue::French => ("àâçéèêëîïôùûœ", "âçêîûœ", " le | les | la | l'| l’| une |eau|oi|eur "),
        Tongue::Spanish => ("áéíñóúü¿¡", "ñ¿¡", " el | los | la | las |ción|illo|rr"),
        Tongue::Italian => ("àèéìòù", "ìò", " il | gli | la | lo |zione|cch|zz|tt"),
        Tongue::Polish => ("ąćęłńóśźż", "ąęłńśźż", "rz|cz|sz"),
        Tongue::Hungarian => ("áéíóöőúüű", "őű", "gy|sz|cs"),
        Tongue::Russian => ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "ёъыэ", ""),
        Tongue::Ukrainian => ("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "ґєії", ""),
    }
}

/// `None` when nothing tells. Between equals, the page's language wins.
pub fn guess_tongue<'a>(texts: impl Iterator<Item = &'a str>, page: Language) -> Option<Tongue> {
    let texts: Vec<String> =
        texts.take(SAMPLE).map(|text| format!(" {} ", text.trim().to_lowercase())).collect();
    let score = |tongue: Tongue| {
        let (alphabet, telling, hints) = marks(tongue);
        let known: Vec<String> =
            words_with_pictures(tongue).map(|(word, _)| word.to_lowercase()).collect();
        let of_text = |text: &String| {
            let letters =
                || text.chars().filter(|letter| !letter.is_ascii() && letter.is_alphabetic());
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
    let scored = Tongue::ALL.iter().rev().map(|&tongue| (score(tongue), tongue));
    let best = scored.max_by_key(|&(score, tongue)| (score, tongue == page.into()));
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
            guess_tongue(written.filter_map(Face::text), page)
                .filter(|_| is_worded)
                .map_or(Voice::Silent, Voice::In)
        };
        Voices([0, 1].map(|side| {
            if self.voices.0[side] == Voice::Guessed { guess(side) } else { self.voices.0[side] }
        }))
    }
}
