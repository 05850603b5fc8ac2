//! Draws what is on a card.

use yew::prelude::*;

use super::icons;
use super::photos::use_photo;
use super::pictures::{svg_address, use_picture};
use crate::decks::{Face, face_name, fit_text};
use crate::platform::lettering::Lettering;
use crate::ui::app::{use_language, use_settings};

/// Leaves a margin, which also absorbs kerning and the rounding of small glyphs.
const TEXT_SHARE: f64 = 0.88;
/// Of the card's height, as `.captioned` in `pexeso.css` has it.
const CAPTION_SHARE: f64 = 0.36;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub face: Face,
    #[prop_or_default]
    pub alt: AttrValue,
    /// Stands in for text, and for a picture that is not on this device.
    #[prop_or_default]
    pub children: Html,
}

#[hook]
fn use_address(face: &Face) -> Option<AttrValue> {
    let photo = use_photo(face.photo_id().and_then(|id| id.parse().ok()));
    let picture = use_picture(face.emoji());
    photo.or(picture)
}

#[component]
pub fn FacePicture(
    PictureProps {
        face,
        alt,
        children,
    }: &PictureProps,
) -> Html {
    let address = use_address(face);
    let src = if let Face::Icon(icon) = face.seen() {
        Some(svg_address(icon.svg()))
    } else {
        address
    };
    match src {
        Some(src) => html! {
            <img {src} {alt} draggable="false" />
        },
        None => children.clone(),
    }
}

/// Draws nothing, but has the picture ready for the moment when its card is turned.
#[component]
pub fn Preload(PictureProps { face, .. }: &PictureProps) -> Html {
    use_address(face);
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct CardFaceProps {
    pub face: Face,
    /// How many times as wide as high the box is.
    #[prop_or(1.0)]
    pub aspect: f64,
    #[prop_or_default]
    pub on_paper: bool,
}

#[component]
pub fn CardFace(
    CardFaceProps {
        face,
        aspect,
        on_paper,
    }: &CardFaceProps,
) -> Html {
    let name = AttrValue::from(face_name(face, use_language()).to_owned());
    let is_heard = use_settings().sound && !on_paper;
    let words = |aspect: f64| {
        html! {
            <Words text={&name} {aspect} />
        }
    };
    let content = match face.seen() {
        _ if is_heard && matches!(face, Face::Sound { alone: true, .. }) => icons::SOUND.into(),
        // As an image it would load a document of its own, which delays the flip.
        Face::Icon(icon) => Html::from_html_unchecked(icon.svg().into()),
        Face::Photo { .. } => {
            html! {
                <FacePicture face={face.clone()}>{ words(*aspect) }</FacePicture>
            }
        }
        Face::Picture {
            captioned: false, ..
        } => html! {
            <FacePicture face={face.clone()} />
        },
        Face::Picture { .. } => html! {
            <span class="captioned">
                <span>
                    <FacePicture face={face.clone()} />
                </span>
                <span class="caption">{ words(aspect / CAPTION_SHARE) }</span>
            </span>
        },
        Face::Text(_) | Face::Sound { .. } => words(*aspect),
    };

    html! {
        <span class="face" role="img" aria-label={&name}>{ content }</span>
    }
}

#[derive(PartialEq, Properties)]
struct WordsProps {
    text: AttrValue,
    aspect: f64,
}

#[component]
fn Words(WordsProps { text, aspect }: &WordsProps) -> Html {
    let lettering = Lettering::at_hand();
    let fitted = fit_text(text, *aspect, &|text| lettering.width(text));
    let size = (fitted.size * TEXT_SHARE * 1000.0) as u32;
    let style = format!("font-family:{};--size:{size}", lettering.family);
    html! {
        <span class="words" dir="auto" {style}>
            for line in fitted.lines {
                <span>{ line }</span>
            }
        </span>
    }
}
