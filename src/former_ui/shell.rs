//! What the app gives to every page, and what a page can ask of it.

use std::rc::Rc;

use trojhra::formats::query::Query;
use trojhra::games::mosaic::Level;
use trojhra::i18n::{Language, Message};
use trojhra::profile::Settings;
use web_sys::File;
use yew::prelude::*;

use super::route::Route;
use super::share::Offer;
use crate::platform::sound::{self, Beep};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Rules,
    Settings,
    Share(Rc<Offer>),
    /// The page's own: its levels or its decks.
    Page,
}

/// What a page is opened with, beyond its route.
#[derive(Clone)]
pub enum Launch {
    Query(Query),
    Files(Vec<File>),
    /// Plays the editor's level under this name.
    Level(String, Level),
    /// Plays, edits or prints the deck with this id.
    Deck(String),
}

#[derive(Clone)]
pub enum Command {
    AddressChanged,
    /// The query of a shared link with its record, for the visit with this launch.
    Unpacked(Rc<Launch>, Query),
    Go(Route, Launch),
    Escape,
    Show(Option<Dialog>),
    Present(bool),
    FullScreenChanged,
    Change(Rc<dyn Fn(&mut Settings)>),
    /// Files from a picker or a drop, which the app hands to the page that can use them.
    Open(Vec<File>),
    Restored(Message),
    Fail(Message),
    Note(Message),
    ClearNotices,
}

#[derive(Clone, PartialEq)]
pub struct Shell {
    pub route: Route,
    pub settings: Rc<Settings>,
    pub language: Language,
    pub dialog: Option<Dialog>,
    pub presenting: bool,
    pub errors: Rc<Vec<Message>>,
    pub note: Option<Message>,
    /// Grows when a backup changes what is stored, so that lists can read it again.
    pub restores: u32,
    pub app: Callback<Command>,
}

impl Shell {
    pub fn tell(&self, command: Command) {
        self.app.emit(command);
    }

    pub fn on(&self, command: Command) -> Callback<()> {
        self.app.reform(move |()| command.clone())
    }

    pub fn fail(&self, error: impl Into<Message>) {
        self.tell(Command::Fail(error.into()));
    }

    /// Closes the dialog and drops old messages, as a fresh start should.
    pub fn clear(&self) {
        self.tell(Command::Show(None));
        self.tell(Command::ClearNotices);
    }

    /// An error has been seen by the time that a person plays or types on.
    pub fn drop_errors(&self) {
        if !self.errors.is_empty() {
            self.tell(Command::ClearNotices);
        }
    }

    pub fn setter<T: Clone + 'static>(&self, set: fn(&mut Settings, T)) -> Callback<T> {
        self.app.reform(move |value: T| {
            Command::Change(Rc::new(move |settings| set(settings, value.clone())))
        })
    }

    pub fn beep(&self, beep: Beep) {
        if self.settings.sound {
            sound::play(beep);
        }
    }
}

#[derive(Properties)]
pub struct PageProps {
    pub shell: Shell,
    /// A new allocation for every request, even an equal one.
    pub launch: Rc<Launch>,
    /// Whether the page is here through a reload.
    pub reloaded: bool,
}

impl PageProps {
    pub fn is_relaunch_of(&self, old: &Self) -> bool {
        !Rc::ptr_eq(&self.launch, &old.launch)
    }
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        self.shell == other.shell && !self.is_relaunch_of(other)
    }
}
