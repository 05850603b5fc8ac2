//! What is pasted anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File};

use super::{files, page};

pub enum Pasted {
    Text(String),
    Files(Vec<File>),
}

/// Text that is pasted into a field stays the field's.
pub fn on_paste(pasted: impl Fn(Pasted) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "paste", options, move |event| {
        let Some(clipboard) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else {
            return;
        };
        let text = clipboard.get_data("text/plain").unwrap_or_default();
        let files = files::listed(clipboard.files());
        // Excel also offers a picture of the copied cells, and a file manager the files' names.
        let is_text =
            !text.trim().is_empty() && !files.iter().any(|file| text.contains(&file.name()));
        let is_in_field = page::find("textarea:focus, input[type=text]:focus").is_some();
        if page::find("dialog[open]").is_none() && !(is_text && is_in_field) {
            event.prevent_default();
            pasted(if is_text {
                Pasted::Text(text)
            } else {
                Pasted::Files(files)
            });
        }
    })
}
