//! Scales uploaded pictures.

use gloo::file::ObjectUrl;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement};

use crate::formats::text::MEGABYTE;
use crate::import::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError};
use crate::library::Photo;

/// Sharp on a projected card and on a printed one.
const LONGEST_SIDE: u32 = 512;
const JPEG_QUALITY: f64 = 0.85;

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// Scales a picture down. The browser turns it upright, and drawing it leaves its metadata behind.
///
/// # Errors
/// When the file is too large, or the browser cannot open it.
pub async fn to_photo(file: &File) -> Result<Photo, PictureError> {
    if file.size() > (MAX_PICTURE_MEGABYTES * MEGABYTE) as f64 {
        return Err(PictureError::TooLarge);
    }
    let url = ObjectUrl::from(Blob::clone(file));
    let image = load(&url).await.map_err(|_| PictureError::Unreadable)?;
    let [width, height] = [image.natural_width(), image.natural_height()];
    // Loading has read only the size. Drawing would unpack every pixel.
    if u64::from(width) * u64::from(height) > MAX_PICTURE_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels { width, height });
    }
    JsFuture::from(image.decode()).await.map_err(|_| PictureError::Unreadable)?;
    scale(&image).ok().as_deref().and_then(Photo::from_data_url).ok_or(PictureError::Unreadable)
}

async fn load(url: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    JsFuture::from(loaded).await.map(|_| image)
}

fn scale(image: &HtmlImageElement) -> Result<String, JsValue> {
    let sides = [image.natural_width(), image.natural_height()];
    let longest = sides[0].max(sides[1]).max(LONGEST_SIDE);
    let [width, height] = sides.map(|side| (side.saturating_mul(LONGEST_SIDE) / longest).max(1));
    let (canvas, pen) = canvas(width, height)?;
    js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into())?;
    // JPEG has no transparency, and a card is white.
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width.into(), height.into());
    pen.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into())
}

pub(super) fn canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Ok((canvas, pen))
}
