//! Measures a card's text.

use gloo::utils::document_element;
use web_sys::CanvasRenderingContext2d;

use super::pictures::canvas;

thread_local! {
    static RULER: Option<CanvasRenderingContext2d> = canvas(1, 1).ok().map(|(_, pen)| pen);
}

/// The font that is at hand now. A text that was measured in it must keep it.
pub struct Lettering {
    pub family: &'static str,
}

impl Lettering {
    pub fn at_hand() -> Self {
        let has_font = document_element().has_attribute("data-font");
        let family = if has_font {
            "Nunito,system-ui,sans-serif"
        } else {
            "system-ui,sans-serif"
        };
        // As `.words` in `pexeso.css`, at a size where rounding does not matter.
        RULER.with(|ruler| {
            ruler
                .iter()
                .for_each(|pen| pen.set_font(&format!("700 100px {family}")))
        });
        Self { family }
    }

    /// In font sizes.
    pub fn width(&self, text: &str) -> f64 {
        let width = RULER.with(|ruler| Some(ruler.as_ref()?.measure_text(text).ok()?.width()));
        width.map_or(text.chars().count() as f64, |width| width / 100.0)
    }
}
