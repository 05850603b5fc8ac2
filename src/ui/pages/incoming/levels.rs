//! Keeps a file's level, sound or faulty, under a name that tells it from the others.

use std::rc::Rc;

use web_sys::File;

use crate::engine::Id;
use crate::formats::text::plain;
use crate::games::mosaic::program::TaskFile;
use crate::games::mosaic::{DEFAULT_LEVEL, Drawing, Level, LevelError, title_line};
use crate::i18n::{Message, mending as texts};
use crate::library::Item;
use crate::platform::files;
use crate::routes::{Route, Wall};
use crate::ui::app::{Action, App, AppLibrary, Note};

pub struct KeptLevel {
    pub item: Rc<Item>,
    pub error: Option<Message>,
    pub doubts: Vec<Message>,
    /// The level that it seems to correct.
    pub earlier: Option<Rc<Item>>,
}

/// Its file's name, or its folder's where every pupil's file has the same one.
pub fn name_of_file(file: &File) -> String {
    let stem = files::stem(file);
    files::folder(file)
        .filter(|_| plain(&stem).starts_with(DEFAULT_LEVEL))
        .unwrap_or(stem)
}

/// `before` holds the levels that were here before these files. The error is that of a text with no
/// picture in it.
pub fn keep_level(
    app: &App,
    name: &str,
    text: &str,
    read: Result<Level, LevelError>,
    before: &[Rc<Item>],
) -> Result<KeptLevel, LevelError> {
    let drawing = match &read {
        Ok(level) => level.layout().clone().into(),
        Err(error) => Drawing::of_faulty_file(text).ok_or(*error)?,
    };
    let file = TaskFile::parse(text);
    let title = file
        .as_ref()
        .and_then(|file| file.translated("title", app.language()))
        .map(String::from);
    let name = title.or_else(|| title_line(text)).unwrap_or(name.into());
    let task = file.as_ref().map(|file| file.brief(app.language()));
    let item = app.library().keep_level(&name, Drawing { task, ..drawing });

    let unknown = file.map(|file| file.unknown_keys()).unwrap_or_default();
    let doubts =
        Vec::from_iter((!unknown.is_empty()).then(|| texts::unknown_keys(unknown.join(", "))));
    let earlier = AppLibrary::earlier_self(&item, &name, before);
    Ok(KeptLevel {
        item,
        error: read.err().map(Message::from),
        doubts,
        earlier,
    })
}

impl KeptLevel {
    pub fn offer_to_replace(&self, app: &App) -> Option<Note> {
        let earlier = self.earlier.clone()?;
        let sentences = vec![texts::earlier_self(&earlier.name)];
        let corrected = self.item.id;
        let act = app.callback(move |app, ()| replace(app, &earlier, corrected));
        Some(Note {
            sentences,
            action: Some(Action {
                label: texts::REPLACE,
                testid: "replace-level",
                act,
            }),
        })
    }
}

fn replace(app: &App, earlier: &Item, corrected: Id) {
    app.library().replace_level(earlier.id, corrected);
    let question = texts::earlier_self(&earlier.name);
    app.notices.update(|notices| {
        notices
            .files
            .iter_mut()
            .for_each(|row| row.notes.retain(|note| !note.sentences.contains(&question)))
    });
    match app.route() {
        Route::Wall(Wall::Levels(mut ids), _) => {
            if !ids.contains(&earlier.id) {
                ids.push(earlier.id);
            }
            app.redirect(Route::Wall(Wall::Levels(ids), None));
        }
        Route::Editor(Some(_)) => app.redirect(Route::Editor(Some(earlier.id.into()))),
        Route::Program(_) => app.redirect(Route::Program(earlier.id.into())),
        _ => {}
    }
    app.note(texts::replaced(&earlier.name));
}
