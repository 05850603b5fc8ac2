//! What teachers make is a part of its own, which pupils' games do not wait for.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::app::{App, Page, Visit, routes, use_app};
use super::components::{Button, Look, icons};
use super::pages::{
    editor, incoming, lesson, library, maker, planner, print, programming, results, tournament,
};
use super::play::{Frame, NoticeBoard};
use crate::i18n::{self, common, errors, mosaic, pexeso};
use crate::platform::storage;

/// `TEACHER_ROUTES` in `loader.js` lists the same routes.
pub const PAGES: [Page; 14] = [
    Page::new(routes::LESSON, i18n::lesson::TITLE, deferred),
    Page::new(routes::LESSON_TASK, i18n::lesson::TITLE, deferred),
    Page::new(routes::PLANNER, i18n::lesson::TITLE, deferred)
        .with_help(i18n::lesson::RULES, i18n::lesson::KEYS),
    Page::new(routes::RESULTS, i18n::results::TITLE, deferred),
    Page::new(routes::TOURNAMENT, i18n::tournament::TITLE, deferred),
    Page::new(routes::MATCH, i18n::tournament::TITLE, deferred),
    Page::new(routes::MOSAIC_PRINT, pexeso::PRINT, deferred),
    Page::new(routes::TRIANGLE_PRINT, pexeso::PRINT, deferred),
    Page::new(routes::LESSON_PRINT, pexeso::PRINT, deferred),
    Page::new(routes::PROGRAM, i18n::programming::TITLE, deferred)
        .with_help(i18n::programming::RULES, i18n::programming::KEYS),
    Page::new(routes::LIBRARY, i18n::library::TITLE, deferred),
    Page::new(routes::EDITOR, mosaic::EDITOR, deferred)
        .with_help(i18n::editor::EDITOR_RULES, i18n::editor::EDITOR_KEYS),
    Page::new(routes::MAKER, i18n::maker::MAKER, deferred)
        .with_help(i18n::maker::MAKER_RULES, i18n::maker::MAKER_KEYS),
    Page::new(routes::PRINT, pexeso::PRINT, deferred),
];

/// Whatever is reached only through these pointers lands in the part.
#[derive(Clone, Copy)]
pub struct Part {
    page: fn(Visit) -> Html,
    open_files: fn(App, Vec<File>),
}

#[derive(Clone, Copy)]
pub struct NotLoaded;

fn entries() -> Part {
    let page = |visit: Visit| match visit.page.route {
        routes::PROGRAM => html! { <programming::Programming {visit} /> },
        routes::EDITOR => html! { <editor::Editor {visit} /> },
        routes::MAKER => html! { <maker::Maker {visit} /> },
        routes::LESSON => html! { <lesson::LessonPage {visit} /> },
        routes::LESSON_TASK => html! { <lesson::TaskPage {visit} /> },
        routes::PLANNER => html! { <planner::Planner {visit} /> },
        routes::RESULTS => html! { <results::Results {visit} /> },
        routes::TOURNAMENT => html! { <tournament::TournamentPage {visit} /> },
        routes::MATCH => html! { <tournament::MatchPage {visit} /> },
        routes::PRINT | routes::MOSAIC_PRINT | routes::TRIANGLE_PRINT | routes::LESSON_PRINT => {
            html! { <print::Print {visit} /> }
        }
        _ => html! { <library::LibraryPage /> },
    };
    Part { page, open_files: incoming::open_files }
}

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(teacher, fallible)]
fn load() -> Result<Part, NotLoaded> {
    Ok(entries())
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<Part, NotLoaded> {
    Ok(entries())
}

/// Whoever makes or brings something has work that the browser should not clear by itself.
async fn enter(app: &App) -> Option<Part> {
    let part = load().await.map_err(|NotLoaded| app.fail(errors::PART_NOT_LOADED)).ok()?;
    // Firefox asks the user, which a pupil should not meet.
    if app.route().is_some_and(|route| route != routes::PROGRAM && !route.is_in_lesson()) {
        spawn_local(async { _ = storage::ask_to_persist().await });
    }
    Some(part)
}

pub fn open_files(app: App, files: Vec<File>) {
    spawn_local(async move {
        if let Some(part) = enter(&app).await {
            (part.open_files)(app, files);
        }
    });
}

fn deferred(visit: Visit) -> Html {
    html! { <Deferred {visit} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    visit: Visit,
}

#[component]
fn Deferred(Props { visit }: &Props) -> Html {
    let (app, part, tries) = (use_app(), use_state(|| None), use_state(|| 0_u32));
    let (loading, set_part) = (app.clone(), part.setter());
    use_effect_with(*tries, move |_| {
        spawn_local(async move {
            set_part
                .set(Some(futures::future::join(enter(&loading), loading.opened_library()).await.0))
        });
    });
    let retry = app.callback(move |app, ()| {
        app.clear_notices();
        tries.set(*tries + 1);
    });
    match *part {
        Some(Some(Part { page, .. })) => page(visit.clone()),
        Some(None) => html! {
            <Frame>
                <div class="article">
                    <NoticeBoard />
                    <Button icon={icons::RESTART} label={common::RETRY} look={Look::Primary} testid="retry" onpress={retry} />
                </div>
            </Frame>
        },
        None => {
            html! { <div class="loading" role="status">{common::LOADING.get(app.language())}</div> }
        }
    }
}
