//! The drawing that is open. It belongs to the app, so that its undo outlives a try of the level.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use crate::engine::Id;
use crate::games::mosaic::{Board, Drawing, Pixels, Sketch, bundled, level_title};
use crate::i18n::{library, mosaic as texts};
use crate::library::{Content, Editing, Saved};
use crate::routes::{Route, Subject};
use crate::ui::app::{App, Store};

pub struct Open {
    sketch: Sketch,
    editing: Editing,
    /// The picture that the drawing was traced from, for tracing it again at another size.
    pub picture: Option<Rc<Pixels>>,
}

#[derive(Default)]
struct LastEasel(RefCell<Option<Easel>>);

#[derive(Clone, PartialEq)]
pub struct Easel {
    app: App,
    pub open: Store<Open>,
    /// Takes every change in place of the library.
    keeper: Option<Callback<Drawing>>,
}

impl Easel {
    /// The library must be open.
    pub fn for_launch(app: &App, launch: &Option<Subject>) -> Self {
        let (library, last) = (app.library(), app.kept::<LastEasel>());
        let wanted = if let Some(Subject::Item(id)) = launch { Some(*id) } else { None };
        let goes_on = |easel: &Self| {
            let editing = &easel.open.get().editing;
            wanted.is_some() && editing.id() == wanted && editing.is_current(library)
        };
        let easel = last.0.take().filter(goes_on).unwrap_or_else(|| {
            let item = wanted.and_then(|id| library.get(id)).filter(|item| !item.binned);
            let own = item.and_then(|item| Some((item.drawing()?.clone(), Editing::of(&item))));
            let copy = |name: &str| {
                let drawing = bundled(name)?.level()?.layout().clone().into();
                Some((drawing, Editing::new(level_title(name, app.language()))))
            };
            let (drawing, editing) =
                if let Some(Subject::BuiltIn(name)) = launch { copy(name) } else { own }
                    .unwrap_or_default();
            Self {
                app: app.clone(),
                open: Store::new(Open { sketch: Sketch::new(drawing), editing, picture: None }),
                keeper: None,
            }
        });
        easel.open.update(|open| open.sketch.end_stroke());
        last.0.replace(Some(easel.clone()));
        easel
    }

    /// A new item, so that the drawing that was open stays in the library as it is.
    pub fn traced(app: &App, name: &str, picture: Pixels, board: Board) -> Self {
        let open = Open {
            sketch: Sketch::new(Drawing::default()),
            editing: Editing::new(name),
            picture: Some(Rc::new(picture)),
        };
        let easel = Self { app: app.clone(), open: Store::new(open), keeper: None };
        easel.change(|sketch| sketch.set_board(board));
        app.kept::<LastEasel>().0.replace(Some(easel.clone()));
        easel
    }

    pub fn kept_by(app: &App, drawing: Drawing, keeper: Callback<Drawing>) -> Self {
        let open =
            Open { sketch: Sketch::new(drawing), editing: Editing::default(), picture: None };
        Self { app: app.clone(), open: Store::new(open), keeper: Some(keeper) }
    }

    pub fn id(&self) -> Option<Id> {
        self.open.get().editing.id()
    }

    pub fn drawing(&self) -> Drawing {
        self.open.get().sketch.drawing().clone()
    }

    pub fn name(&self) -> String {
        self.open.get().editing.name(self.app.library())
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> (bool, bool) {
        let sketch = &self.open.get().sketch;
        (sketch.can_undo(), sketch.can_redo())
    }

    pub fn change(&self, change: impl FnOnce(&mut Sketch)) {
        let before = self.drawing();
        self.open.update(|open| change(&mut open.sketch));
        if self.drawing() != before {
            self.save();
        }
    }

    pub fn doing(&self, change: fn(&mut Sketch)) -> Callback<()> {
        let easel = self.clone();
        Callback::from(move |()| easel.change(change))
    }

    pub fn rename(&self, name: String) {
        self.save();
        self.open.update(|open| open.editing.rename(self.app.library(), name, self.untitled()));
    }

    pub fn save(&self) {
        if let Some(keeper) = &self.keeper {
            return keeper.emit(self.drawing());
        }
        let (library, content) = (self.app.library(), Content::Level(self.drawing()));
        if self.open.update(|open| open.editing.save(library, content, self.untitled()))
            == Saved::AsCopy
        {
            self.app.note(library::SAVED_AS_COPY);
        }
        if matches!(self.app.route(), Route::Editor(_)) {
            self.app.set_address(Route::Editor(self.id().map(Subject::Item)));
        }
    }

    fn untitled(&self) -> &'static str {
        texts::UNTITLED.get(self.app.language())
    }
}
