//! Plays the events' sounds.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

use crate::engine::{SAMPLE_RATE, Sound, Tune};

/// An exponential fade cannot reach zero.
const FADED: f32 = 0.01;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
    static BUFFERS: RefCell<HashMap<Sound, AudioBuffer>> = RefCell::default();
}

/// Browsers keep sound off until it is resumed from a key, a click or a finger that lifts.
pub fn unlock() {
    AUDIO.with(|audio| audio.iter().for_each(|audio| _ = audio.resume()));
}

/// A browser without sound stays silent; every event also shows on the screen.
pub fn play(sound: Sound) {
    unlock();
    AUDIO.with(|audio| {
        if let Some(audio) = &**audio {
            let _ = if sound.is_beep() { beep(audio, sound.tune()) } else { strike(audio, sound) };
        }
    });
}

fn beep(audio: &AudioContext, tune: Tune) -> Result<(), JsValue> {
    let (oscillator, gain) = (audio.create_oscillator()?, audio.create_gain()?);
    let mut time = audio.current_time();
    for &note in tune.hertz {
        oscillator.frequency().set_value_at_time(note, time)?;
        gain.gain().set_value_at_time(FADED, time)?;
        gain.gain().linear_ramp_to_value_at_time(tune.volume, time + 0.005)?;
        time += f64::from(tune.note_seconds);
        gain.gain().exponential_ramp_to_value_at_time(FADED, time)?;
    }
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(time)
}

fn strike(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let buffer = BUFFERS.with_borrow_mut(|buffers| match buffers.entry(sound) {
        Entry::Occupied(made) => Ok(made.get().clone()),
        Entry::Vacant(place) => {
            let samples = sound.tune().samples();
            let buffer = audio.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
            buffer.copy_to_channel(&samples, 0).map(|()| place.insert(buffer).clone())
        }
    })?;
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&audio.destination())?;
    source.start()
}
