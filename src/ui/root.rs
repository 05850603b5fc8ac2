//! Starts the app, provides the contexts, and draws the page that the router has opened.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::document_element;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::app::{App, NotLoaded, items, use_store};
use super::listeners;
use super::play::missing_part;
use super::router::{self, PageStore};
use crate::engine::{Language, Named};
use crate::i18n::{common, library};
use crate::library::Settings;
use crate::platform::page;
use crate::routes::Route;
use crate::ui::app::Subscription;

/// The library waits this long, so as not to slow the first board.
const FIRST_BOARD_MS: u32 = 300;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| page::show_crash(&panic.to_string())));
    let app = App::new(router::open_files);
    let page = PageStore::default();
    let subscriptions = [
        router::follow_visits(&app, page.clone()),
        draw_once_opened(&app, &page),
    ];
    // They serve until the page closes.
    std::mem::forget((subscriptions, listeners::listen(&app)));
    app.open_first_address();
    if app.jobs.were_interrupted() {
        app.fail(library::INTERRUPTED);
    }
}

/// The plain page of `index.html` stays until the first one can be drawn.
fn draw_once_opened(app: &App, page: &PageStore) -> Subscription {
    let waiting = Cell::new(Some(Props {
        app: app.clone(),
        page: page.clone(),
    }));
    let opened = page.clone();
    page.subscribe(move || {
        if opened.get().is_some()
            && let Some(props) = waiting.take()
            && let Some(element) = page::find("#app")
        {
            spawn_local(open_library(props.app.clone()));
            yew::Renderer::<Root>::with_root_and_props(element.into(), props).render();
        }
    })
}

async fn open_library(app: App) {
    TimeoutFuture::new(FIRST_BOARD_MS).await;
    // Whatever needs the library asks for it again, and tells of a failure then.
    let _ = items::open(app.clone()).await;
    let unread = app.library().unread_count();
    let is_told_by_page = matches!(app.route(), Route::Library(_));
    if unread > 0 && !is_told_by_page && app.notices.get().is_empty() {
        app.note(library::unread(unread));
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    app: App,
    page: PageStore,
}

#[component]
fn Root(Props { app, page }: &Props) -> Html {
    let settings = use_store(&app.settings).clone();
    let language = app.language();
    use_effect_with((settings.clone(), language), |(settings, language)| {
        mark_document(settings, *language)
    });

    let page = match use_store(page).clone() {
        Some(Ok(page)) => page,
        Some(Err(NotLoaded)) => page_not_loaded(app),
        None => html! {
            <div class="loading" role="status">{ common::LOADING.get(language) }</div>
        },
    };

    html! {
        <ContextProvider<App> context={app.clone()}>
            <ContextProvider<Language> context={language}>
                <ContextProvider<Rc<Settings>> context={settings}>
                    { page }
                </ContextProvider<Rc<Settings>>>
            </ContextProvider<Language>>
        </ContextProvider<App>>
    }
}

/// The style sheets follow these attributes.
fn mark_document(settings: &Settings, language: Language) {
    let root = document_element();
    let _ = root.set_attribute("lang", language.name());
    let _ = root.toggle_attribute_with_force("data-contrast", settings.contrast);
    let _ = root.toggle_attribute_with_force("data-symbols", settings.symbols);
}

fn page_not_loaded(app: &App) -> Html {
    let retry = app.callback(|app, ()| app.redirect(app.route()));
    html! {
        <main>
            { missing_part(retry, app.language()) }
            <div class="article">
                <a class="button" href={Route::Home.to_string()}>
                    { common::HOME.get(app.language()) }
                </a>
            </div>
        </main>
    }
}
