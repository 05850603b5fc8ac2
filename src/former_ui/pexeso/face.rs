//! Draws what is on a card.

use trojhra::decks::face_name;
use trojhra::decks::{Face, Icon, fit_text};
use yew::prelude::*;

use super::shelf;
use crate::platform::pictures::text_width;
use crate::ui::language::language;
use crate::ui::widgets::{group, span};

/// Leaves a margin, which also absorbs kerning and the rounding of small glyphs.
const TEXT_SHARE: f64 = 0.88;

pub fn name(face: &Face) -> &str {
    face_name(face, language())
}

/// The picture of a face. `None` for text, and for a picture that is not on this device.
pub fn picture(face: &Face, alt: &str) -> Option<Html> {
    let src = match face {
        Face::Text(_) => return None,
        Face::Icon(icon) => format!("data:image/svg+xml,{}", icon.svg().replace('#', "%23")).into(),
        Face::Photo { id, .. } => shelf::photo(id)?,
    };
    Some(html! { <img {src} alt={alt.to_owned()} draggable="false" /> })
}

/// A face in a box that is `aspect` times as wide as high.
pub fn view(face: &Face, aspect: f64) -> Html {
    let words = || {
        let fitted = fit_text(name(face), aspect, &text_width);
        let size = format!("--size:{}", (fitted.size * TEXT_SHARE * 1000.0) as u32);
        let lines = fitted
            .lines
            .into_iter()
            .map(|line| span(if line.hyphen { "split" } else { "" }, &line.text));
        html! { <span class="words" style={size}>{for lines}</span> }
    };
    let content = match face {
        // As an image it would load a document of its own, which delays the flip.
        Face::Icon(icon) => Html::from_html_unchecked(icon.svg().into()),
        _ => picture(face, "").unwrap_or_else(words),
    };
    html! { <span class="face" role="img" aria-label={name(face).to_owned()}>{content}</span> }
}

/// The home page's picture.
pub fn art() -> Html {
    let card = |icon: Option<Icon>| match icon.and_then(|icon| picture(&Face::Icon(icon), "")) {
        Some(picture) => group("face", [picture]),
        None => group("card-back", []),
    };
    group(
        "mini-cards",
        [
            Some(Icon::Frog),
            None,
            None,
            None,
            Some(Icon::Rocket),
            None,
            None,
            None,
            Some(Icon::Frog),
        ]
        .map(card),
    )
}
