//! Does what a game's controller or a program's run has asked of the page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::{Search, speaker};
use crate::engine::Effect;
use crate::ui::app::App;

/// It owns the timer, the search and the speech, so they end with the page.
pub struct EffectRunner {
    app: App,
    ontimer: Callback<()>,
    /// After each slice of a search.
    onthought: Callback<()>,
    timer: Option<Timeout>,
    search: Option<Search>,
}

impl EffectRunner {
    pub fn new(app: App, ontimer: Callback<()>, onthought: Callback<()>) -> Self {
        Self {
            app,
            ontimer,
            onthought,
            timer: None,
            search: None,
        }
    }

    /// `think` is one step of the search.
    /// Returns the effects that tell of a result, for whoever keeps results.
    pub fn run(&mut self, effects: Vec<Effect>, think: Rc<dyn Fn() -> bool>) -> Vec<Effect> {
        let has_sound = self.app.settings.get().sound;
        if !has_sound {
            speaker::hush();
        }
        let mut results = Vec::new();
        for effect in effects {
            match effect {
                Effect::Sound(sound) => self.app.play(sound),
                Effect::Say(utterances) if has_sound => speaker::say(&self.app, utterances),
                Effect::Say(_) => {}
                Effect::StartTimer(milliseconds) => self.start_timer(milliseconds),
                Effect::StopTimer => self.timer = None,
                Effect::Think => self.start_search(think.clone()),
                Effect::Acted => self.app.drop_errors(),
                Effect::Finished(_) => {
                    self.app.clear_notices();
                    results.push(effect);
                }
                Effect::Judged { .. } | Effect::Best { .. } => results.push(effect),
            }
        }
        results
    }

    /// For when another game takes over.
    pub fn stop(&mut self) {
        self.timer = None;
        self.search = None;
    }

    fn start_timer(&mut self, milliseconds: u32) {
        let ontimer = self.ontimer.clone();
        self.timer = Some(Timeout::new(milliseconds, move || ontimer.emit(())));
    }

    fn start_search(&mut self, think: Rc<dyn Fn() -> bool>) {
        let onthought = self.onthought.clone();
        self.search = Some(Search::start(move || think(), move || onthought.emit(())));
    }
}

impl Drop for EffectRunner {
    fn drop(&mut self) {
        speaker::hush();
    }
}
