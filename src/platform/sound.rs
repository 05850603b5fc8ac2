//! Plays the events' sounds and the cards' recordings.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, Blob};

use super::page;
use crate::engine::{SAMPLE_RATE, Sound, Tune};

/// An exponential fade cannot reach zero.
const FADED: f32 = 0.01;
/// Sound reaches the speakers a little after it is started.
const LATENCY_MS: u32 = 250;
/// By then a new board is drawn, and nobody has touched it yet.
const OPEN_AFTER_MS: u32 = 250;

thread_local! {
    static OUTPUT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static BUFFERS: RefCell<HashMap<Sound, AudioBuffer>> = RefCell::default();
}

fn output() -> Option<AudioContext> {
    OUTPUT.with(|output| output.get_or_init(|| AudioContext::new().ok()).clone())
}

/// Opening the output can take a fifth of a second, which no move should wait for.
pub fn open_soon() {
    Timeout::new(OPEN_AFTER_MS, || _ = output()).forget();
}

/// Browsers keep sound off until it is resumed from a key, a click or a finger that lifts.
pub fn unlock() {
    if let Some(audio) = OUTPUT.with(|output| output.get().cloned()).flatten()
        && audio.state() != AudioContextState::Running
    {
        let _ = audio.resume();
    }
}

/// A browser without sound stays silent; every event also shows on the screen.
pub fn play_beep(sound: Sound) {
    unlock();
    output().inspect(|audio| _ = beep(audio, sound.tune()));
}

/// Its samples may have to be made first, which a turning card should not wait for.
pub async fn play_after_paint(sound: Sound) {
    page::painted().await;
    output().inspect(|audio| _ = strike(audio, sound));
}

/// An iPad's silent switch mutes a page unless its session is `playback`, which in turn rules out the microphone.
fn set_session(kind: &str) {
    if let Ok(session) = Reflect::get(&window().navigator(), &"audioSession".into())
        && session.is_object()
    {
        let _ = Reflect::set(&session, &"type".into(), &kind.into());
    }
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
            set_session("auto");
        }
    }
    let audio = output().ok_or(JsValue::NULL)?;
    unlock();
    let bytes = JsFuture::from(recording.array_buffer()).await?;
    let buffer: AudioBuffer = JsFuture::from(audio.decode_audio_data(bytes.unchecked_ref())?)
        .await?
        .unchecked_into();
    let _playing = Playing(start(&audio, &buffer)?);
    set_session("playback");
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
