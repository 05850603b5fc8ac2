//! What every page shares: routes, the services behind the contexts, and the shape of a game's entry.

mod autosave;
mod context;
pub mod items;
mod jobs;
mod notices;
mod parts;
pub mod routes;
mod screen;
mod store;

pub use autosave::{AppLibrary, Autosave};
pub use context::{App, use_app, use_dialog, use_language, use_library, use_local, use_settings};
pub use jobs::{Job, Jobs};
pub use notices::{Action, Note, Notices};
pub(crate) use parts::in_part;
pub use parts::{Loading, NotLoaded};
pub use routes::{Card, GameEntry, Invitation, Launch, Page, PageView, Route, Visit};
pub use screen::{Dialog, Offer, Screen};
pub use store::{Readers, Store, Subscription, use_store, use_subscription};
