//! The editable preview of a deck's pairs.

use gloo::timers::callback::Timeout;
use trojhra::decks::{Face, Pair, PairFault};
use trojhra::i18n::{Language, pexeso as texts};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::face;
use crate::platform::{files, page};
use crate::ui::game_page::after;
use crate::ui::language::t;
use crate::ui::widgets::{group, paragraph};

/// The rows that are drawn and laid out together. A long list is many such blocks, and the
/// browser skips those that are off the screen.
const BLOCK: usize = 25;
/// Lets the preview be drawn first. The blocks then get their fields, at a row a millisecond.
const WAIT_MS: u32 = 400;
const PAIR: &str = "data-pair";
const SIDE: &str = "data-of-side";

#[derive(Clone)]
pub enum Edit {
    Set(usize, Pair),
    Remove(usize),
    /// Puts a picture on one side of a pair.
    Picture(usize, usize, Vec<File>),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    first: usize,
    pairs: Vec<Pair>,
    faults: Vec<Option<PairFault>>,
    language: Language,
    on_edit: Callback<Edit>,
}

/// `on_edit` must be the same callback on every call, or every block is drawn again.
pub fn preview(
    pairs: &[Pair],
    faults: &[Option<PairFault>],
    language: Language,
    on_edit: &Callback<Edit>,
) -> Html {
    let block = |(index, (pairs, faults)): (usize, (&[Pair], &[_]))| {
        html! { <Block first={index * BLOCK} pairs={pairs.to_vec()} faults={faults.to_vec()} {language} {on_edit} /> }
    };
    pairs.chunks(BLOCK).zip(faults.chunks(BLOCK)).enumerate().map(block).collect()
}

/// Listens once for all of its rows, and shares one file picker among them.
pub struct Block {
    picker: NodeRef,
    picking_for: (usize, usize),
    /// Thousands of fields take long to make, so later blocks show plain text until their turn.
    waiting: Option<Timeout>,
}

#[derive(Clone)]
pub enum Msg {
    Ready,
    Typed(InputEvent),
    Clicked(MouseEvent),
    Picked(Vec<File>),
}

impl Component for Block {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let first = ctx.props().first;
        let waiting = (first >= 2 * BLOCK)
            .then(|| after(ctx.link(), WAIT_MS + first as u32, Msg::Ready))
            .flatten();
        Self { picker: NodeRef::default(), picking_for: (0, 0), waiting }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let edit = match message {
            Msg::Ready => return self.waiting.take().is_some(),
            Msg::Typed(event) => typed(ctx.props(), &event),
            Msg::Clicked(event) => self.clicked(ctx.props(), &event),
            Msg::Picked(files) => {
                Some(Edit::Picture(self.picking_for.0, self.picking_for.1, files))
            }
        };
        edit.into_iter().for_each(|edit| ctx.props().on_edit.emit(edit));
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props) = (ctx.link(), ctx.props());
        let rows = (props.first + 1..).zip(props.pairs.iter().zip(&props.faults));
        if self.waiting.is_some() {
            return group(
                "block",
                rows.map(|(number, (pair, _))| plain_row(number, pair)).collect::<Vec<_>>(),
            );
        }
        let picked = link
            .callback(|event: Event| Msg::Picked(files::take_from(&event.target_unchecked_into())));
        html! {
            <div class="block" oninput={link.callback(Msg::Typed)} onclick={link.callback(Msg::Clicked)}>
                {for rows.map(|(number, (pair, fault))| row(number, pair, *fault, props.language))}
                <input ref={&self.picker} type="file" accept="image/*" hidden=true onchange={picked} />
            </div>
        }
    }
}

impl Block {
    fn clicked(&mut self, props: &Props, event: &MouseEvent) -> Option<Edit> {
        event.target_unchecked_into::<web_sys::Element>().closest("button").ok()??;
        let Some((index, side, mut pair)) = locate(props, event) else {
            return page::target_index(event, PAIR).map(Edit::Remove);
        };
        if let Face::Text(_) = pair.0[side] {
            self.picking_for = (index, side);
            self.picker.cast::<HtmlInputElement>()?.click();
            return None;
        }
        pair.0[side] = Face::Text(face::name(&pair.0[side]).into());
        Some(Edit::Set(index, pair))
    }
}

fn locate(props: &Props, event: &Event) -> Option<(usize, usize, Pair)> {
    let index = page::target_index(event, PAIR)?;
    Some((
        index,
        page::target_index(event, SIDE)?,
        props.pairs.get(index.checked_sub(props.first)?)?.clone(),
    ))
}

fn typed(props: &Props, event: &InputEvent) -> Option<Edit> {
    let (index, side, mut pair) = locate(props, event)?;
    let twin_pictures = pair.0[0] == pair.0[1] && pair.0[0].photo_id().is_some();
    if let Face::Text(text) | Face::Photo { description: text, .. } = &mut pair.0[side] {
        *text = event.target_unchecked_into::<HtmlInputElement>().value();
    }
    Some(Edit::Set(index, if twin_pictures { Pair::twins(pair.0[side].clone()) } else { pair }))
}

fn plain_row(number: usize, Pair(faces): &Pair) -> Html {
    let side = |face: &Face| html! { <span data-side="">{face::name(face).to_owned()}</span> };
    html! { <div data-pair={number.to_string()}>{side(&faces[0])}{side(&faces[1])}</div> }
}

fn row(number: usize, pair: &Pair, fault: Option<PairFault>, language: Language) -> Html {
    let side = |(side, face): (&'static str, &Face)| {
        let picture = face::picture(face, face::name(face));
        let label = t(if picture.is_some() { texts::REMOVE_PICTURE } else { texts::USE_PICTURE });
        html! {
            <>
                <button class="picture" data-of-side={side} title={label} aria-label={label}>{picture.unwrap_or_default()}</button>
                <input
                    type="text"
                    data-side={side}
                    data-of-side={side}
                    aria-label={texts::side(number, side).get(language)}
                    readonly={face.text().is_none()}
                    value={face.text().unwrap_or(face::name(face)).to_owned()}
                />
            </>
        }
    };
    html! {
        <div data-pair={number.to_string()}>
            {for ["1", "2"].into_iter().zip(&pair.0).map(side)}
            <button class="remove" aria-label={texts::remove_pair(number).get(language)} />
            if let Some(fault) = fault {
                {paragraph("", &texts::pair_fault(fault).get(language))}
            }
        </div>
    }
}
