//! What can be done with an item, wherever it is listed.

use crate::engine::Id;
use crate::library::{Content, Item, Kind};
use crate::platform::files;
use crate::ui::app::{App, Launch, Store, routes};
use crate::ui::play::download_items;

/// The deletions that Undo can still take back, the latest last.
#[derive(Default)]
pub(super) struct Deletions(pub Store<Vec<Vec<Id>>>);

/// A level that cannot be played yet opens in the editor, which says why.
pub(super) fn play(app: &App, item: &Item) {
    let route = match &item.content {
        Content::Level(drawing) if drawing.level().is_err() => routes::EDITOR,
        Content::Level(drawing)
            if drawing.task.is_some() || app.route() == Some(routes::PROGRAM) =>
        {
            routes::PROGRAM
        }
        Content::Level(_) => routes::MOSAIC,
        Content::Deck(_) => routes::PEXESO,
        Content::Lesson(_) => {
            return app.go(routes::LESSON, Launch::query(&format!("preview={}", item.id)));
        }
        Content::Tournament(_) => routes::TOURNAMENT,
        Content::Result(_) => routes::RESULTS,
    };
    app.clear_notices();
    app.go(route, Launch::Item(item.id));
}

pub(super) fn edit(app: &App, item: &Item) {
    let route = match item.content.kind() {
        Kind::Level => routes::EDITOR,
        Kind::Deck => routes::MAKER,
        Kind::Lesson => routes::PLANNER,
        Kind::Tournament => routes::TOURNAMENT,
        Kind::Result => routes::RESULTS,
    };
    app.clear_notices();
    app.go(route, Launch::Item(item.id));
}

pub(super) fn print(app: &App, item: &Item) {
    let route = match item.content.kind() {
        Kind::Level => routes::MOSAIC_PRINT,
        Kind::Lesson => routes::LESSON_PRINT,
        _ => routes::PRINT,
    };
    app.go(route, Launch::Item(item.id));
}

pub(super) fn download(app: &App, item: &Item) {
    match &item.content {
        Content::Level(drawing) if drawing.level().is_ok() => {
            files::download_text(&format!("{}.txt", item.name), &drawing.to_file());
        }
        _ => download_items(app, item.name.clone(), vec![item.clone()]),
    }
}

pub(super) fn delete(app: &App, ids: Vec<Id>) {
    app.clear_notices();
    set_binned(app, &ids, true);
    app.kept::<Deletions>().0.update(|deletions| deletions.push(ids));
}

pub(super) fn set_binned(app: &App, ids: &[Id], binned: bool) {
    ids.iter().for_each(|&id| app.library().change(id, |item| item.binned = binned));
}
