//! Provides the contexts, listens to the window, and draws the page that the address names.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, StorageEvent};
use yew::prelude::*;

use super::app::{App, Visit, items, routes, use_app, use_store};
use super::pages::GAMES;
use super::play::{Arrival, MissingPart, use_part};
use super::{address, teacher};
use crate::engine::{Language, Named};
use crate::i18n::{common, library};
use crate::library::Settings;
use crate::platform::keys::{self, Key};
use crate::platform::{files, page, presses, sound};

/// The library waits this long, so as not to slow the first board.
const FIRST_BOARD_MS: u32 = 300;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| page::show_crash(&panic.to_string())));
    spawn_local(async {
        // The plain page stays until the first one can be drawn. A failure is told once the app runs.
        let _ = (address::wanted().load)().await;
        if let Some(root) = page::find("#app") {
            yew::Renderer::<Root>::with_root(root.into()).render();
        }
    });
}

#[derive(PartialEq, Properties)]
struct VisitedProps {
    visit: Visit,
}

#[component]
fn Visited(VisitedProps { visit }: &VisitedProps) -> Html {
    let (app, page) = (use_app(), visit.page);
    let language = app.language();
    let view = use_part(page.route, || {
        Box::pin(async move {
            let view = (page.load)().await?;
            if page.needs_library {
                teacher::protect_work(Some(page.route));
                items::open(app).await?;
            }
            Ok(view)
        })
    });
    match view {
        Arrival::Here(view) => view(visit.clone()),
        Arrival::OnItsWay => {
            html! { <div class="loading" role="status">{common::LOADING.get(language)}</div> }
        }
        Arrival::Failed(onretry) => {
            html! { <main><MissingPart {onretry} /><div class="article"><a class="button" href={routes::HOME.hash()}>{common::HOME.get(language)}</a></div></main> }
        }
    }
}

#[component]
fn Root() -> Html {
    let running = use_memo((), |()| {
        let app = App::new(GAMES, teacher::open_files);
        address::follow(&app, page::was_reloaded());
        if app.jobs.were_interrupted() {
            app.fail(library::INTERRUPTED);
        }
        spawn_local(open_library(app.clone()));
        (listen(&app), app)
    });
    let app = &running.1;
    use_store(&app.visit);
    use_store(&app.settings);
    let (visit, settings, language) =
        (app.visit.get().clone(), app.settings.get().clone(), app.language());
    let root = document_element();
    let _ = root.set_attribute("lang", language.name());
    let _ = root.toggle_attribute_with_force("data-contrast", settings.contrast);
    let _ = root.toggle_attribute_with_force("data-symbols", settings.symbols);
    let titles =
        visit.iter().filter(|visit| visit.page.route != routes::HOME).map(|visit| visit.page.title);
    document().set_title(
        &titles
            .chain([common::APP])
            .map(|title| title.get(language))
            .collect::<Vec<_>>()
            .join(" · "),
    );
    html! {
        <ContextProvider<App> context={app.clone()}>
            <ContextProvider<Language> context={language}>
                <ContextProvider<Rc<Settings>> context={settings}>
                    if let Some(visit) = visit { <Visited {visit} /> }
                </ContextProvider<Rc<Settings>>>
            </ContextProvider<Language>>
        </ContextProvider<App>>
    }
}

async fn open_library(app: App) {
    TimeoutFuture::new(FIRST_BOARD_MS).await;
    // Whatever needs the library asks for it again, and tells of a failure then.
    let _ = items::open(app.clone()).await;
    let unread = app.library().unread_count();
    if unread > 0 && app.route() != Some(routes::LIBRARY) && app.notices.get().is_empty() {
        app.note(library::unread(unread));
    }
}

fn listen(app: &App) -> Vec<EventListener> {
    let on = |name: &'static str, hear: fn(&App, &Event)| {
        let app = app.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| hear(&app, event),
        )
    };
    let (escaping, dropped_on) = (app.clone(), app.clone());
    let mut listeners = vec![
        on("hashchange", |app, _| address::follow(app, false)),
        on("fullscreenchange", |app, _| {
            app.screen.update(|screen| screen.presenting &= page::is_full_screen())
        }),
        // The arrow pad acts as a finger lands, which unlocks nothing.
        on("pointerup", |app, _| {
            if app.settings.get().sound && page::find("[data-game]").is_some() {
                sound::unlock()
            }
        }),
        on("storage", |app, event| {
            if event.unchecked_ref::<StorageEvent>().key().as_deref() == Some(Settings::KEY) {
                app.reread_settings();
            }
            app.autosave.local_readers.notify();
        }),
        on("beforeunload", |app, event| {
            let is_safe = app.autosave.retry_now();
            if !is_safe || app.jobs.is_busy() {
                event.prevent_default();
            }
        }),
        keys::listen(Box::new(move |key| {
            (key == Key::Escape).then(|| escape(&escaping)).is_some()
        })),
    ];
    listeners.extend(files::on_drop(move |files| dropped_on.open_files(files)));
    listeners.extend(presses::guard());
    listeners
}

fn escape(app: &App) {
    if app.screen.get().is_menu_open {
        app.show_menu(false);
    } else if app.screen.get().presenting {
        app.present(false);
    } else if app.route() != Some(routes::HOME) {
        page::set_hash(&routes::HOME.hash());
    }
}
