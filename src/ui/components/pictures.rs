//! The library's pictures as addresses that an `img` can show.

use std::cell::RefCell;
use std::collections::HashMap;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::decks::picture_file;
use crate::platform::picture_library;
use crate::ui::app::use_app;

/// By emoji.
#[derive(Default)]
struct Fetched(RefCell<HashMap<String, AttrValue>>);

pub fn svg_address(svg: &str) -> AttrValue {
    format!("data:image/svg+xml,{}", svg.replace('%', "%25").replace('#', "%23")).into()
}

/// `None` while the picture loads. If it does not, the device's own emoji stands in.
#[hook]
pub fn use_picture(emoji: Option<&str>) -> Option<AttrValue> {
    let (fetched, stand_in) = (use_app().kept::<Fetched>(), use_state(|| None));
    let (kept, set_stand_in) = (fetched.clone(), stand_in.setter());
    use_memo(emoji.map(String::from), move |emoji| {
        if let Some(emoji) = emoji.clone().filter(|emoji| !kept.0.borrow().contains_key(emoji)) {
            spawn_local(async move {
                if let Some(svg) = picture_library::fetch(&picture_file(&emoji)).await {
                    kept.0.borrow_mut().insert(emoji.clone(), svg_address(&svg));
                }
                set_stand_in.set(Some(emoji));
            });
        }
    });
    let emoji = emoji?;
    let as_glyph = || {
        let signs: String = emoji.chars().map(|sign| format!("&#{};", u32::from(sign))).collect();
        svg_address(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><text x="18" y="28" font-size="28" text-anchor="middle">{signs}</text></svg>"#
        ))
    };
    fetched
        .0
        .borrow()
        .get(emoji)
        .cloned()
        .or_else(|| (stand_in.as_deref() == Some(emoji)).then(as_glyph))
}
