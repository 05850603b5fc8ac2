//! The files of the picture library.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// The loader knows where they lie: on the site, in its cache or in the one file.
    #[wasm_bindgen(js_name = trojhraPicture)]
    fn library_file(name: &str) -> js_sys::Promise;
}

/// `None` when it is not to be had.
pub async fn fetch(name: &str) -> Option<String> {
    JsFuture::from(library_file(name)).await.ok()?.as_string()
}
