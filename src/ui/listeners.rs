//! What the whole app hears from the window.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent, StorageEvent};

use super::app::App;
use crate::library::Settings;
use crate::platform::keys::{self, Key};
use crate::platform::{files, installing, page, presses, remote, sound};
use crate::routes::Route;

pub fn listen(app: &App) -> Vec<EventListener> {
    let on = |name: &'static str, hear: fn(&App, &Event)| {
        let app = app.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| hear(&app, event))
    };
    let mut listeners = vec![
        on("popstate", |app, _| app.follow_history()),
        on("hashchange", |app, _| app.follow_history()),
        on("fullscreenchange", |app, _| follow_full_screen(app)),
        on("pointerup", |app, _| unlock_sound(app)),
        on("pageshow", ask_who_is_back),
        on("storage", follow_other_tab),
        on("beforeunload", hold_unsaved_page),
        // An iPad closes a page without `beforeunload`.
        on("visibilitychange", |app, _| app.autosave.retry_now()),
        on("pagehide", |app, _| app.autosave.retry_now()),
        listen_to_escape(app.clone()),
        remote::listen(),
    ];
    let app = app.clone();
    listeners.extend(files::on_drop(move |files| app.open_files(files)));
    listeners.extend(presses::guard());
    listeners
}

/// Escape leaves full screen unheard. On an iPad so does a swipe down, which is a move in Mozaika.
fn follow_full_screen(app: &App) {
    if installing::on_ipad().is_none() {
        app.screen
            .update(|screen| screen.presenting &= page::is_full_screen());
    }
}

/// The arrow pad acts as a finger lands, which unlocks nothing.
fn unlock_sound(app: &App) {
    if app.settings.get().sound && page::find("[data-game]").is_some() {
        sound::unlock();
    }
}

/// Back from another site may bring the page out of the browser's cache, to anybody.
fn ask_who_is_back(app: &App, event: &Event) {
    if event.unchecked_ref::<PageTransitionEvent>().persisted() && app.seated.take().is_some() {
        app.close_dialog();
        app.redirect(app.route());
    }
}

fn follow_other_tab(app: &App, event: &Event) {
    if event.unchecked_ref::<StorageEvent>().key().as_deref() == Some(Settings::KEY) {
        app.reread_settings();
    }
    app.autosave.local_readers.notify();
}

fn hold_unsaved_page(app: &App, event: &Event) {
    app.autosave.retry_now();
    if app.jobs.is_busy() || app.library().is_failing() || !app.is_all_saved() {
        event.prevent_default();
    }
}

fn listen_to_escape(app: App) -> EventListener {
    keys::listen(Box::new(move |key| {
        let screen = app.screen.get().clone();
        match key {
            Key::Escape if screen.is_menu_open => app.show_menu(false),
            Key::Escape if screen.presenting => app.present(false),
            Key::Escape if app.route() != Route::Home => app.go(Route::Home),
            _ => return false,
        }
        true
    }))
}
