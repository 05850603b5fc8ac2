//! A presenter's remote, which sends Page Down and Page Up.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::page;
use crate::engine::Named;

/// The key that presses a button, which says so in `data-remote`.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Remote {
    Next,
    Back,
}

/// On a page with no such button, the keys scroll as usual.
pub fn listen() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let remote = match event.key().as_str() {
            _ if event.ctrl_key() || page::find("textarea:focus, select:focus").is_some() => return,
            "PageDown" => Remote::Next,
            "PageUp" => Remote::Back,
            _ => return,
        };
        // An open dialog or replay keeps the keys to itself.
        let scope = ["dialog[open]", ".replay", "main"]
            .into_iter()
            .find(|scope| page::find(scope).is_some());
        let selector = format!(
            "{} [data-remote={}]",
            scope.unwrap_or_default(),
            remote.name()
        );
        if let Some(button) = page::find(&selector) {
            event.prevent_default();
            // A key that is kept down must not rush through a whole deck.
            if !event.repeat() {
                button.click();
            }
        }
    })
}
