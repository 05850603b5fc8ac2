//! Keeps the second half of a double click or tap from pressing whatever has moved under it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

/// Marks a control that must act once, however often it is pressed in one go.
const ONCE: &str = "[data-once]";
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: i32 = 32;

pub fn guard() -> [EventListener; 2] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let is_touch = Rc::new(Cell::new(false));
    let (note_touch, mut last_once) = (is_touch.clone(), None::<(f64, i32, i32)>);
    let on_down =
        EventListener::new_with_options(&window(), "pointerdown", options, move |event| {
            note_touch.set(event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse");
        });
    let on_click = EventListener::new_with_options(&window(), "click", options, move |event| {
        let click = event.unchecked_ref::<PointerEvent>();
        let (time, x, y) = (click.time_stamp(), click.client_x(), click.client_y());
        // Not every browser counts taps as it counts clicks.
        let repeats = |(then, at_x, at_y): (f64, i32, i32)| {
            let is_near = (x - at_x).abs().max((y - at_y).abs()) < DOUBLE_TAP_PIXELS;
            click.detail() > 1 || is_touch.get() && is_near && time - then < DOUBLE_TAP_MS
        };
        if last_once.is_some_and(repeats) {
            event.stop_propagation();
            event.prevent_default();
        } else if event.is_trusted() {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            last_once = target.and_then(|target| target.closest(ONCE).ok()?).map(|_| (time, x, y));
        }
    });
    [on_down, on_click]
}
