//! The device's own voices. Any other would send the words to another site.

use futures::future::select;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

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

fn voice_at_hand(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?
        .get_voices()
        .into_iter()
        .map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let speaks = |voice: &SpeechSynthesisVoice| {
        voice
            .lang()
            .split(['-', '_'])
            .next()
            .is_some_and(|tag| tag.eq_ignore_ascii_case(language))
    };
    voices
        .filter(|voice| voice.local_service() && speaks(voice))
        .min_by_key(|voice| !voice.default())
}

/// Asking early makes the browser load its voices.
pub fn wake() {
    synthesis()
        .iter()
        .for_each(|synthesis| _ = synthesis.get_voices());
}

pub async fn voice_for(language: &str) -> Option<SpeechSynthesisVoice> {
    for _ in 0..VOICE_CHECKS {
        if let Some(voice) = voice_at_hand(language) {
            return Some(voice);
        }
        TimeoutFuture::new(VOICE_CHECK_MS).await;
    }
    None
}

/// Returns once the words have been said.
pub async fn speak(words: &str, voice: &SpeechSynthesisVoice) {
    let Some(synthesis) = synthesis() else { return };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words) else {
        return;
    };
    utterance.set_voice(Some(voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    let ended = Promise::new(&mut |resolve, _| utterance.set_onend(Some(&resolve)));
    synthesis.speak(&utterance);
    select(
        JsFuture::from(ended),
        TimeoutFuture::new(500 + LONGEST_LETTER_MS * words.chars().count() as u32),
    )
    .await;
}

pub fn hush() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}
