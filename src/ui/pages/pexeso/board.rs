//! The cards, drawn from the players' view alone.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::decks::{Face, Icon, Pair, face_name};
use crate::engine::{Language, Play, Rules};
use crate::games::pexeso::{Card, Input, Place, Press, Turning};
use crate::i18n::{Text, pexeso as texts};
use crate::platform::page;
use crate::ui::app::use_language;
use crate::ui::components::{CardFace, FacePicture, Preload};
use crate::ui::play::{View, ViewProps};

pub const CARD: &str = "data-card";
/// The enlarged cards are wide, which suits words. `.spotlight` in `pexeso.css` has the same ratio.
const SPOTLIGHT_ASPECT: f64 = 1.6;

pub fn shows_result(play: &Play<Turning>) -> bool {
    play.session().game().is_over() && play.context.replay.is_none()
}

pub fn preloads(pairs: &[Pair]) -> Html {
    let fetched = pairs
        .iter()
        .flat_map(|pair| &pair.0)
        .filter(|face| face.photo_id().or(face.emoji()).is_some());
    html! {
        <>
            for face in fetched {
                <Preload face={face.clone()} />
            }
        </>
    }
}

fn row_letter(row: usize) -> char {
    (b'A' + row as u8).into()
}

/// Names the place as pupils call it out, such as `B4`.
pub fn describe(card: &Card, place: Place, columns: usize, language: Language) -> String {
    let call = format!(
        "{}{}",
        row_letter(place.index() / columns),
        place.index() % columns + 1
    );
    let description = match card {
        Card::Down => texts::face_down(call),
        Card::Up(face) => texts::face_up(call, face_name(face, language)),
        Card::Taken(face) => texts::face_taken(call, face_name(face, language)),
    };
    description.get(language)
}

#[component]
pub fn Board(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let language = use_language();
    let play = view.play();
    let setup = play.session().setup();
    let seen = &play.controller.view;
    let columns = setup.columns();
    let latest = seen.latest();
    let onclick = pressing_cards(view);
    let finder = seen.finder();
    let onanimationstart = move |event: AnimationEvent| {
        if let Some(finder) = finder.filter(|_| event.animation_name() == "fly") {
            aim(&event.target_unchecked_into(), finder);
        }
    };
    let card = |(place, card): (Place, &Card)| {
        html! {
            <CardButton
                {place}
                {columns}
                card={card.clone()}
                side={setup.side_shown(place)}
                is_latest={latest.iter().any(|turned| turned.0 == place)}
            />
        }
    };
    let cards = Place::all(seen.cards.len()).zip(&seen.cards).map(card);
    let is_previewing = play.controller.is_previewing;
    html! {
        <div
            class={classes!("stage", "table", is_previewing.then_some("previewing"))}
            onclick={(!is_previewing).then_some(onclick)}
            {onanimationstart}
        >
            if !is_previewing {
                { card_grid(cards.collect(), columns, language) }
            }
            if shows_result(&play) || is_previewing {
                <Revision title={texts::DEALT_PAIRS} pairs={setup.pairs().to_vec()} />
            }
            { preloads(setup.pairs()) }
        </div>
    }
}

/// One listener for a whole board. A press beside the cards counts too.
pub fn pressing_cards(view: &View<Turning>) -> Callback<MouseEvent> {
    view.inputs().reform(|event: MouseEvent| {
        Press(page::target_value(&event, CARD).and_then(|number| Place::parse(&number)))
    })
}

/// The cards in rows, with letters and numbers to call them out by.
pub fn card_grid(cards: Vec<Html>, columns: usize, language: Language) -> Html {
    let style = format!(
        "--columns:{columns};--rows:{}",
        cards.len().div_ceil(columns)
    );
    html! {
        <div
            class="cards"
            role="group"
            data-columns={columns.to_string()}
            aria-label={texts::BOARD.get(language)}
            {style}
        >
            <span class="axis" aria-hidden="true" />
            for column in 1..=columns {
                <span class="axis" aria-hidden="true">{ column }</span>
            }
            for (index, card) in cards.into_iter().enumerate() {
                if index % columns == 0 {
                    <span class="axis" aria-hidden="true">{ row_letter(index / columns) }</span>
                }
                { card }
            }
        </div>
    }
}

/// Tells a card that takes off how far it is to its owner's mascot.
fn aim(face: &HtmlElement, owner: usize) {
    let of_team = page::find(".finder .mascot");
    let mascot = of_team.or_else(|| page::find(&format!("[data-player='{}'] .mascot", owner + 1)));
    if let (Some(card), Some(mascot)) = (face.parent_element(), mascot) {
        let [from, to] = [&card, &*mascot].map(|element| element.get_bounding_client_rect());
        let x = to.x() - from.x() + (to.width() - from.width()) / 2.0;
        let y = to.y() - from.y() + (to.height() - from.height()) / 2.0;
        let _ = face
            .style()
            .set_property("--way", &format!("{}px {}px", x as i32, y as i32));
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    place: Place,
    columns: usize,
    card: Card,
    /// Only if the backs are coloured.
    side: Option<usize>,
    is_latest: bool,
}

#[component]
fn CardButton(
    CardProps {
        place,
        columns,
        card,
        side,
        is_latest,
    }: &CardProps,
) -> Html {
    let language = use_language();
    let label = describe(card, *place, *columns, language);
    let label = side.map_or(label.clone(), |side| {
        texts::face_of_side(label, side + 1).get(language)
    });
    html! {
        <button
            class={classes!("card", side.map(|side| ["first", "second"][side]))}
            data-card={place.to_string()}
            data-state={card.state()}
            data-face={card.face().map(|face| face_name(face, language).to_owned())}
            aria-label={label}
        >
            if let Some(face) = card.face().filter(|_| *is_latest) {
                <CardFace face={face.clone()} />
            } else {
                <span class="card-back" />
            }
        </button>
    }
}

/// The turned cards again, large enough for the back row. A tap says one again.
#[component]
pub fn Spotlight(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let play = view.play();
    let latest = play.controller.view.latest();
    let is_pair = play.controller.view.finder().is_some();
    html! {
        <div class={classes!("spotlight", is_pair.then_some("matched"))} aria-hidden="true">
            for index in 0..2 {
                <div class="slot" onclick={view.inputs().reform(move |_| Input::Repeat(index))}>
                    if let Some(&(_, face)) = latest.get(index) {
                        <CardFace face={face.clone()} aspect={SPOTLIGHT_ASPECT} />
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct RevisionProps {
    pub title: Text,
    pub pairs: Vec<Pair>,
}

#[component]
pub fn Revision(RevisionProps { title, pairs }: &RevisionProps) -> Html {
    let language = use_language();
    html! {
        <section class="revision" tabindex="0" aria-label={title.get(language)}>
            <h2>{ title.get(language) }</h2>
            <ul>
                for pair in pairs {
                    <li>{ revised_pair(pair, language) }</li>
                }
            </ul>
        </section>
    }
}

/// Two cards of one name show once, with a picture if either has one.
fn revised_pair(Pair(faces): &Pair, language: Language) -> Html {
    let names = faces
        .each_ref()
        .map(|face| AttrValue::from(face_name(face, language).to_owned()));
    let pictured = faces
        .iter()
        .find(|face| !matches!(face.seen(), Face::Text(_)));

    html! {
        if names[0] == names[1] {
            <FacePicture face={pictured.unwrap_or(&faces[0]).clone()} />
            <p>{ &names[1] }</p>
        } else {
            for (face, name) in faces.iter().zip(&names) {
                <FacePicture face={face.clone()} alt={name}>
                    <p>{ name }</p>
                </FacePicture>
                if face.emoji().is_some() && face.shows_words() {
                    <p>{ name }</p>
                }
            }
        }
    }
}

/// The home page's picture.
pub fn art() -> Html {
    let turned = [(0, Icon::Frog), (4, Icon::Rocket), (8, Icon::Frog)];
    html! {
        <div class="mini-cards">
            for index in 0..9 {
                if let Some(&(_, icon)) = turned.iter().find(|card| card.0 == index) {
                    <CardFace face={Face::Icon(icon)} />
                } else {
                    <div class="card-back" />
                }
            }
        </div>
    }
}
