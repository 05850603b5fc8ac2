//! A deck as a written test.

use yew::prelude::*;

use super::cards::{JOINED_ASPECT, MOST_WORKSHEETS};
use super::sheet::{Sheets, heading, worksheet};
use crate::decks::{Deck, Worksheet, face_name, needs_colour};
use crate::engine::{Chance, Language};
use crate::i18n::paper as texts;
use crate::ui::components::CardFace;

/// A dictation's words are only in the key, for the teacher to read out.
pub fn writing_test(deck: &Deck, seed: u32, with_key: bool, language: Language) -> Sheets {
    let sheets: Vec<Worksheet> = deck
        .worksheets(&mut Chance::new(seed))
        .take(MOST_WORKSHEETS)
        .collect();
    let page = |Worksheet { pairs, .. }: &Worksheet, is_key: bool| {
        worksheet(html! {
            <>
                { heading(&deck.name, is_key, language) }
                <p>
                    { texts::WRITE.get(language) }
                    if needs_colour(pairs) {
                        <b>{ " " }{ texts::NEEDS_COLOUR.get(language) }</b>
                    }
                </p>
                <div class="joining written-test">
                    for (number, pair) in (1_usize..).zip(pairs) {
                        <b>{ number }</b>
                        if pair.is_dictation() {
                            <i />
                        } else {
                            <CardFace
                                face={pair.prompt().clone()}
                                aspect={JOINED_ASPECT}
                                on_paper=true
                            />
                        }
                        <p dir="auto">{ is_key.then(|| face_name(pair.answer(), language)) }</p>
                    }
                </div>
            </>
        })
    };
    Sheets {
        pages: sheets.iter().map(|sheet| page(sheet, false)).collect(),
        keys: sheets
            .iter()
            .filter(|_| with_key)
            .map(|sheet| page(sheet, true))
            .collect(),
    }
}
