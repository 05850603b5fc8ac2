use std::rc::Rc;

use crate::classroom::tournament::Tournament;
use crate::engine::Id;
use crate::library::Content;
use crate::ui::app::App;

/// Starts from the library's latest. Changes that two tabs make at once are merged there.
pub fn change(app: &App, id: Id, change: impl FnOnce(&mut Tournament)) {
    app.library().change(id, |item| {
        if let Content::Tournament(tournament) = &mut item.content {
            change(Rc::make_mut(tournament));
        }
    });
}
