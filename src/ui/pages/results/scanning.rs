//! Reads one result's QR code after another with the camera.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlVideoElement;
use yew::prelude::*;

use super::collecting::{Collection, collect};
use crate::engine::Sound;
use crate::i18n::{Message, results, returning as texts};
use crate::platform::camera::{Camera, CameraError};
use crate::platform::reader::Reader;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language};

const BETWEEN_FRAMES_MS: u32 = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The class's pupils who have not handed in. `None` without a class.
    pub missing: Option<Vec<String>>,
    pub count: usize,
}

#[component]
pub fn Scanner(Props { missing, count }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let video = use_node_ref();
    let last_name = use_state(String::new);
    let onname = last_name.setter().to_callback();
    use_effect_with(video.clone(), move |video| {
        // The camera may open after the dialog has closed, and must be switched off then too.
        let is_open = Rc::new(Cell::new(true));
        let goes_on = is_open.clone();
        let video = video.cast::<HtmlVideoElement>();
        spawn_local(async move {
            if let Some(video) = video
                && let Err(error) = scan(&app, video, &onname, &goes_on).await
                && goes_on.get()
            {
                app.fail(error);
            }
        });
        move || is_open.set(false)
    });
    html! {
        <div class="scanner">
            <video ref={video} autoplay=true playsinline=true aria-hidden="true" />
            <div class="stack">
                <p class="scanned" role="status" dir="auto" data-testid="scanned">
                    if last_name.is_empty() {
                        { texts::SHOW_CODE.get(language) }
                    } else {
                        { format!("✓ {}", *last_name) }
                    }
                </p>
                <p>{ texts::handed_in(count).get(language) }</p>
                if let Some(missing) = missing {
                    <h3>{ results::MISSING.get(language) }</h3>
                    <p>
                        { if missing.is_empty() { results::NOBODY_MISSING.get(language).into() } else { missing.join(", ") } }
                    </p>
                }
            </div>
        </div>
    }
}

async fn scan(
    app: &App,
    video: HtmlVideoElement,
    onname: &Callback<String>,
    goes_on: &Cell<bool>,
) -> Result<(), Message> {
    let camera = Camera::open(video).await.map_err(|error| match error {
        CameraError::Refused => texts::CAMERA_REFUSED,
        CameraError::Missing => texts::NO_CAMERA,
    })?;
    let mut reader = Reader::default();
    let mut last_codes = Vec::new();
    while goes_on.get() {
        let codes = match camera.frame() {
            Some(frame) => reader.scan(&frame).await?,
            None => Vec::new(),
        };
        // A code that is held up for a while counts once.
        for code in codes
            .iter()
            .filter(|code| goes_on.get() && !last_codes.contains(*code))
        {
            take_code(app, code, onname);
        }
        if !codes.is_empty() {
            last_codes = codes;
        }
        TimeoutFuture::new(BETWEEN_FRAMES_MS).await;
    }
    Ok(())
}

fn take_code(app: &App, code: &str, onname: &Callback<String>) {
    let Collection {
        lesson,
        name,
        errors,
        ..
    } = collect(app, code);
    app.drop_errors();
    app.play(if lesson.is_some() {
        Sound::Stick
    } else {
        Sound::Refused
    });
    errors.into_iter().for_each(|error| app.fail(error));
    onname.emit(name);
    if let Some(route) = lesson
        .map(Route::Results)
        .filter(|route| *route != app.route())
    {
        app.redirect(route);
    }
}
