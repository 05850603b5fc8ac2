//! What can be done with an item, wherever it is listed.

use std::rc::Rc;

use crate::engine::Id;
use crate::formats::query::Query;
use crate::library::{Content, Item};
use crate::platform::files;
use crate::routes::{Opening, Paper, Route, Seat, Subject};
use crate::ui::app::App;
use crate::ui::play::{download_items, handing_out};

/// A level that cannot be played yet opens in the editor, which says why.
pub fn play_route(app: &App, item: &Item) -> Route {
    let subject = Subject::Item(item.id);
    match &item.content {
        Content::Level(drawing) if drawing.level().is_err() => Route::Editor(Some(subject)),
        Content::Level(drawing) if drawing.task.is_some() || app.route().is_programming() => {
            Route::Program(subject)
        }
        Content::Level(_) => Route::Mosaic(Opening::Picked(subject)),
        Content::Deck(_) => Route::Pexeso(Opening::Picked(subject)),
        Content::Lesson(_) => Route::Lesson(Seat::Preview(item.id)),
        _ => edit_route(item),
    }
}

pub fn edit_route(item: &Item) -> Route {
    match &item.content {
        Content::Level(_) => Route::Editor(Some(item.id.into())),
        Content::Deck(_) => Route::DeckMaker(Some(item.id.into())),
        Content::Lesson(_) => Route::Planner(Some(item.id)),
        Content::Tournament(_) => Route::Tournament(Some(item.id)),
        Content::Result(result) => Route::Results(result.lesson),
        Content::Class(_) => Route::Class(item.id),
        Content::Summary(summary) => Route::Results(summary.lesson),
        Content::Row(edit) => Route::Results(edit.lesson),
        Content::Received(handout) => Route::Lesson(Seat::Empty(handout.lesson.key)),
        Content::Work(work) => Route::Lesson(Seat::Empty(work.lesson)),
    }
}

pub(super) fn play(app: &App, item: &Item) {
    match item.content {
        Content::Lesson(_) => handing_out::preview(app, item.id),
        _ => app.go(play_route(app, item)),
    }
}

/// `None` for what has no sheets.
pub(super) fn print_route(item: &Item) -> Option<Route> {
    let (paper, parameter) = match &item.content {
        Content::Level(drawing) if drawing.task.is_some() => (Paper::Mosaic, "task"),
        Content::Level(_) => (Paper::Mosaic, "level"),
        Content::Deck(_) => (Paper::Pexeso, "deck"),
        Content::Lesson(_) => (Paper::Lesson, "lesson"),
        _ => return None,
    };
    Some(Route::Print(paper, Query::of(parameter, item.id)))
}

pub(super) fn download(app: &App, item: &Item) {
    match &item.content {
        Content::Level(drawing) if drawing.level().is_ok() => {
            files::download_text(&format!("{}.txt", item.name), &drawing.to_file());
        }
        _ => download_items(app, item.name.clone(), vec![item.clone()]),
    }
}

pub(super) fn set_as_task(app: &App, item: &Rc<Item>) {
    if let Some(lesson) = handing_out::plan_items(app, std::slice::from_ref(item)) {
        handing_out::hand_out(app, lesson);
    }
}

pub(super) fn set_binned(app: &App, ids: &[Id], binned: bool) {
    for &id in ids {
        app.library().change(id, |item| item.binned = binned);
    }
}
