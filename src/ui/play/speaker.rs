//! Says one thing at a time. Something new cuts the last short.

use std::cell::RefCell;

use futures::channel::oneshot;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;
use web_sys::SpeechSynthesisVoice;

use crate::decks::CardLanguage;
use crate::engine::{Named, Utterance};
use crate::i18n::speech as texts;
use crate::platform::{sound, speech};
use crate::ui::app::{App, in_part, items};

thread_local! {
    static SAYING: RefCell<Option<AbortHandle>> = const { RefCell::new(None) };
    /// The languages whose missing voice has been reported.
    static REPORTED: RefCell<Vec<CardLanguage>> = const { RefCell::new(Vec::new()) };
}

pub fn say(app: &App, utterances: Vec<Utterance>) {
    hush();
    let (saying, handle) = abortable(say_in_turn(app.clone(), utterances));
    SAYING.set(Some(handle));
    spawn_local(async { _ = saying.await });
}

in_part! { sounds, async fn say_in_turn(app: App, utterances: Vec<Utterance>) -> () {
    for utterance in utterances {
        match utterance {
            Utterance::Words { words, language } => say_words(&app, &words, language).await,
            Utterance::Recording(id) => play_recording(&app, &id).await,
        }
    }
}}

pub fn hush() {
    if let Some(saying) = SAYING.take() {
        saying.abort();
        speech::hush();
    }
}

async fn say_words(app: &App, words: &str, language: &'static str) {
    // A task of its own, so that the next card cannot cut the search and its note short.
    let finder = app.clone();
    let (answer, found) = oneshot::channel();
    spawn_local(async move { _ = answer.send(find_voice(finder, language).await) });
    if let Ok(Some(voice)) = found.await
        && speech::speak(words, &voice).await.is_err()
    {
        report_missing_voice(app, language);
    }
}

async fn play_recording(app: &App, id: &str) {
    let Ok(id) = id.parse() else { return };
    let is_played = match items::medium(app.clone(), id).await {
        Ok(Some(recording)) => sound::play_recording(&recording).await.is_ok(),
        _ => false,
    };
    if !is_played {
        app.note(texts::SOUND_MISSING);
    }
}

async fn find_voice(app: App, language: &'static str) -> Option<SpeechSynthesisVoice> {
    let chosen = app.settings.get().voice(language).map(String::from);
    let voice = speech::voice_for(language, chosen.as_deref()).await;
    if voice.is_none() {
        report_missing_voice(&app, language);
    }
    voice
}

fn report_missing_voice(app: &App, language: &str) {
    if let Some(card_language) = CardLanguage::from_name(language)
        && !REPORTED.with_borrow(|reported| reported.contains(&card_language))
    {
        REPORTED.with_borrow_mut(|reported| reported.push(card_language));
        app.note(texts::no_voice(
            texts::card_language(card_language).get(app.language()),
        ));
    }
}
