//! What every page shares: routes, the services behind the contexts, and the shape of a game's entry.

mod context;
pub mod holdings;
mod keeper;
mod notices;
mod parts;
pub mod routes;
mod screen;
mod shared;

pub use context::{App, use_app, use_language, use_library, use_settings};
pub use keeper::{AppLibrary, Keeper};
pub use notices::{Action, Note, Notices};
pub(crate) use parts::in_part;
pub use parts::{Loading, NotLoaded};
pub use routes::{Card, GameEntry, Invitation, Launch, Page, PageView, Route, Visit};
pub use screen::{Dialog, Offer, Screen};
pub use shared::{Shared, use_shared};
