//! The camera, and photos, as pixels to look for QR codes in.

use gloo::file::ObjectUrl;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, HtmlVideoElement, ImageData, MediaStream, MediaStreamConstraints, MediaStreamTrack,
};

use super::pictures::{canvas, load};

const WANTED: &str =
    r#"{"facingMode":"environment","width":{"ideal":1280},"height":{"ideal":720}}"#;

pub enum CameraError {
    Refused,
    Missing,
}

/// Dropping it switches the camera off.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
}

impl Camera {
    /// # Errors
    /// When there is no camera, or its use is refused.
    pub async fn open(video: HtmlVideoElement) -> Result<Self, CameraError> {
        let stream = ask().await.map_err(|error| {
            match error.unchecked_ref::<js_sys::Error>().name() == "NotAllowedError" {
                true => CameraError::Refused,
                false => CameraError::Missing,
            }
        })?;
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        Ok(Self { stream, video })
    }

    /// `None` until the first picture has come.
    pub fn frame(&self) -> Option<ImageData> {
        let (canvas, pen) = canvas(self.video.video_width(), self.video.video_height()).ok()?;
        pen.draw_image_with_html_video_element(&self.video, 0.0, 0.0)
            .ok()?;
        pen.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())
            .ok()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_ref::<MediaStreamTrack>().stop());
    }
}

async fn ask() -> Result<MediaStream, JsValue> {
    let wanted = MediaStreamConstraints::new();
    wanted.set_video(&js_sys::JSON::parse(WANTED)?);
    let asking = window()
        .navigator()
        .media_devices()?
        .get_user_media_with_constraints(&wanted)?;
    Ok(JsFuture::from(asking).await?.unchecked_into())
}

/// The photo with its longer side at most so long. `None` if the browser cannot open it.
pub async fn photo_pixels(file: &Blob, longest_side: u32) -> Option<ImageData> {
    let url = ObjectUrl::from(Blob::clone(file));
    let image = load(&url).await.ok()?;
    let sides = [image.natural_width(), image.natural_height()].map(f64::from);
    let scale = (f64::from(longest_side) / sides[0].max(sides[1])).min(1.0);
    let [width, height] = sides.map(|side| (side * scale).ceil());
    let (_, pen) = canvas(width as u32, height as u32).ok()?;
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    pen.get_image_data(0.0, 0.0, width, height).ok()
}
