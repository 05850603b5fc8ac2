//! The app's services, which components reach through contexts.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{AppLibrary, Autosave, Job, Jobs, Note, Notices, Screen, Store, Visit, in_part};
use crate::engine::{Id, Language, Sound};
use crate::i18n::{Message, Text, mosaic};
use crate::library::{Local, Settings};
use crate::platform::first_database::FirstIndexedDb;
use crate::platform::history::History;
use crate::platform::{page, sound};
use crate::routes::Route;

pub struct Services {
    pub autosave: Rc<Autosave>,
    pub jobs: Jobs,
    pub settings: Store<Rc<Settings>>,
    pub notices: Store<Notices>,
    pub screen: Store<Screen>,
    pub visit: Store<Visit>,
    pub(super) route: RefCell<Route>,
    pub(super) history: History,
    /// The pupil who has said that they are here, until they leave the lesson.
    pub seated: Cell<Option<Id>>,
    /// While a page sets this, it takes the files that are dropped on it.
    pub file_taker: RefCell<Option<Callback<File>>>,
    open_files: fn(App, Vec<File>),
    browser_language: OnceCell<Language>,
}

#[derive(Clone)]
pub struct App(Rc<Services>);

impl App {
    pub fn new(open_files: fn(Self, Vec<File>)) -> Self {
        let autosave = Autosave::new();
        let local = autosave.library.local.clone();
        Self(Rc::new(Services {
            autosave,
            settings: Store::new(Rc::new(local.settings())),
            jobs: Jobs::new(local),
            notices: Store::default(),
            screen: Store::default(),
            visit: Store::default(),
            route: RefCell::default(),
            history: History::default(),
            seated: Cell::default(),
            file_taker: RefCell::default(),
            open_files,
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

    /// Whether all that has been done so far would outlive the page.
    pub fn is_all_saved(&self) -> bool {
        !self.local().is_failing() && !self.library().has_unsafe_changes()
    }

    /// Runs work that takes a moment, and tells the user if it fails.
    pub fn spawn(&self, work: impl AsyncFnOnce(&Self) -> Result<(), Message> + 'static) {
        let app = self.clone();
        spawn_local(async move {
            if let Err(error) = work(&app).await {
                app.fail(error);
            }
        });
    }

    pub fn run_job(&self, title: Text, work: impl AsyncFnOnce(Self, Job) + 'static) {
        let app = self.clone();
        let job = Job::new(title);
        self.jobs
            .run(job.clone(), Box::pin(async move { work(app, job).await }));
    }

    pub async fn opened_library(&self) -> &AppLibrary {
        let untitled = mosaic::UNTITLED.get(self.language());
        self.library()
            .open(&FirstIndexedDb::default(), untitled)
            .await;
        self.library()
    }

    pub fn language(&self) -> Language {
        let preferred = || {
            *self
                .browser_language
                .get_or_init(|| Language::preferred(&page::languages()))
        };
        self.settings.get().language.unwrap_or_else(preferred)
    }

    /// Files from a picker or a drop. Each goes where its content belongs.
    pub fn open_files(&self, files: Vec<File>) {
        if let Some(taker) = self.file_taker.borrow().as_ref() {
            files.into_iter().take(1).for_each(|file| taker.emit(file));
        } else if !files.is_empty() {
            self.clear_notices();
            (self.open_files)(self.clone(), files);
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
        // Otherwise Space or Enter would press the same button again.
        page::focus("main");
    }

    pub fn fail(&self, error: impl Into<Message>) {
        self.notices
            .update(|notices| notices.add_error(error.into()));
    }

    pub fn note(&self, sentence: impl Into<Message>) {
        self.set_note(Note {
            sentences: vec![sentence.into()],
            action: None,
        });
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

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.local().change_settings(change);
        self.reread_settings();
    }

    pub fn reread_settings(&self) {
        self.settings.set(Rc::new(self.library().local.settings()));
    }

    pub fn play(&self, sound: Sound) {
        if !self.settings.get().sound {
            return;
        }
        if sound.is_beep() {
            sound::play_beep(sound);
        } else {
            sound::unlock();
            spawn_local(async move { _ = play_later(sound).await });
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

in_part! { sounds, async fn play_later(sound: Sound) -> () {
    sound::play_after_paint(sound).await
}}
