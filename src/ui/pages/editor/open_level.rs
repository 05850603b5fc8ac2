//! The level in the editor.

use std::rc::Rc;

use crate::engine::{Id, Language};
use crate::games::mosaic::{Board, Drawing, Pixels, SketchRun, bundled, level_title};
use crate::i18n::{Text, mosaic as texts};
use crate::library::{Content, Item, Kind};
use crate::routes::{Route, Subject};
use crate::ui::app::App;
use crate::ui::pages::editing::{Editable, OpenItem};

pub type OpenLevel = OpenItem<Drawing>;

#[derive(Default)]
pub struct Extras {
    /// The picture that it was traced from, and the cells along its longer side.
    pub picture: Option<(Rc<Pixels>, usize)>,
    /// The board before its size was changed, and after. Growing it again brings the cells back.
    pub resized: Option<(Rc<Board>, Rc<Board>)>,
}

impl Editable for Drawing {
    type Run = SketchRun;
    type Extras = Extras;

    const KIND: Kind = Kind::Level;
    const UNTITLED: Text = texts::UNTITLED;

    fn route(id: Option<Id>) -> Route {
        Route::Editor(id.map(Subject::Item))
    }

    fn blank(_: &App) -> Self {
        Self::default()
    }

    fn of_item(item: &Item) -> Option<Self> {
        item.drawing().cloned()
    }

    fn built_in(name: &str, language: Language) -> Option<(Self, String)> {
        let drawing = bundled(name)?.level()?.layout().clone().into();
        Some((drawing, level_title(name, language).into()))
    }

    fn content(&self) -> Content {
        Content::Level(self.clone())
    }
}
