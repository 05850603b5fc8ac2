//! Opens the page of each visit.
//!
//! A page's `open` runs before the page is drawn. It does all the writing that an address calls
//! for, such as storing a link, so that the page's components have only to read.

use std::cell::Cell;

use futures::FutureExt;
use futures::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::app::{App, NotLoaded, Store, Subscription, Visit, in_part};
use super::pages::{
    classes, desk, editor, guide, home, incoming, lesson, library, maker, mosaic, pexeso, planner,
    print, programming, results, tournament, triangle, wall,
};
use crate::platform::storage;
use crate::routes::Route;

/// `None` while the page's part or the library is on its way.
pub type PageStore = Store<Option<Result<Html, NotLoaded>>>;

/// Fills the store for as long as the result lives.
pub fn follow_visits(app: &App, page: PageStore) -> Subscription {
    let visits = app.visit.clone();
    let app = app.clone();
    let last_opening = Cell::new(None::<AbortHandle>);
    visits.subscribe(move || {
        let (mut opening, handle) = abortable(open(app.clone(), app.current_visit()).boxed_local());
        if let Some(overtaken) = last_opening.replace(Some(handle)) {
            overtaken.abort();
        }
        let at_once = (&mut opening).now_or_never();
        if at_once.is_none() {
            let page = page.clone();
            spawn_local(async move {
                if let Ok(opened) = opening.await {
                    page.set(Some(opened));
                }
            });
        }
        page.set(at_once.and_then(Result::ok));
    })
}

/// `LATE_ROUTES` in `loader.js` sorts the addresses into the same parts.
async fn open(app: App, visit: Visit) -> Result<Html, NotLoaded> {
    match visit.route {
        Route::Mosaic(_) => mosaic::open(app, visit).await,
        Route::Triangle(_) => triangle::open(app, visit).await,
        Route::Pexeso(_) => pexeso::open(app, visit).await,
        Route::Home | Route::WhyNoDraw => open_plain_page(visit.route).await,
        Route::LessonLink(query) => lesson::open_link(app, query).await?,
        Route::Lesson(seat) => lesson::open(app, seat, None).await?,
        Route::Task(seat, task) => lesson::open(app, seat, Some(task)).await?,
        Route::Program(_) | Route::ProgramLink(_) => open_programming(app, visit.route).await,
        _ => open_teachers_page(app, visit.route).await,
    }
}

in_part! { menus, fn open_plain_page(route: Route) -> Html {
    match route {
        Route::WhyNoDraw => html! { <triangle::WhyNoDraw /> },
        _ => html! { <home::Home /> },
    }
}}

in_part! { programming, async fn open_programming(app: App, route: Route) -> Html {
    app.opened_library().await;
    match route {
        Route::Program(task) => programming::open(&app, task).await,
        Route::ProgramLink(query) => programming::open_link(&app, query).await,
        _ => Html::default(),
    }
}}

in_part! { teacher, async fn open_teachers_page(app: App, route: Route) -> Html {
    protect_work(&route);
    app.opened_library().await;
    if matches!(route, Route::Editor(_) | Route::DeckMaker(_) | Route::Planner(_) | Route::NewTournament) {
        desk::advise_before_making(&app);
    }
    match route {
        Route::Guide => html! { <guide::Guide /> },
        Route::Library(filter) => html! { <library::LibraryPage {filter} /> },
        Route::Classes => html! { <classes::ClassesPage /> },
        Route::Class(id) => classes::open(&app, id),
        Route::ClassList(id) => html! { <classes::ClassListPage key={app.current_visit().number} {id} /> },
        Route::Editor(level) => editor::open(&app, level),
        Route::Wall(levels, index) => wall::open(&app, levels, index).await,
        Route::DeckMaker(deck) => maker::open(&app, deck),
        Route::Planner(lesson) => planner::open(&app, lesson),
        Route::Correction(lesson, task) => planner::open_correction(&app, lesson, task),
        Route::Print(paper, query) => print::open(&app, paper, query).await,
        Route::Results(lesson) => results::open(&app, lesson).await,
        Route::ResultsLink(query) => results::open_link(&app, query).await,
        Route::Tournament(id) => tournament::open(&app, id),
        Route::NewTournament => tournament::open_new(),
        Route::Match { tournament, round, index } => tournament::open_match(&app, tournament, round, index).await,
        _ => Html::default(),
    }
}}

pub fn open_files(app: App, files: Vec<File>) {
    protect_work(&app.route());
    app.spawn(async |app| Ok(start_opening(app.clone(), files).await?));
}

in_part! { teacher, fn start_opening(app: App, files: Vec<File>) -> () {
    incoming::open_files(app, files)
}}

/// Whoever makes or brings something has work that the browser should not clear by itself.
/// Firefox asks the user about that, which a pupil should not meet.
fn protect_work(route: &Route) {
    if !route.is_in_lesson() && !route.is_programming() && *route != Route::Guide {
        spawn_local(async { _ = storage::ask_to_persist().await });
    }
}
