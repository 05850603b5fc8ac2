//! The device's own voices. Any other would send the words to another site.

use std::collections::BTreeMap;

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::decks::Timbre;

/// Voices arrive late, and a browser without any never says so.
const VOICE_CHECKS: usize = 15;
const VOICE_CHECK_MS: u32 = 100;
/// A little slow, for children who are learning the word.
const RATE: f32 = 0.9;
/// Not every engine says when it has ended.
const LONGEST_LETTER_MS: u32 = 150;

fn synthesis() -> Option<SpeechSynthesis> {
    window()
        .speech_synthesis()
        .ok()
        .filter(|synthesis| !synthesis.is_undefined())
}

/// The best first.
pub fn voices_of(language: &str) -> Vec<SpeechSynthesisVoice> {
    let all = synthesis()
        .map(|synthesis| synthesis.get_voices())
        .unwrap_or_default();
    let speaks = |voice: &SpeechSynthesisVoice| {
        voice
            .lang()
            .split(['-', '_'])
            .next()
            .is_some_and(|tag| tag.eq_ignore_ascii_case(language))
    };
    let own = all
        .into_iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>)
        .filter(|voice| voice.local_service() && speaks(voice));
    let ranked: BTreeMap<_, _> = own
        .map(|voice| {
            (
                (
                    Timbre::of(&voice.name(), &voice.voice_uri()),
                    !voice.default(),
                    voice.name(),
                ),
                voice,
            )
        })
        .collect();
    ranked.into_values().collect()
}

/// Asking early makes the browser load its voices.
pub fn wake() {
    synthesis()
        .iter()
        .for_each(|synthesis| _ = synthesis.get_voices());
}

/// The chosen one if the device still has it, or else the best.
pub async fn voice_for(language: &str, chosen: Option<&str>) -> Option<SpeechSynthesisVoice> {
    for _ in 0..VOICE_CHECKS {
        let voices = voices_of(language);
        if let Some(voice) = voices
            .iter()
            .find(|voice| Some(&*voice.name()) == chosen)
            .or(voices.first())
        {
            return Some(voice.clone());
        }
        TimeoutFuture::new(VOICE_CHECK_MS).await;
    }
    None
}

/// Android lists voices that it has not downloaded, and refuses them only when they are used.
pub struct NotInstalled;

/// Returns once the words have been said.
pub async fn speak(words: &str, voice: &SpeechSynthesisVoice) -> Result<(), NotInstalled> {
    let synthesis = synthesis().ok_or(NotInstalled)?;
    let utterance = SpeechSynthesisUtterance::new_with_text(words).map_err(|_| NotInstalled)?;
    utterance.set_voice(Some(voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    let ended = Promise::new(&mut |resolve, _| {
        utterance.set_onend(Some(&resolve));
        utterance.set_onerror(Some(&resolve));
    });
    synthesis.speak(&utterance);
    let patience = TimeoutFuture::new(500 + LONGEST_LETTER_MS * words.chars().count() as u32);
    let Either::Left((Ok(event), _)) = select(JsFuture::from(ended), patience).await else {
        return Ok(());
    };
    let error = js_sys::Reflect::get(&event, &"error".into())
        .ok()
        .and_then(|error| error.as_string());
    match error.as_deref() {
        Some(
            "language-unavailable"
            | "voice-unavailable"
            | "synthesis-unavailable"
            | "synthesis-failed",
        ) => Err(NotInstalled),
        _ => Ok(()),
    }
}

pub fn hush() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}
