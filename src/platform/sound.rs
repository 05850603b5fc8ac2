//! Plays the events' sounds and the cards' recordings.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use gloo::timers::future::TimeoutFuture;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, Blob};

use crate::engine::{SAMPLE_RATE, Sound, Tune};

/// An exponential fade cannot reach zero.
const FADED: f32 = 0.01;
/// Sound reaches the speakers a little after it is started.
const LATENCY_MS: u32 = 250;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
    static BUFFERS: RefCell<HashMap<Sound, AudioBuffer>> = RefCell::default();
}

/// Browsers keep sound off until it is resumed from a key, a click or a finger that lifts.
pub fn unlock() {
    let is_off = |audio: &&AudioContext| audio.state() != AudioContextState::Running;
    AUDIO.with(|audio| {
        audio
            .iter()
            .filter(is_off)
            .for_each(|audio| _ = audio.resume())
    });
}

/// A browser without sound stays silent; every event also shows on the screen.
pub fn play(sound: Sound) {
    unlock();
    AUDIO.with(|audio| {
        if let Some(audio) = &**audio {
            let _ = if sound.is_beep() {
                beep(audio, sound.tune())
            } else {
                strike(audio, sound)
            };
        }
    });
}

/// Returns at its end. Dropping the future stops the sound.
///
/// # Errors
/// When the browser cannot play it.
pub async fn play_recording(recording: &Blob) -> Result<(), JsValue> {
    struct Playing(AudioBufferSourceNode);
    impl Drop for Playing {
        fn drop(&mut self) {
            let _ = self.0.disconnect();
        }
    }
    unlock();
    let audio = AUDIO
        .with(|audio| Option::clone(audio))
        .ok_or(JsValue::NULL)?;
    let bytes = JsFuture::from(recording.array_buffer()).await?;
    let buffer: AudioBuffer = JsFuture::from(audio.decode_audio_data(bytes.unchecked_ref())?)
        .await?
        .unchecked_into();
    let _playing = Playing(start(&audio, &buffer)?);
    TimeoutFuture::new((buffer.duration() * 1000.0) as u32 + LATENCY_MS).await;
    Ok(())
}

fn beep(audio: &AudioContext, tune: Tune) -> Result<(), JsValue> {
    let oscillator = audio.create_oscillator()?;
    let gain = audio.create_gain()?;
    let mut time = audio.current_time();
    for &note in tune.hertz {
        oscillator.frequency().set_value_at_time(note, time)?;
        gain.gain().set_value_at_time(FADED, time)?;
        gain.gain()
            .linear_ramp_to_value_at_time(tune.volume, time + 0.005)?;
        time += f64::from(tune.note_seconds);
        gain.gain().exponential_ramp_to_value_at_time(FADED, time)?;
    }
    oscillator
        .connect_with_audio_node(&gain)?
        .connect_with_audio_node(&audio.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(time)
}

fn strike(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let buffer = BUFFERS.with_borrow_mut(|buffers| match buffers.entry(sound) {
        Entry::Occupied(made) => Ok(made.get().clone()),
        Entry::Vacant(place) => {
            let samples = sound.tune().samples();
            let buffer = audio.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
            buffer
                .copy_to_channel(&samples, 0)
                .map(|()| place.insert(buffer).clone())
        }
    })?;
    start(audio, &buffer).map(drop)
}

fn start(audio: &AudioContext, buffer: &AudioBuffer) -> Result<AudioBufferSourceNode, JsValue> {
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(buffer));
    source.connect_with_audio_node(&audio.destination())?;
    source.start().map(|()| source)
}
