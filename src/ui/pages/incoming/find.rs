//! What a file turns out to hold.

use std::rc::Rc;

use super::levels::KeptLevel;
use crate::engine::Id;
use crate::i18n::Message;
use crate::import::Draft;
use crate::library::{Collected, Content, Item};
use crate::routes::{Route, Wall};
use crate::ui::app::{App, Note};
use crate::ui::pages::editor::OpenLevel;
use crate::ui::pages::item_list;
use crate::ui::pages::maker::{OpenDeck, Origin};

pub enum Find {
    /// It is in the library now.
    Item(Rc<Item>),
    /// A level that was traced from a picture.
    Traced(OpenLevel),
    Deck {
        deck: OpenDeck,
        is_new: bool,
    },
    /// A picture or a sound, which has joined this deck.
    Medium(OpenDeck),
    /// With the lesson of the last one.
    Results(Collected, Id),
    /// A shared game or lesson.
    Link(Route),
    Restored(Note),
    Level(KeptLevel),
    /// It is not kept unless the user asks to mend it.
    ListWithoutPairs {
        name: String,
        draft: Draft,
        origin: Origin,
    },
    Fault(Message),
}

pub struct OpenedFile {
    pub name: String,
    pub finds: Vec<Find>,
}

impl Find {
    /// The page that shows it, when the files were opened on `here`.
    pub fn route(&self, app: &App, here: &Route) -> Option<Route> {
        match self {
            Self::Item(item) => Some(item_route(app, item, here)),
            Self::Traced(level) => Some(level.prepare_to_show()),
            Self::Deck { deck, .. } | Self::Medium(deck) => Some(deck.prepare_to_show()),
            Self::Results(_, lesson) => Some(Route::Results(*lesson)),
            Self::Link(route) => Some(route.clone()),
            Self::Level(level) => Some(item_route(app, &level.item, here)),
            Self::ListWithoutPairs {
                name,
                draft,
                origin,
            } => {
                let (deck, _) = OpenDeck::of_sheet(app, name, draft.clone(), origin.clone());
                origin
                    .file
                    .decks
                    .borrow_mut()
                    .extend(deck.id().map(|id| (origin.index, id)));
                Some(deck.prepare_to_show())
            }
            Self::Restored(_) | Self::Fault(_) => None,
        }
    }

    /// Its name in the library.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Item(item) if item.content.kind().is_listed() => Some(item.name.clone()),
            Self::Level(level) if level.error.is_none() => Some(level.item.name.clone()),
            Self::Traced(level) => Some(level.name()),
            Self::Deck { deck, .. } => Some(deck.name()),
            _ => None,
        }
    }
}

/// An editor opens its own kind of item. Any other page plays it.
fn item_route(app: &App, item: &Item, here: &Route) -> Route {
    match (&item.content, here) {
        (Content::Level(_), Route::Editor(_))
        | (Content::Deck(_), Route::DeckMaker(_))
        | (Content::Lesson(_), Route::Planner(_) | Route::Library(_)) => {
            item_list::edit_route(item)
        }
        (Content::Level(_), Route::Wall(Wall::Levels(ids), _)) if ids.contains(&item.id) => {
            let shown = ids
                .iter()
                .filter(|&&id| app.library().get(id).is_some_and(|item| !item.binned));
            Route::Wall(
                Wall::Levels(ids.clone()),
                shown.copied().position(|id| id == item.id),
            )
        }
        (Content::Lesson(lesson), Route::Results(_) | Route::ResultsLink(_)) => {
            Route::Results(lesson.key)
        }
        _ => item_list::play_route(app, item),
    }
}
