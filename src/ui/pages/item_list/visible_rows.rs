//! Which rows of a long list are near the screen. Only those get their pictures and icons.

use std::ops::Range;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document_element;
use web_sys::Element;
use yew::prelude::*;

/// Rows are counted in bands, so that most scrolling redraws nothing.
const BAND: usize = 12;

fn band_on_screen(list: &NodeRef) -> Option<usize> {
    let list: Element = list.cast()?;
    let area = list.get_bounding_client_rect();
    let middle = f64::from(document_element().client_height()) / 2.0;
    Some(
        (((middle - area.top()) / area.height()).clamp(0.0, 1.0)
            * f64::from(list.child_element_count())) as usize
            / BAND,
    )
}

#[hook]
pub(super) fn use_visible_rows(list: &NodeRef, rows: usize) -> Range<usize> {
    let band = use_state_eq(|| 0);
    use_effect_with((list.clone(), band.setter()), |(list, band)| {
        let list = list.clone();
        let band = band.clone();
        // A scroll does not bubble.
        let listener = EventListener::new_with_options(
            &gloo::utils::window(),
            "scroll",
            EventListenerOptions::run_in_capture_phase(),
            move |_| band.set(band_on_screen(&list).unwrap_or(0)),
        );
        || drop(listener)
    });
    let band = (*band).min(rows / BAND);
    band.saturating_sub(2) * BAND..(band + 3) * BAND
}
