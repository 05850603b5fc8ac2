//! Scales uploaded pictures.

use gloo::file::ObjectUrl;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement};

use crate::formats::text::MEGABYTE;
use crate::games::mosaic::Pixels;
use crate::import::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError};
use crate::library::{Binary, Photo};

/// Sharp on a projected card and on a printed one.
const LONGEST_SIDE: u64 = 512;
/// An iPad has no canvas larger than 4096 × 4096.
const MOST_HALVINGS: u32 = 3;
const SVG: &str = "image/svg+xml";
const JPEG_QUALITY: f64 = 0.85;

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// A browser tells every kind of picture by its content but SVG.
pub fn from_archive(name: &str, bytes: &[u8]) -> Blob {
    Binary::new(
        bytes,
        if name.to_lowercase().ends_with(".svg") {
            SVG
        } else {
            ""
        },
    )
}

/// Scales a picture to a card's size.
/// The browser turns it upright, and drawing it leaves its metadata behind.
///
/// # Errors
/// When the file is too large, or the browser cannot open it.
pub async fn to_photo(file: &Blob) -> Result<Photo, PictureError> {
    // JPEG has no transparency, and a card is white.
    let (canvas, _) = draw(file, "#fff").await?;
    let address =
        canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into());
    address
        .ok()
        .as_deref()
        .and_then(Photo::from_data_url)
        .ok_or(PictureError::Unreadable)
}

/// # Errors
/// As [`to_photo`].
pub async fn to_pixels(file: &Blob) -> Result<Pixels, PictureError> {
    let (canvas, pen) = draw(file, "transparent").await?;
    let image = pen
        .get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())
        .map_err(|_| PictureError::Unreadable)?;
    Ok(Pixels {
        width: image.width() as usize,
        rgba: image.data().as_chunks().0.to_vec(),
    })
}

pub(super) type Canvas = (HtmlCanvasElement, CanvasRenderingContext2d);

async fn draw(file: &Blob, background: &str) -> Result<Canvas, PictureError> {
    if file.size() > (MAX_PICTURE_MEGABYTES * MEGABYTE) as f64 {
        return Err(PictureError::TooLarge);
    }
    let url = ObjectUrl::from(Blob::clone(file));
    let image = load(&url).await.map_err(|_| PictureError::Unreadable)?;
    let width = image.natural_width();
    let height = image.natural_height();
    let is_drawing = file.type_() == SVG;
    // Loading has read only the size. Drawing would unpack every pixel.
    if !is_drawing && u64::from(width) * u64::from(height) > MAX_PICTURE_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooManyPixels { width, height });
    }
    JsFuture::from(image.decode())
        .await
        .map_err(|_| PictureError::Unreadable)?;
    scale(&image, is_drawing, background).map_err(|_| PictureError::Unreadable)
}

pub(super) async fn load(url: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    JsFuture::from(loaded).await.map(|_| image)
}

/// A drawing is as sharp as it is drawn, whatever size it names. A photo only shrinks.
fn scale(image: &HtmlImageElement, is_drawing: bool, background: &str) -> Result<Canvas, JsValue> {
    let sides = [image.natural_width(), image.natural_height()].map(|side| u64::from(side.max(1)));
    let longest = sides[0].max(sides[1]);
    let wanted = if is_drawing {
        LONGEST_SIDE
    } else {
        longest.min(LONGEST_SIDE)
    };
    // Firefox averages only four pixels into one, so a larger step would skip thin lines.
    let halvings = if is_drawing {
        0
    } else {
        (longest / wanted).ilog2().min(MOST_HALVINGS)
    };
    let sized = |halvings: u32| {
        let [width, height] =
            sides.map(|side| ((side * wanted / longest).max(1) << halvings) as u32);
        let (canvas, pen) = canvas(width, height)?;
        pen.set_fill_style_str(background);
        pen.fill_rect(0.0, 0.0, width.into(), height.into());
        Ok::<_, JsValue>((canvas, pen, f64::from(width), f64::from(height)))
    };
    let (mut drawn, mut pen, width, height) = sized(halvings)?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    for halvings in (0..halvings).rev() {
        let (smaller, smaller_pen, width, height) = sized(halvings)?;
        smaller_pen
            .draw_image_with_html_canvas_element_and_dw_and_dh(&drawn, 0.0, 0.0, width, height)?;
        drawn = smaller;
        pen = smaller_pen;
    }
    Ok((drawn, pen))
}

pub(super) fn canvas(width: u32, height: u32) -> Result<Canvas, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    Ok((canvas, pen))
}
