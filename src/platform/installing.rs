//! How the app is kept on the device.

use gloo::utils::window;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = trojhraKeepAll)]
    fn keep_all() -> Promise;
}

/// The two ways to run on an iPad or an iPhone. Each has a storage of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum OnIpad {
    /// Safari clears a tab's storage after seven days of use without a visit.
    InTab,
    OnHomeScreen,
}

/// An iPad calls itself a Mac, but only Apple's browser has `standalone`, and no Mac has touch.
pub fn on_ipad() -> Option<OnIpad> {
    let navigator = window().navigator();
    let is_standalone = Reflect::get(&navigator, &"standalone".into())
        .ok()?
        .as_bool()?;
    let way = if is_standalone {
        OnIpad::OnHomeScreen
    } else {
        OnIpad::InTab
    };
    (navigator.max_touch_points() > 0).then_some(way)
}

/// Returns whether every part of the app will now open with no network.
pub async fn keep_every_part() -> bool {
    JsFuture::from(keep_all())
        .await
        .is_ok_and(|is_kept| is_kept.is_truthy())
}
