//! Pexeso on paper: cards to cut out, and pairs to join.

use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use super::sheet::{Sheets, heading, worksheet};
use crate::decks::{Deck, Face, Worksheet, needs_colour};
use crate::engine::{Chance, Language};
use crate::i18n::paper as texts;
use crate::ui::components::{CardFace, icons};

/// What a sheet has room for, in millimetres, and the margins above and beside it.
const ROOM: (usize, usize) = (180, 225);
const MARGINS: (usize, usize) = (2, 8);
pub const MOST_WORKSHEETS: usize = 20;
/// As `.joining` in `worksheets.css` has it.
pub const JOINED_ASPECT: f64 = 60.0 / 14.5;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CardSize {
    Small,
    Medium,
    Large,
}

impl CardSize {
    pub fn millimetres(self) -> usize {
        [36, 45, 60][self as usize]
    }
}

pub fn cards(deck: &Deck, size: CardSize, has_backs: bool) -> Sheets {
    let side = size.millimetres();
    let cols = ROOM.0 / side;
    let rows = ROOM.1 / side;
    let sheet = |cards: Html| {
        // Ticks in the margins, in line with every cut.
        let down = (0..=cols).map(|cut| format!("M{0} 0v7M{0} 234v7", MARGINS.0 + side * cut));
        let across = (0..=rows).map(|cut| format!("M0 {0}h2M182 {0}h2", MARGINS.1 + side * cut));
        html! {
            <>
                <svg class="cut-marks" viewBox="0 0 184 241" aria-hidden="true">
                    <path d={down.chain(across).collect::<String>()} />
                </svg>
                <div class="printed-cards" style={format!("--card:{side};--cols:{cols}")}>
                    { cards }
                </div>
            </>
        }
    };
    // A full sheet of backs lines up with any front, however the printer turns the paper.
    let backs = has_backs.then(|| {
        sheet(html! {
            for _ in 0..cols * rows {
                <div class="printed-back">{ icons::GRID }</div>
            }
        })
    });
    let faces: Vec<&Face> = deck.usable().into_iter().flat_map(|pair| &pair.0).collect();
    let fronts = faces.chunks(cols * rows).map(|faces| {
        sheet(html! {
            for &face in faces {
                <CardFace face={face.clone()} on_paper=true />
            }
        })
    });
    Sheets {
        pages: fronts
            .flat_map(|front| [front].into_iter().chain(backs.clone()))
            .collect(),
        keys: Vec::new(),
    }
}

pub fn joining(deck: &Deck, seed: u32, with_key: bool, language: Language) -> Sheets {
    let sheets: Vec<Worksheet> = deck
        .worksheets(&mut Chance::new(seed))
        .take(MOST_WORKSHEETS)
        .collect();
    let letter = |row: usize| char::from(b'A' + row as u8);
    let page = |Worksheet { pairs, backs }: &Worksheet, is_key: bool| {
        let lines: String = backs
            .iter()
            .enumerate()
            .filter(|_| is_key)
            .map(|(row, pair)| format!("M0 {pair}.5L1 {row}.5"))
            .collect();
        let mut answers: Vec<(usize, char)> = backs
            .iter()
            .enumerate()
            .map(|(row, &pair)| (pair + 1, letter(row)))
            .collect();
        answers.sort_unstable();
        worksheet(html! {
            <>
                { heading(&deck.name, is_key, language) }
                <p>
                    if is_key {
                        { answers.iter().map(|(number, letter)| format!("{number}–{letter}")).collect::<Vec<_>>().join(", ") }
                    } else {
                        { texts::JOIN.get(language) }
                        if needs_colour(pairs) {
                            <b>{ " " }{ texts::NEEDS_COLOUR.get(language) }</b>
                        }
                    }
                </p>
                <div class="joining">
                    for (row, (pair, &back)) in pairs.iter().zip(backs).enumerate() {
                        <b>{ row + 1 }</b>
                        <CardFace face={pair.0[0].clone()} aspect={JOINED_ASPECT} on_paper=true />
                        <i />
                        <CardFace
                            face={pairs[back].0[1].clone()}
                            aspect={JOINED_ASPECT}
                            on_paper=true
                        />
                        <b>{ letter(row) }</b>
                    }
                    <svg
                        class="joins"
                        viewBox={format!("0 0 1 {}", pairs.len())}
                        preserveAspectRatio="none"
                        aria-hidden="true"
                    >
                        <path d={lines} />
                    </svg>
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
