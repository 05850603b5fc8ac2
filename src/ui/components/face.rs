//! Draws what is on a card.

use yew::prelude::*;

use super::use_photo;
use crate::decks::{Face, face_name, fit_text};
use crate::platform::lettering::Lettering;
use crate::ui::app::use_language;

/// Leaves a margin, which also absorbs kerning and the rounding of small glyphs.
const TEXT_SHARE: f64 = 0.88;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub face: Face,
    #[prop_or_default]
    pub alt: AttrValue,
    /// Stands in for text, and for a picture that is not on this device.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FacePicture(PictureProps { face, alt, children }: &PictureProps) -> Html {
    let photo = use_photo(face.photo_id().and_then(|id| id.parse().ok()));
    let src = match face {
        Face::Icon(icon) => {
            Some(format!("data:image/svg+xml,{}", icon.svg().replace('#', "%23")).into())
        }
        Face::Text(_) | Face::Photo { .. } => photo,
    };
    match src {
        Some(src) => html! { <img {src} {alt} draggable="false" /> },
        None => children.clone(),
    }
}

#[derive(PartialEq, Properties)]
pub struct CardFaceProps {
    pub face: Face,
    /// How many times as wide as high the box is.
    #[prop_or(1.0)]
    pub aspect: f64,
}

#[component]
pub fn CardFace(CardFaceProps { face, aspect }: &CardFaceProps) -> Html {
    let name = AttrValue::from(face_name(face, use_language()).to_owned());
    let words = html! { <Words text={&name} aspect={*aspect} /> };
    html! {
        <span class="face" role="img" aria-label={&name}>
            {match face {
                // As an image it would load a document of its own, which delays the flip.
                Face::Icon(icon) => Html::from_html_unchecked(icon.svg().into()),
                Face::Photo { .. } => html! { <FacePicture face={face.clone()}>{words}</FacePicture> },
                Face::Text(_) => words,
            }}
        </span>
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
    html! {
        <span class="words" dir="auto" style={format!("font-family:{};--size:{}", lettering.family, (fitted.size * TEXT_SHARE * 1000.0) as u32)}>
            for line in fitted.lines {
                <span>{line}</span>
            }
        </span>
    }
}
