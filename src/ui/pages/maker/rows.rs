//! The editable preview of a deck's pairs.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::bench::{Bench, Run};
use super::gallery::picture;
use crate::decks::{Face, Pair, PairFault, face_name};
use crate::engine::Language;
use crate::i18n::{maker as texts, pictures};
use crate::import::{Row, RowId};
use crate::platform::page;
use crate::ui::app::{Dialog, use_app, use_language};
use crate::ui::components::FacePicture;

/// The rows that are drawn and laid out together. A long list is many such blocks, and the
/// browser skips those that are off the screen.
pub const BLOCK: usize = 25;
/// Lets the preview be drawn first. The blocks then get their fields, at a row a millisecond.
const WAIT_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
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
    Some((id, page::target_value(event, "data-of-side").map(|side| usize::from(side == "2"))))
}

fn typed(bench: &Bench, event: &InputEvent) -> Option<()> {
    let (id, side) = locate(event)?;
    let (side, text) = (side?, event.target_unchecked_into::<HtmlInputElement>().value());
    bench.type_in(Run::Card(id, side), move |bench| {
        bench.change(Some(Run::Card(id, side)), |draft| {
            draft.set_text(id, side, &text);
            Ok(())
        })
    });
    Some(())
}

/// Listens once for all of its rows.
#[component]
pub fn Block(Props { bench, first, rows, faults, suggested }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    // Thousands of rows take long to make, so later blocks come in their turn, and first as plain text.
    let stage = use_state(|| if *first < 2 * BLOCK { Stage::Fields } else { Stage::Blank });
    let set_stage = stage.setter();
    use_memo(*stage, |stage| {
        let (next, wait) = match stage {
            Stage::Blank => (Stage::Text, (*first / BLOCK) as u32),
            Stage::Text => (Stage::Fields, WAIT_MS + *first as u32),
            Stage::Fields => return None,
        };
        Some(Timeout::new(wait, move || set_stage.set(next)))
    });
    let numbered = (first + 1..).zip(rows);
    if *stage != Stage::Fields {
        return html! {
            <div class="pair-block">
                for (number, row) in numbered.filter(|_| *stage == Stage::Text) {
                    <div data-pair={number.to_string()}>for face in &row.pair.0 { <span data-side="">{face_name(face, language)}</span> }</div>
                }
            </div>
        };
    }
    let (clicked, written) = (bench.clone(), bench.clone());
    let onclick = app.callback(move |app, event: MouseEvent| {
        let (Some(action), Some((id, side))) =
            (page::target_value(&event, "data-action"), locate(&event))
        else {
            return;
        };
        clicked.finish_typing();
        let how = clicked.open().get().illustration;
        if action == "pick" {
            app.clear_notices();
            return app.show(Dialog::Card { row: id, side: side.unwrap_or(0) });
        }
        clicked.change(None, |draft| {
            match (page::target_value(&event, "data-emoji"), side.zip(draft.pair(id))) {
                (Some(emoji), _) => draft.take_suggestion(id, &emoji, how),
                (None, Some((side, Pair(faces)))) => draft.set_face(
                    id,
                    side,
                    faces[side].showing(Face::Text(face_name(&faces[side], language).into())),
                ),
                (None, None) => draft.remove(id),
            }
            Ok(())
        });
    });
    html! {
        <div class="pair-block" {onclick} oninput={move |event| _ = typed(&written, &event)}>
            {for numbered.zip(faults).zip(suggested).map(|(((number, row), fault), suggested)| pair_row(number, row, *fault, suggested, language))}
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
    let side = |(side, face): (&'static str, &Face)| {
        let (name, is_text) =
            (face_name(face, language).to_owned(), matches!(face.seen(), Face::Text(_)));
        let pick = if is_text { texts::USE_PICTURE } else { texts::CHANGE_PICTURE }.get(language);
        let remove = texts::REMOVE_PICTURE.get(language);
        html! {
            <div class={classes!("side", face.sound_id().map(|_| "sounding"))} data-of-side={side}>
                <button class="picture" data-action="pick" title={pick} aria-label={pick}>
                    if !is_text { <FacePicture face={face.clone()} alt={name.clone()} /> }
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
                if !is_text { <button class="clear" data-action="remove" data-once="" title={remove} aria-label={remove} /> }
            </div>
        }
    };
    let others: Vec<&String> = suggested
        .iter()
        .filter(|emoji| row.pair.0.iter().all(|face| face.emoji() != Some(emoji)))
        .collect();
    html! {
        <div key={row.id.0} data-pair={number.to_string()} data-row-id={row.id.0.to_string()}>
            {for ["1", "2"].into_iter().zip(&row.pair.0).map(side)}
            <button class="remove" data-action="remove" data-once="" aria-label={texts::remove_pair(number).get(language)} />
            if !others.is_empty() {
                <div class="others">
                    for emoji in others {
                        <button class="picture" data-action="take" data-emoji={emoji.clone()} data-once="" aria-label={pictures::take(emoji).get(language)}>{picture(emoji)}</button>
                    }
                </div>
            }
            if let Some(fault) = fault { <p>{texts::pair_fault(fault).get(language)}</p> }
        </div>
    }
}
