//! The editable preview of a deck's pairs.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::gallery::picture;
use super::open_deck::{OpenDeck, Run};
use crate::decks::{Face, Pair, PairFault, face_name};
use crate::engine::Language;
use crate::i18n::{maker as texts, pictures};
use crate::import::{Row, RowId};
use crate::platform::page;
use crate::ui::app::{Dialog, use_language};
use crate::ui::components::FacePicture;

/// The rows that are drawn and laid out together. A long list is many such blocks, and the
/// browser skips those that are off the screen.
pub const BLOCK: usize = 25;
/// Lets the preview be drawn first. The blocks then get their fields, at a row a millisecond.
const WAIT_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: OpenDeck,
    /// The index of its first row.
    pub first: usize,
    pub rows: Vec<Row>,
    pub faults: Vec<Option<PairFault>>,
    /// For each row, the library's pictures that may suit it.
    pub suggested: Vec<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Blank,
    Text,
    Fields,
}

/// The row that an event happened in, by its id and not its place, and the side if it was on one.
fn locate(event: &Event) -> Option<(RowId, Option<usize>)> {
    let id = RowId(page::target_value(event, "data-row-id")?.parse().ok()?);
    Some((
        id,
        page::target_value(event, "data-of-side").map(|side| usize::from(side == "2")),
    ))
}

fn type_in_card(deck: &OpenDeck, event: InputEvent) {
    let Some((id, Some(side))) = locate(&event) else {
        return;
    };
    let text = event.target_unchecked_into::<HtmlInputElement>().value();
    let run = Run::Card(id, side);
    deck.type_in(run, move |deck| {
        deck.change(Some(run), |draft| draft.set_text(id, side, &text))
    });
}

fn press_in_row(deck: &OpenDeck, event: MouseEvent) {
    let Some((id, side)) = locate(&event) else {
        return;
    };
    let Some(action) = page::target_value(&event, "data-action") else {
        return;
    };
    deck.typing.finish();
    match (action.as_str(), side) {
        ("pick", Some(side)) => {
            deck.app.clear_notices();
            deck.app.show(Dialog::Card { row: id, side });
        }
        ("take", _) => {
            let emoji = page::target_value(&event, "data-emoji").unwrap_or_default();
            let how = deck.extras.get().illustration;
            deck.change(None, |draft| draft.take_suggestion(id, &emoji, how));
        }
        (_, Some(side)) => remove_picture(deck, id, side),
        (_, None) => deck.change(None, |draft| draft.remove(id)),
    }
}

/// The picture's name stays as the card's words.
fn remove_picture(deck: &OpenDeck, id: RowId, side: usize) {
    if let Some(Pair(faces)) = deck.value().pair(id) {
        let words = Face::Text(face_name(&faces[side], deck.app.language()).into());
        deck.set_face(id, side, faces[side].showing(words));
    }
}

/// Thousands of rows take long to make, so later blocks come in their turn, and first as plain
/// text.
#[hook]
fn use_stage(first: usize) -> Stage {
    let stage = use_state(|| {
        if first < 2 * BLOCK {
            Stage::Fields
        } else {
            Stage::Blank
        }
    });
    let set_stage = stage.setter();
    use_effect_with(*stage, move |stage| {
        let next = match stage {
            Stage::Blank => Some((Stage::Text, (first / BLOCK) as u32)),
            Stage::Text => Some((Stage::Fields, WAIT_MS + first as u32)),
            Stage::Fields => None,
        };
        let timer = next.map(|(next, wait)| Timeout::new(wait, move || set_stage.set(next)));
        || drop(timer)
    });
    *stage
}

/// Listens once for all of its rows.
#[component]
pub fn Block(
    Props {
        deck,
        first,
        rows,
        faults,
        suggested,
    }: &Props,
) -> Html {
    let language = use_language();
    let stage = use_stage(*first);

    let number = |index: usize| first + index + 1;
    match stage {
        Stage::Blank => html! {
            <div class="pair-block" />
        },
        Stage::Text => html! {
            <div class="pair-block">
                for (index, row) in rows.iter().enumerate() {
                    <div data-pair={number(index).to_string()}>
                        for face in &row.pair.0 {
                            <span data-side="">{ face_name(face, language) }</span>
                        }
                    </div>
                }
            </div>
        },
        Stage::Fields => html! {
            <div
                class="pair-block"
                onclick={deck.callback(press_in_row)}
                oninput={deck.callback(type_in_card)}
            >
                for (index, row) in rows.iter().enumerate() {
                    { pair_row(number(index), row, faults[index], &suggested[index], language) }
                }
            </div>
        },
    }
}

fn card_field(number: usize, side: &'static str, face: &Face, language: Language) -> Html {
    let name = face_name(face, language).to_owned();
    let is_text = matches!(face.seen(), Face::Text(_));
    let pick = if is_text {
        texts::USE_PICTURE
    } else {
        texts::CHANGE_PICTURE
    }
    .get(language);
    let remove = texts::REMOVE_PICTURE.get(language);
    html! {
        <div class={classes!("side", face.sound_id().map(|_| "sounding"))} data-of-side={side}>
            <button class="picture" data-action="pick" title={pick} aria-label={pick}>
                if !is_text {
                    <FacePicture face={face.clone()} alt={name.clone()} />
                }
            </button>
            <input
                type="text"
                dir="auto"
                data-side={side}
                data-picture={face.emoji().map(String::from)}
                aria-label={texts::side(number, side).get(language)}
                readonly={face.text().is_none()}
                value={face.text().map_or(name, Into::into)}
            />
            if !is_text {
                <button
                    class="clear"
                    data-action="remove"
                    data-once=""
                    title={remove}
                    aria-label={remove}
                />
            }
        </div>
    }
}

fn pair_row(
    number: usize,
    row: &Row,
    fault: Option<PairFault>,
    suggested: &[String],
    language: Language,
) -> Html {
    let Pair([front, back]) = &row.pair;
    let others: Vec<&String> = suggested
        .iter()
        .filter(|emoji| row.pair.0.iter().all(|face| face.emoji() != Some(emoji)))
        .collect();
    html! {
        <div key={row.id.0} data-pair={number.to_string()} data-row-id={row.id.0.to_string()}>
            { card_field(number, "1", front, language) }
            { card_field(number, "2", back, language) }
            <button
                class="remove"
                data-action="remove"
                data-once=""
                aria-label={texts::remove_pair(number).get(language)}
            />
            if !others.is_empty() {
                <div class="others">
                    for emoji in others {
                        <button
                            class="picture"
                            data-action="take"
                            data-emoji={emoji.clone()}
                            data-once=""
                            aria-label={pictures::take(emoji).get(language)}
                        >
                            { picture(emoji) }
                        </button>
                    }
                </div>
            }
            if let Some(fault) = fault {
                <p>{ texts::pair_fault(fault).get(language) }</p>
            }
        </div>
    }
}
