//! Tells the site's other tabs which records have changed.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

pub struct Tabs(Option<(BroadcastChannel, EventListener)>);

impl Tabs {
    pub fn listen(changed: impl Fn(Vec<String>) + 'static) -> Self {
        Self(
            BroadcastChannel::new("trojhra-library")
                .ok()
                .map(|channel| {
                    let listener = EventListener::new(&channel, "message", move |event| {
                        let keys = event
                            .unchecked_ref::<MessageEvent>()
                            .data()
                            .as_string()
                            .unwrap_or_default();
                        changed(keys.lines().map(Into::into).collect());
                    });
                    (channel, listener)
                }),
        )
    }

    pub fn tell(&self, keys: &[String]) {
        if let Some((channel, _)) = self.0.as_ref().filter(|_| !keys.is_empty()) {
            let _ = channel.post_message(&keys.join("\n").into());
        }
    }
}
