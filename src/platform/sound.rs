//! Beeps, each one oscillator.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::engine::Beep;

const NOTE_SECONDS: f64 = 0.11;
const VOLUME: f32 = 0.2;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A browser without sound stays silent; every beep also shows on the screen.
pub fn play(beep: Beep) {
    let hertz: &[f32] = match beep {
        Beep::Good => &[784.0],
        Beep::Refused => &[196.0, 165.0],
        Beep::Fanfare => &[523.0, 659.0, 784.0, 1047.0, 1047.0],
    };
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
            let _ = sound(audio, hertz);
        }
    });
}

fn sound(audio: &AudioContext, hertz: &[f32]) -> Result<(), JsValue> {
    // Browsers keep a context suspended until it is resumed after a touch or a key.
    let _ = audio.resume()?;
    let (oscillator, gain) = (audio.create_oscillator()?, audio.create_gain()?);
    let mut time = audio.current_time();
    for &note in hertz {
        oscillator.frequency().set_value_at_time(note, time)?;
        gain.gain().set_value_at_time(VOLUME, time)?;
        time += NOTE_SECONDS;
    }
    gain.gain().linear_ramp_to_value_at_time(0.0, time)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(time)
}
