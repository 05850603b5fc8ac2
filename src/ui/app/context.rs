//! The app's services, which components reach through contexts.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{
    AppLibrary, Autosave, Dialog, GameEntry, Job, Jobs, Launch, Note, Notices, Page, Route, Screen,
    Store, Visit, use_store, use_subscription,
};
use crate::engine::{Language, Sound};
use crate::i18n::{Message, Text, mosaic};
use crate::library::{Local, Settings};
use crate::platform::first_database::FirstIndexedDb;
use crate::platform::{page, sound};

pub struct Services {
    pub games: &'static [&'static GameEntry],
    pub autosave: Rc<Autosave>,
    pub jobs: Jobs,
    pub settings: Store<Rc<Settings>>,
    pub notices: Store<Notices>,
    pub screen: Store<Screen>,
    /// `None` while a shared link is unpacked, or the saved game would flash first.
    pub visit: Store<Option<Visit>>,
    /// Waits for the address to arrive at the page that it is meant for.
    pub next_launch: RefCell<Option<(Route, Launch)>>,
    open_files: fn(App, Vec<File>),
    kept: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
    browser_language: OnceCell<Language>,
}

#[derive(Clone)]
pub struct App(Rc<Services>);

impl App {
    pub fn new(games: &'static [&'static GameEntry], open_files: fn(Self, Vec<File>)) -> Self {
        let autosave = Autosave::new();
        let local = autosave.library.local.clone();
        Self(Rc::new(Services {
            games,
            autosave,
            settings: Store::new(Rc::new(local.settings())),
            jobs: Jobs::new(local),
            notices: Store::default(),
            screen: Store::default(),
            visit: Store::default(),
            next_launch: RefCell::default(),
            open_files,
            kept: RefCell::default(),
            browser_language: OnceCell::new(),
        }))
    }

    /// The library as it stands. Its items may not have been read yet.
    pub fn library(&self) -> &AppLibrary {
        &self.autosave.library
    }

    pub fn local(&self) -> &Rc<Local> {
        &self.library().local
    }

    pub fn run_job(&self, title: Text, work: impl AsyncFnOnce(Self, Job) + 'static) {
        let app = self.clone();
        let job = Job::new(title);
        self.jobs.run(job.clone(), Box::pin(async move { work(app, job).await }));
    }

    pub async fn opened_library(&self) -> &AppLibrary {
        let untitled = mosaic::UNTITLED.get(self.language());
        self.library().open(&FirstIndexedDb::default(), untitled).await;
        self.library()
    }

    pub fn language(&self) -> Language {
        let preferred =
            || *self.browser_language.get_or_init(|| Language::preferred(&page::languages()));
        self.settings.get().language.unwrap_or_else(preferred)
    }

    /// The app's one value of a type, for what must outlive its page.
    pub fn kept<T: Default + 'static>(&self) -> Rc<T> {
        let mut kept = self.kept.borrow_mut();
        let value = kept.entry(TypeId::of::<T>()).or_insert_with(|| Rc::new(T::default()));
        value.clone().downcast().expect("each value lies under its own type")
    }

    pub fn page(&self) -> Option<&'static Page> {
        self.visit.get().as_ref().map(|visit| visit.page)
    }

    pub fn route(&self) -> Option<Route> {
        self.page().map(|page| page.route)
    }

    pub fn go(&self, route: Route, launch: Launch) {
        let here = self.visit.get().clone().filter(|_| page::hash() == route.hash());
        if let Some(visit) = here.filter(|visit| visit.page.route == route) {
            self.show(None);
            self.visit.set(Some(Visit { launch: Rc::new(launch), is_return: false, ..visit }));
        } else {
            self.drop_remark();
            self.next_launch.replace(Some((route, launch)));
            page::set_hash(&route.hash());
        }
    }

    /// Files from a picker or a drop. Each goes where its content belongs.
    pub fn open_files(&self, files: Vec<File>) {
        if !files.is_empty() {
            self.clear_notices();
            (self.open_files)(self.clone(), files);
        }
    }

    pub fn show(&self, dialog: Option<Dialog>) {
        self.show_menu(false);
        if self.screen.get().dialog != dialog {
            if dialog.is_some() {
                self.drop_remark();
            }
            self.screen.update(|screen| screen.dialog = dialog);
        }
    }

    pub fn show_menu(&self, is_open: bool) {
        if self.screen.get().is_menu_open != is_open {
            self.screen.update(|screen| screen.is_menu_open = is_open);
        }
    }

    pub fn present(&self, on: bool) {
        self.screen.update(|screen| screen.presenting = on);
        page::set_full_screen(on);
    }

    pub fn fail(&self, error: impl Into<Message>) {
        self.notices.update(|notices| notices.add_error(error.into()));
    }

    pub fn note(&self, sentence: impl Into<Message>) {
        self.set_note(Note { sentences: vec![sentence.into()], action: None });
    }

    pub fn set_note(&self, note: Note) {
        self.notices.update(|notices| notices.note = Some(note));
    }

    pub fn clear_notices(&self) {
        if !self.notices.get().is_empty() {
            self.notices.set(Notices::default());
        }
    }

    /// An error has been seen by the time that a person plays or types on.
    pub fn drop_errors(&self) {
        if !self.notices.get().errors.is_empty() {
            self.clear_notices();
        }
    }

    /// A note speaks of the screen that it came on, unless it offers something.
    fn drop_remark(&self) {
        if self.notices.get().note.as_ref().is_some_and(|note| note.action.is_none()) {
            self.notices.update(|notices| notices.note = None);
        }
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.library().local.change_settings(change);
        self.reread_settings();
    }

    pub fn reread_settings(&self) {
        self.settings.set(Rc::new(self.library().local.settings()));
    }

    pub fn play(&self, sound: Sound) {
        if self.settings.get().sound {
            sound::play(sound);
        }
    }

    pub fn callback<T>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let app = self.clone();
        Callback::from(move |value| act(&app, value))
    }

    pub fn setter<T: 'static>(&self, set: fn(&mut Settings, T)) -> Callback<T> {
        self.callback(move |app, value| app.change_settings(|settings| set(settings, value)))
    }
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub fn use_app() -> App {
    use_context().expect("the root provides the app")
}

#[hook]
pub fn use_language() -> Language {
    use_context().expect("the root provides the language")
}

#[hook]
pub fn use_settings() -> Rc<Settings> {
    use_context().expect("the root provides the settings")
}

/// The component is drawn again whenever an item changes.
#[hook]
pub fn use_library() -> Rc<AppLibrary> {
    let app = use_app();
    use_subscription(&app.autosave.item_readers);
    app.autosave.library.clone()
}

/// The component is drawn again whenever local storage changes, in this tab or another.
#[hook]
pub fn use_local() -> Rc<Local> {
    let app = use_app();
    use_subscription(&app.autosave.local_readers);
    app.local().clone()
}

/// The dialog that is open.
#[hook]
pub fn use_dialog() -> Option<Dialog> {
    let app = use_app();
    let screen = use_store(&app.screen);
    screen.dialog.clone()
}
