//! Pages, their addresses, and what they are opened with.

use std::rc::Rc;

use yew::Html;

use super::Loading;
use crate::classroom::{Activity, RESULTS_PATH};
use crate::engine::{Id, Language};
use crate::formats::query::Query;
use crate::games::mosaic::Level;
use crate::i18n::Text;
use crate::library::Local;

/// A page's path after `#/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route(pub &'static str);

pub const HOME: Route = Route("");
pub const GUIDE: Route = Route("guide");
pub const LIBRARY: Route = Route("library");
pub const MOSAIC: Route = Route("mozaika");
pub const EDITOR: Route = Route("mozaika/editor");
pub const PROGRAM: Route = Route("mozaika/program");
pub const PEXESO: Route = Route("pexeso");
pub const MAKER: Route = Route("pexeso/deck");
pub const PRINT: Route = Route("pexeso/print");

pub const TRIANGLE: Route = Route("trojuholnik");
pub const MOSAIC_PRINT: Route = Route("mozaika/print");
pub const TRIANGLE_PRINT: Route = Route("trojuholnik/print");
pub const LESSON: Route = Route("lesson");
pub const LESSON_TASK: Route = Route("lesson/task");
pub const PLANNER: Route = Route("lesson/edit");
pub const LESSON_PRINT: Route = Route("lesson/print");
pub const RESULTS: Route = Route(RESULTS_PATH);
pub const TOURNAMENT: Route = Route("tournament");
pub const MATCH: Route = Route("tournament/match");

impl Route {
    /// Where a pupil is at work, and meets no teacher's tool.
    pub fn is_in_lesson(self) -> bool {
        self == LESSON || self == LESSON_TASK
    }

    pub fn hash(self) -> String {
        format!("#/{}", self.0)
    }
}

pub struct Page {
    pub route: Route,
    pub title: Text,
    /// The page's rules and its keys.
    pub help: Option<(Text, Text)>,
    /// A page that the rules lead on to.
    pub further: Option<&'static Page>,
    pub load: fn() -> Loading<PageView>,
    /// Whether it waits for the library's items.
    pub needs_library: bool,
}

pub type PageView = fn(Visit) -> Html;

impl Page {
    pub const fn new(route: Route, title: Text, load: fn() -> Loading<PageView>) -> Self {
        Self { route, title, help: None, further: None, load, needs_library: false }
    }

    pub const fn with_help(self, rules: Text, keys: Text) -> Self {
        Self { help: Some((rules, keys)), ..self }
    }
}

/// A line in the list of games.
pub struct GameEntry {
    pub page: Page,
    pub card: fn() -> Loading<Card>,
}

/// A game on the home page.
#[derive(Clone, Copy)]
pub struct Card {
    pub pitch: Text,
    pub art: fn() -> Html,
    pub invitation: fn(&Rc<Local>, Language) -> Invitation,
}

/// What a game's card on the home page leads to.
pub struct Invitation {
    pub action: Text,
    pub detail: Option<String>,
    /// `None` for whatever the game's route opens.
    pub launch: Option<Launch>,
}

/// What a page is opened with, beyond its route.
#[derive(Clone)]
pub enum Launch {
    Query(Query),
    Item(Id),
    /// A saved game that another has pushed aside.
    Earlier(Id),
    /// A bundled level or deck, by its name.
    BuiltIn(String),
    /// An empty level or deck.
    New,
    /// The editor's level, under this name.
    Trial(String, Level),
    /// A new lesson of these items, and whether to hand it out at once.
    Items(Vec<Id>, bool),
    /// A task with its title, for a lesson or else for a new one that is handed out at once.
    Task(String, Rc<Activity>, Option<Id>),
}

impl Launch {
    /// What an address with this query opens.
    pub fn query(query: &str) -> Self {
        Self::Query(Query::parse(query))
    }
}

#[derive(Clone)]
pub struct Visit {
    pub page: &'static Page,
    /// A new allocation for every request, even an equal one.
    pub launch: Rc<Launch>,
    /// Whether the page is here through a reload, or back from its own further page.
    pub is_return: bool,
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.launch, &other.launch)
    }
}
