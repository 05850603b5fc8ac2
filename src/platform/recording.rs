//! Sounds coming in: from the microphone, or as a file.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AudioBuffer, Blob, BlobEvent, File, MediaRecorder, MediaStream, MediaStreamConstraints,
    MediaStreamTrack, OfflineAudioContext,
};

use super::page;
use crate::formats::text::MEGABYTE;
use crate::import::{
    MAX_SOUND_MEGABYTES, MAX_SOUND_SECONDS, SOUND_ENDINGS, SOUND_RATE, SoundError, is_sound_name,
    to_wav,
};
use crate::library::Photo;

const STOP_CHECK_MS: u32 = 50;

/// For a file field's `accept`. An iPad greys out every file for `audio/*` alone.
pub fn accepted_sounds() -> String {
    format!("audio/*,{}", SOUND_ENDINGS.join(","))
}

pub fn is_sound(file: &File) -> bool {
    file.type_().starts_with("audio/") || is_sound_name(&file.name())
}

/// # Errors
/// When the browser cannot play the file, or it is too long.
pub async fn to_medium(file: &Blob) -> Result<Photo, SoundError> {
    if file.size() > (MAX_SOUND_MEGABYTES * MEGABYTE) as f64 {
        return Err(SoundError::TooLong);
    }
    let channels = decode(file).await.map_err(|_| SoundError::Unplayable)?;
    Photo::new("audio/wav", to_wav(&channels)?).ok_or(SoundError::Unplayable)
}

async fn decode(file: &Blob) -> Result<Vec<Vec<f32>>, JsValue> {
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1,
        1,
        SOUND_RATE as f32,
    )?;
    let bytes = JsFuture::from(file.array_buffer()).await?;
    let sound: AudioBuffer = JsFuture::from(context.decode_audio_data(bytes.unchecked_ref())?)
        .await?
        .unchecked_into();
    (0..sound.number_of_channels())
        .map(|channel| sound.get_channel_data(channel))
        .collect()
}

/// Records while `goes_on`, up to the limit. `None` if it was stopped before the microphone opened.
///
/// # Errors
/// When there is no microphone, or its use is refused.
pub async fn record(goes_on: &dyn Fn() -> bool) -> Result<Option<Blob>, SoundError> {
    let stream = open_microphone().await.map_err(|error| {
        let is_refused = error.unchecked_ref::<js_sys::Error>().name() == "NotAllowedError";
        if is_refused {
            SoundError::Refused
        } else {
            SoundError::NoMicrophone
        }
    })?;
    let taken = if goes_on() {
        take(&stream, goes_on).await.map(Some)
    } else {
        Ok(None)
    };
    stream
        .get_tracks()
        .iter()
        .for_each(|track| track.unchecked_ref::<MediaStreamTrack>().stop());
    taken.map_err(|_| SoundError::NoMicrophone)
}

async fn open_microphone() -> Result<MediaStream, JsValue> {
    let wanted = MediaStreamConstraints::new();
    wanted.set_audio(&JsValue::TRUE);
    let asking = window()
        .navigator()
        .media_devices()?
        .get_user_media_with_constraints(&wanted)?;
    Ok(JsFuture::from(asking).await?.unchecked_into())
}

async fn take(stream: &MediaStream, goes_on: &dyn Fn() -> bool) -> Result<Blob, JsValue> {
    let recorder = MediaRecorder::new_with_media_stream(stream)?;
    let recorded = Promise::new(&mut |resolve, _| recorder.set_ondataavailable(Some(&resolve)));
    recorder.start()?;
    let end = page::now() + f64::from(MAX_SOUND_SECONDS * 1000);
    while goes_on() && page::now() < end {
        TimeoutFuture::new(STOP_CHECK_MS).await;
    }
    recorder.stop()?;
    JsFuture::from(recorded)
        .await?
        .unchecked_into::<BlobEvent>()
        .data()
        .ok_or(JsValue::NULL)
}
