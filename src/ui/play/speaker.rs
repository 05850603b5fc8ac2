//! Says one thing at a time. Something new cuts the last short.

use std::cell::RefCell;

use futures::channel::oneshot;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;

use crate::decks::Tongue;
use crate::engine::{Named, Utterance};
use crate::i18n::speech as texts;
use crate::platform::{sound, speech};
use crate::ui::app::{App, holdings};

#[derive(Default)]
pub struct Speaker(RefCell<Option<AbortHandle>>);

impl Speaker {
    pub fn say(app: &App, utterances: Vec<Utterance>) {
        Self::hush(app);
        let speaking = app.clone();
        let (saying, handle) = abortable(async move {
            for utterance in utterances {
                say_one(&speaking, utterance).await;
            }
        });
        app.kept::<Self>().0.replace(Some(handle));
        spawn_local(async { _ = saying.await });
    }

    pub fn hush(app: &App) {
        if let Some(saying) = app.kept::<Self>().0.take() {
            saying.abort();
            speech::hush();
        }
    }
}

async fn say_one(app: &App, utterance: Utterance) {
    match utterance {
        Utterance::Words { words, language } => {
            // A task of its own, so that the next card cannot cut the search and its note short.
            let (finding, (answer, found)) = (app.clone(), oneshot::channel());
            spawn_local(async move { _ = answer.send(find_voice(finding, language).await) });
            if let Ok(Some(voice)) = found.await {
                speech::speak(&words, &voice).await;
            }
        }
        Utterance::Recording(id) => {
            let Ok(id) = id.parse() else { return };
            let played = match holdings::medium(app.clone(), id).await.ok().flatten() {
                Some(recording) => sound::play_recording(&recording).await.is_ok(),
                None => false,
            };
            if !played {
                app.note(texts::SOUND_MISSING);
            }
        }
    }
}

async fn find_voice(app: App, language: &'static str) -> Option<web_sys::SpeechSynthesisVoice> {
    let (voice, told) = (speech::voice_for(language).await, format!("trojhra.no-voice.{language}"));
    let local = &app.library().local;
    if let Some(tongue) =
        Tongue::from_name(language).filter(|_| voice.is_none() && local.tab_value(&told).is_none())
    {
        local.set_tab_value(&told, "yes");
        app.note(texts::no_voice(texts::tongue(tongue).get(app.language())));
    }
    voice
}
