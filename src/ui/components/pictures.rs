//! The library's pictures as addresses that an `img` can show.

use std::cell::RefCell;
use std::collections::BTreeMap;

use yew::prelude::*;

use crate::decks::picture_file;
use crate::platform::picture_library;
use crate::ui::app::{Store, use_store};

/// Empty while the picture loads, and then its address if it has arrived.
type Download = Store<Option<Option<AttrValue>>>;

thread_local! {
    /// By emoji, so that all who wait for one picture share its download.
    static DOWNLOADS: RefCell<BTreeMap<String, Download>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn svg_address(svg: &str) -> AttrValue {
    format!(
        "data:image/svg+xml,{}",
        svg.replace('%', "%25").replace('#', "%23")
    )
    .into()
}

/// A picture that did not arrive is asked for again.
fn download(emoji: &str) -> Download {
    let known = DOWNLOADS.with_borrow(|downloads| downloads.get(emoji).cloned());
    if let Some(download) = known.filter(|download| *download.get() != Some(None)) {
        return download;
    }
    let file = picture_file(emoji);
    let address = async move {
        picture_library::fetch(&file)
            .await
            .map(|svg| svg_address(&svg))
    };
    let download = Store::awaiting(Box::pin(address));
    DOWNLOADS.with_borrow_mut(|downloads| downloads.insert(emoji.into(), download.clone()));
    download
}

fn as_glyph(emoji: &str) -> AttrValue {
    let signs: String = emoji
        .chars()
        .map(|sign| format!("&#{};", u32::from(sign)))
        .collect();
    svg_address(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><text x="18" y="28" font-size="28" text-anchor="middle">{signs}</text></svg>"#
    ))
}

/// `None` while the picture loads. If it does not, the device's own emoji stands in.
#[hook]
pub fn use_picture(emoji: Option<&str>) -> Option<AttrValue> {
    let download = use_memo(emoji.map(String::from), |emoji| {
        emoji.as_deref().map(download).unwrap_or_default()
    });
    let address = use_store(&download).clone();
    address?.or_else(|| emoji.map(as_glyph))
}
