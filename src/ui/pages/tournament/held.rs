use std::rc::Rc;

use crate::classroom::tournament::Tournament;
use crate::engine::Id;
use crate::library::{Content, Kind};
use crate::ui::app::App;

/// A tournament in the library, as it stands there.
#[derive(Clone, PartialEq)]
pub struct Held {
    pub id: Id,
    pub name: String,
    pub event: Rc<Tournament>,
}

impl Held {
    /// The one that this tab has open, or else the one opened last.
    pub fn current(app: &App) -> Option<Self> {
        let item = app
            .library()
            .get(app.library().last_edited(Kind::Tournament)?)
            .filter(|item| !item.binned)?;
        let Content::Tournament(event) = &item.content else { return None };
        Some(Self { id: item.id, name: item.name.clone(), event: event.clone() })
    }
}

/// Starts from the library's latest, so that results from two tabs add up.
pub fn change(app: &App, id: Id, change: impl FnOnce(&mut Tournament)) {
    app.library().change(id, |item| {
        if let Content::Tournament(event) = &mut item.content {
            change(Rc::make_mut(event));
        }
    });
}
