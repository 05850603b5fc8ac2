//! The deck that is open. It belongs to the app, so that a job can add to it after its page is left.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use super::typing::Typing;
use crate::decks::{Face, named_deck};
use crate::engine::{Header, History, Id};
use crate::formats::json;
use crate::i18n::{library, pexeso as texts};
use crate::import::{Contents, Draft, Illustration, ListError, RowId, Suggestions};
use crate::library::{Content, Editing, Item, Kind, Photo, Saved};
use crate::routes::{Route, Subject};
use crate::ui::app::{App, Store};

/// Per tab, so that a second tab starts a deck of its own.
const TAB_KEY: &str = "trojhra.maker";
/// Up to here, a key's whole work takes less than two frames.
const MOST_PAIRS_AT_ONCE: usize = 300;
const TAB_RECORD: Header = Header { kind: "maker", version: 1 };

/// What a reload must not lose beyond the deck itself: the list as typed, and its corrections.
#[derive(Serialize, Deserialize)]
struct TabRecord {
    id: Option<Id>,
    name: String,
    draft: Draft,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    List,
    Card(RowId, usize),
    Pictures,
    Sign,
    Name,
}

/// The file that a list came from, for as long as the page stays open.
#[derive(Clone, PartialEq)]
pub struct Origin {
    pub file: File,
    pub contents: Rc<Contents>,
    /// The one on show.
    pub sheet: usize,
}

pub struct Open {
    pub history: History<Draft, Run>,
    pub editing: Editing,
    pub with_file_names: bool,
    pub illustration: Illustration,
    pub suggestions: Rc<Suggestions>,
    /// Each sheet and decoding that has been shown, the latest last.
    origins: Vec<Rc<Origin>>,
    /// Every picture that the deck has shown, so that undo and a later save can bring it back.
    /// `None` for one that is not on this device.
    pub photos: HashMap<Id, Option<Rc<Blob>>>,
}

pub struct Parts {
    app: App,
    typing: Typing<Run>,
    pub open: Store<Open>,
}

#[derive(Clone)]
pub struct Bench(pub Rc<Parts>);

#[derive(Default)]
struct Benches {
    current: RefCell<Option<Bench>>,
    /// Those that a job still works on are found here again.
    all: RefCell<Vec<Weak<Parts>>>,
}

impl PartialEq for Bench {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Bench {
    /// A deck that is not in the library yet, and not on show.
    pub fn new(app: &App, name: &str) -> Self {
        Self::with(app, Draft::default(), Editing::new(name))
    }

    /// The bench that the deck maker shows, or would show.
    pub fn current(app: &App) -> Option<Self> {
        app.kept::<Benches>().current.borrow().clone()
    }

    /// The library must be open.
    pub fn for_launch(app: &App, launch: &Option<Subject>) -> Self {
        let found = match launch {
            Some(Subject::Item(id)) => Self::resumed(app)
                .filter(|bench| bench.open().get().editing.id() == Some(*id))
                .or_else(|| Self::of_item(app, *id)),
            Some(Subject::BuiltIn(name)) => named_deck(name, app.language())
                .map(|deck| Self::with(app, Draft::of(&deck), Editing::new(&deck.name))),
            _ => None,
        };
        let bench = found.unwrap_or_else(|| Self::new(app, ""));
        bench.open().update(|open| open.history.end_run());
        bench.make_current();
        bench
    }

    pub fn make_current(&self) {
        self.0.app.kept::<Benches>().current.replace(Some(self.clone()));
        self.remember();
    }

    pub fn open(&self) -> &Store<Open> {
        &self.0.open
    }

    /// For what a key sets off in a field.
    pub fn type_in(&self, field: Run, work: impl FnOnce(&Self) + 'static) {
        let bench = self.clone();
        self.0.typing.put_off(field, Box::new(move || work(&bench)));
        if self.draft().pair_count() <= MOST_PAIRS_AT_ONCE {
            self.finish_typing();
        }
    }

    pub fn finish_typing(&self) {
        self.0.typing.finish();
    }

    pub fn draft(&self) -> Draft {
        self.open().get().history.now().clone()
    }

    pub fn name(&self) -> String {
        self.open().get().editing.name(self.0.app.library())
    }

    pub fn item(&self) -> Option<Rc<Item>> {
        self.0.app.library().get(self.open().get().editing.id()?)
    }

    /// The draft keeps whatever `change` leaves in it, also when that ends in an error.
    pub fn change(
        &self,
        run: Option<Run>,
        change: impl FnOnce(&mut Draft) -> Result<(), ListError>,
    ) {
        self.finish_typing();
        let mut draft = self.draft();
        if let Err(error) = change(&mut draft) {
            self.0.app.fail(error);
        }
        self.step(|history| history.change(draft, run));
    }

    pub fn set_face(&self, id: RowId, side: usize, face: Face) {
        self.change(None, |draft| {
            draft.set_face(id, side, face);
            Ok(())
        });
    }

    pub fn step(&self, step: impl FnOnce(&mut History<Draft, Run>)) {
        self.finish_typing();
        let kept = || (self.draft().pairs(), self.draft().unfinished_lines(), self.draft().voices);
        let before = kept();
        self.open().update(|open| step(&mut open.history));
        if kept() == before { self.remember() } else { _ = self.save() }
    }

    /// Takes a draft that was read from this origin.
    pub fn show_origin(&self, mut draft: Draft, origin: Origin) {
        self.finish_typing();
        self.open().update(|open| {
            draft.origin = Some(open.origins.len());
            open.origins.push(Rc::new(origin));
        });
        self.step(|history| history.change(draft, None));
    }

    /// Follows undo and redo.
    pub fn origin(&self) -> Option<Rc<Origin>> {
        self.open().get().origins.get(self.draft().origin?).cloned()
    }

    pub fn rename(&self, name: String) {
        self.open().update(|open| open.editing.rename(self.0.app.library(), name, self.untitled()));
        self.remember();
    }

    pub async fn add_photo(&self, photo: Photo) {
        let held = self.0.app.library().add_photo(&photo).await;
        self.open().update(|open| open.photos.insert(photo.id, Some(held)));
    }

    /// Also brings the deck back if another tab has deleted it.
    pub fn save(&self) -> Option<Rc<Item>> {
        self.finish_typing();
        let (app, content) = (&self.0.app, Content::Deck(self.draft().pairs().into()));
        if self.open().update(|open| open.editing.save(app.library(), content, self.untitled()))
            == Saved::AsCopy
        {
            app.note(library::SAVED_AS_COPY);
        }
        app.library().change(self.item()?.id, |item| {
            (item.unfinished_lines, item.voices) =
                (self.draft().unfinished_lines(), self.draft().voices)
        });
        self.remember();
        self.item()
    }

    fn with(app: &App, draft: Draft, editing: Editing) -> Self {
        let ids: Vec<Id> = Id::all_in(&json::write(TAB_RECORD, &draft)).collect();
        let with_file_names =
            Self::current(app).is_some_and(|bench| bench.open().get().with_file_names);
        let open = Open {
            history: History::new(draft),
            editing,
            with_file_names,
            illustration: Illustration::default(),
            suggestions: Rc::default(),
            origins: Vec::new(),
            photos: HashMap::new(),
        };
        let bench = Self(Rc::new(Parts {
            app: app.clone(),
            typing: Typing::new(),
            open: Store::new(open),
        }));
        let benches = app.kept::<Benches>();
        benches.all.borrow_mut().retain(|other| other.strong_count() > 0);
        benches.all.borrow_mut().push(Rc::downgrade(&bench.0));
        let loading = bench.clone();
        spawn_local(async move {
            let library = loading.0.app.library();
            let photos = futures::future::join_all(
                ids.into_iter().map(async |id| (id, library.photo(id).await)),
            )
            .await;
            loading.open().update(|open| {
                photos.into_iter().for_each(|(id, held)| _ = open.photos.entry(id).or_insert(held))
            });
        });
        bench
    }

    fn of_item(app: &App, id: Id) -> Option<Self> {
        let alive: Vec<Self> =
            app.kept::<Benches>().all.borrow().iter().filter_map(Weak::upgrade).map(Self).collect();
        let is_its =
            |bench: &Self| bench.is_current() && bench.open().get().editing.id() == Some(id);
        alive.into_iter().find(is_its).or_else(|| {
            let item = app
                .library()
                .get(id)
                .filter(|item| !item.binned && item.content.kind() == Kind::Deck)?;
            let mut draft = Draft::of(&item.deck()?);
            draft.leftover = item.unfinished_lines.clone().into();
            Some(Self::with(app, draft, Editing::of(&item)))
        })
    }

    fn resumed(app: &App) -> Option<Self> {
        if let Some(bench) = Self::current(app) {
            let id = bench.open().get().editing.id();
            return if bench.is_current() { Some(bench) } else { Self::of_item(app, id?) };
        }
        let library = app.library();
        let record = library
            .local
            .tab_value(TAB_KEY)
            .and_then(|text| json::read::<TabRecord>(TAB_RECORD, &text).ok());
        let Some(TabRecord { id, name, draft }) = record else {
            return Self::of_item(
                app,
                library.local.tab_value(&format!("{TAB_KEY}.id"))?.parse().ok()?,
            );
        };
        match (id.map(|id| library.get(id)), draft.revived()) {
            (Some(Some(item)), Some(draft))
                if !item.binned && item.content == Content::Deck(draft.pairs().into()) =>
            {
                Some(Self::with(app, draft, Editing::of(&item)))
            }
            (Some(Some(item)), _) => Self::of_item(app, item.id),
            (Some(None), _) => None,
            (None, draft) => Some(Self::with(app, draft?, Editing::new(&name))),
        }
    }

    fn is_current(&self) -> bool {
        self.open().get().editing.is_current(self.0.app.library())
    }

    fn remember(&self) {
        if Self::current(&self.0.app).as_ref() == Some(self) {
            let (open, local) = (self.open().get(), &self.0.app.library().local);
            let record =
                TabRecord { id: open.editing.id(), name: self.name(), draft: self.draft() };
            if let (Route::DeckMaker(_), Some(id)) = (self.0.app.route(), record.id) {
                self.0.app.set_address(Route::DeckMaker(Some(id.into())));
            }
            // The id stands alone too, for a list that is too long for the tab's storage.
            local.set_tab_value(
                &format!("{TAB_KEY}.id"),
                &record.id.map(String::from).unwrap_or_default(),
            );
            local.set_tab_value(TAB_KEY, &json::write(TAB_RECORD, &record));
        }
    }

    fn untitled(&self) -> &'static str {
        texts::UNTITLED.get(self.0.app.language())
    }
}
