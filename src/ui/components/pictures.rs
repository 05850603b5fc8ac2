//! The library's pictures as addresses that an `img` can show.

use std::cell::RefCell;
use std::collections::HashMap;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::decks::picture_file;
use crate::platform::picture_library;
use crate::ui::app::use_app;

/// By emoji.
#[derive(Default)]
struct Fetched(RefCell<HashMap<String, Fetch>>);

/// Shared by all who wait for one picture.
type Fetch = Shared<LocalBoxFuture<'static, Option<AttrValue>>>;

pub fn svg_address(svg: &str) -> AttrValue {
    format!("data:image/svg+xml,{}", svg.replace('%', "%25").replace('#', "%23")).into()
}

impl Fetched {
    /// A picture that did not arrive is asked for again.
    fn get(&self, emoji: &str) -> Fetch {
        let mut fetches = self.0.borrow_mut();
        if fetches.get(emoji).is_none_or(|fetch| fetch.peek() == Some(&None)) {
            let file = picture_file(emoji);
            let fetch =
                async move { picture_library::fetch(&file).await.map(|svg| svg_address(&svg)) };
            fetches.insert(emoji.into(), fetch.boxed_local().shared());
        }
        fetches[emoji].clone()
    }
}

fn as_glyph(emoji: &str) -> AttrValue {
    let signs: String = emoji.chars().map(|sign| format!("&#{};", u32::from(sign))).collect();
    svg_address(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><text x="18" y="28" font-size="28" text-anchor="middle">{signs}</text></svg>"#
    ))
}

/// `None` while the picture loads. If it does not, the device's own emoji stands in.
#[hook]
pub fn use_picture(emoji: Option<&str>) -> Option<AttrValue> {
    let (app, redraw) = (use_app(), use_force_update());
    let fetch = use_memo(emoji.map(String::from), move |emoji| {
        let fetch = app.kept::<Fetched>().get(emoji.as_ref()?);
        if fetch.peek().is_none() {
            spawn_local(fetch.clone().map(move |_| redraw.force_update()));
        }
        Some(fetch)
    });
    Option::as_ref(&fetch)?.peek()?.clone().or_else(|| emoji.map(as_glyph))
}
