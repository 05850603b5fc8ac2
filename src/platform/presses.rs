//! Keeps a click from pressing a control that was not meant: one that came under the finger after
//! the press began, or under the second half of a double click.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

const CONTROL: &str = "button, a, label, [role=button]";
/// Marks a control that must act once, however often it is pressed in one go.
const ONCE: &str = "[data-once]";
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: i32 = 32;

#[derive(Default)]
struct Presses {
    is_touch: bool,
    /// The control that the press began on, and what it was then.
    began_on: Option<(Element, Option<String>)>,
    /// When and where a control that acts once was clicked.
    last_once: Option<(f64, i32, i32)>,
}

impl Presses {
    fn is_meant(&mut self, click: &PointerEvent) -> bool {
        let time = click.time_stamp();
        let x = click.client_x();
        let y = click.client_y();
        // Not every browser counts taps as it counts clicks.
        let repeats = self.last_once.is_some_and(|(then, at_x, at_y)| {
            let is_near = (x - at_x).abs().max((y - at_y).abs()) < DOUBLE_TAP_PIXELS;
            click.detail() > 1 || self.is_touch && is_near && time - then < DOUBLE_TAP_MS
        });
        let began_on = self.began_on.take().filter(|_| click.detail() > 0);
        let has_strayed = began_on
            .zip(control_of(click))
            .is_some_and(|(began, now)| began != now);
        if !repeats && !has_strayed {
            self.last_once = closest(click, ONCE).map(|_| (time, x, y));
        }
        !repeats && !has_strayed
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// With its name, because an element can be redrawn as another button.
fn control_of(event: &Event) -> Option<(Element, Option<String>)> {
    closest(event, CONTROL).map(|control| (control.clone(), control.get_attribute("data-testid")))
}

pub fn guard() -> [EventListener; 2] {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let presses = Rc::new(RefCell::new(Presses::default()));
    let pressed = presses.clone();
    let on_down =
        EventListener::new_with_options(&window(), "pointerdown", options, move |event| {
            let down = event.unchecked_ref::<PointerEvent>();
            let mut presses = pressed.borrow_mut();
            presses.is_touch = down.pointer_type() != "mouse";
            presses.began_on = control_of(event);
        });
    let on_click = EventListener::new_with_options(&window(), "click", options, move |event| {
        if event.is_trusted() && !presses.borrow_mut().is_meant(event.unchecked_ref()) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    [on_down, on_click]
}
