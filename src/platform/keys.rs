//! Keys that work wherever the focus is, except where the user is typing or a dialog is open.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::page;
use crate::engine::Direction;

const TYPING: &str = "textarea, select, input:not([type=file], [type=checkbox], [type=radio])";

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// With whether the key is being held down.
    Arrow(Direction, bool),
    Undo,
    Redo,
    /// Enter or Space, when no button or link takes it.
    Confirm,
    Escape,
}

/// `pressed` returns whether it used the key, which then does not scroll the page.
pub fn listen(pressed: Box<dyn Fn(Key) -> bool>) -> EventListener {
    EventListener::new_with_options(
        &document(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            // Autofill sends plain events under this name.
            let Some(key) = event.dyn_ref::<KeyboardEvent>().and_then(key_of) else {
                return;
            };
            if page::find("dialog[open]").is_some() {
                return;
            }
            let focused = document().active_element();
            let focused_in = |selector: &str| {
                focused
                    .clone()
                    .filter(|element| element.matches(selector) == Ok(true))
            };
            if let Some(field) = focused_in(TYPING) {
                if key == Key::Escape {
                    let _ = field.unchecked_ref::<HtmlElement>().blur();
                }
            } else if (key != Key::Confirm || focused_in("button, a, input, summary").is_none())
                && pressed(key)
            {
                event.prevent_default();
            }
        },
    )
}

/// Hears every key by its name before the page does, unless the user is typing in a field.
/// `pressed` returns whether it used the key, which then does nothing else.
pub fn listen_first(pressed: impl Fn(&str) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let is_typing = document()
            .active_element()
            .is_some_and(|focused| focused.matches(TYPING) == Ok(true));
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_typing
            && !is_shortcut
            && page::find("dialog[open]").is_none()
            && pressed(&event.key())
        {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let command = event.ctrl_key() || event.meta_key();
    // Alt with an arrow is the browser's Back and Forward.
    (!event.alt_key()).then_some(())?;
    Some(match (event.key().as_str(), command) {
        ("ArrowUp", false) => Key::Arrow(Direction::Up, event.repeat()),
        ("ArrowDown", false) => Key::Arrow(Direction::Down, event.repeat()),
        ("ArrowLeft", false) => Key::Arrow(Direction::Left, event.repeat()),
        ("ArrowRight", false) => Key::Arrow(Direction::Right, event.repeat()),
        ("Enter" | " ", false) => Key::Confirm,
        ("Escape", _) if !event.repeat() => Key::Escape,
        ("z" | "Z", true) if !event.shift_key() => Key::Undo,
        ("y" | "Y" | "z" | "Z", true) => Key::Redo,
        _ => return None,
    })
}
