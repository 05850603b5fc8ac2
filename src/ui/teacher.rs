//! Everything but the home page and the games comes in the parts `lessons` and `teacher`, which they do not wait for.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::app::{App, Page, PageView, Route, Visit, in_part, routes};
use super::pages::{
    editor, guide, incoming, lesson, library, maker, planner, print, programming, results,
    tournament,
};
use crate::i18n::{self, Text, common, errors, mosaic, pexeso};
use crate::platform::storage;

const fn pupils_page(route: Route, title: Text) -> Page {
    Page { needs_library: true, ..Page::new(route, title, || Box::pin(pupils_pages())) }
}

const fn page(route: Route, title: Text) -> Page {
    Page { needs_library: true, ..Page::new(route, title, || Box::pin(pages())) }
}

/// `LATE_ROUTES` in `loader.js` lists the same routes.
pub const PAGES: [Page; 15] = [
    page(routes::GUIDE, common::GUIDE),
    pupils_page(routes::LESSON, i18n::lesson::TITLE),
    pupils_page(routes::LESSON_TASK, i18n::lesson::TITLE),
    page(routes::PLANNER, i18n::lesson::TITLE).with_help(i18n::lesson::RULES, i18n::lesson::KEYS),
    page(routes::RESULTS, i18n::results::TITLE),
    page(routes::TOURNAMENT, i18n::tournament::TITLE),
    page(routes::MATCH, i18n::tournament::TITLE),
    page(routes::MOSAIC_PRINT, pexeso::PRINT),
    page(routes::TRIANGLE_PRINT, pexeso::PRINT),
    page(routes::LESSON_PRINT, pexeso::PRINT),
    pupils_page(routes::PROGRAM, i18n::programming::TITLE)
        .with_help(i18n::programming::RULES, i18n::programming::KEYS),
    page(routes::LIBRARY, i18n::library::TITLE),
    page(routes::EDITOR, mosaic::EDITOR)
        .with_help(i18n::editor::EDITOR_RULES, i18n::editor::EDITOR_KEYS),
    page(routes::MAKER, i18n::maker::MAKER)
        .with_help(i18n::maker::MAKER_RULES, i18n::maker::MAKER_KEYS),
    page(routes::PRINT, pexeso::PRINT),
];

in_part! { lessons, fn pupils_pages() -> PageView {
    pupils_view
}}

fn pupils_view(visit: Visit) -> Html {
    match visit.page.route {
        routes::LESSON => html! { <lesson::LessonPage {visit} /> },
        routes::LESSON_TASK => html! { <lesson::TaskPage {visit} /> },
        _ => html! { <programming::Programming {visit} /> },
    }
}

in_part! { teacher, fn pages() -> PageView {
    view
}}

fn view(visit: Visit) -> Html {
    match visit.page.route {
        routes::GUIDE => html! { <guide::Guide /> },
        routes::EDITOR => html! { <editor::Editor {visit} /> },
        routes::MAKER => html! { <maker::Maker {visit} /> },
        routes::PLANNER => html! { <planner::Planner {visit} /> },
        routes::RESULTS => html! { <results::Results {visit} /> },
        routes::TOURNAMENT => html! { <tournament::TournamentPage {visit} /> },
        routes::MATCH => html! { <tournament::MatchPage {visit} /> },
        routes::PRINT | routes::MOSAIC_PRINT | routes::TRIANGLE_PRINT | routes::LESSON_PRINT => {
            html! { <print::Print {visit} /> }
        }
        _ => html! { <library::LibraryPage /> },
    }
}

in_part! { teacher, fn opener() -> fn(App, Vec<File>) {
    incoming::open_files
}}

/// Whoever makes or brings something has work that the browser should not clear by itself.
/// Firefox asks the user about that, which a pupil should not meet.
pub fn protect_work(route: Option<Route>) {
    if route.is_some_and(|route| {
        ![routes::PROGRAM, routes::GUIDE].contains(&route) && !route.is_in_lesson()
    }) {
        spawn_local(async { _ = storage::ask_to_persist().await });
    }
}

pub fn open_files(app: App, files: Vec<File>) {
    protect_work(app.route());
    spawn_local(async move {
        match opener().await {
            Ok(open) => open(app, files),
            Err(_) => app.fail(errors::PART_NOT_LOADED),
        }
    });
}
