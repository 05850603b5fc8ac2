use std::rc::Rc;

use crate::classroom::tournament::Tournament;
use crate::engine::Id;
use crate::i18n::tournament as texts;
use crate::library::Content;
use crate::ui::app::App;

/// Starts from the library's latest. Changes that two tabs make at once are merged there.
pub fn change(app: &App, id: Id, change: impl FnOnce(&mut Tournament)) {
    let mut changed_round = None;
    app.library().change(id, |item| {
        if let Content::Tournament(tournament) = &mut item.content {
            let before = tournament.clone();
            change(Rc::make_mut(tournament));
            changed_round = before.first_changed_round(tournament);
        }
    });
    if let Some(round) = changed_round {
        app.note(texts::pairings_changed(round + 1));
    }
}
