//! What every page shares: the app's stores, going from page to page, and dialogs.

mod autosave;
mod context;
mod hooks;
pub mod items;
mod jobs;
mod navigation;
mod notices;
mod parts;
mod screen;
mod store;
mod visit;

pub use autosave::{AppLibrary, Autosave};
pub use context::App;
pub use hooks::{use_app, use_dialog, use_language, use_library, use_local, use_settings};
pub use jobs::{Job, Jobs};
pub use notices::{Action, FileOutcome, FileRow, Note, Notices};
pub(crate) use parts::in_part;
pub use parts::{Loading, NotLoaded};
pub use screen::{Dialog, Offer, Screen, Switch};
pub use store::{Readers, Store, Subscription, use_store, use_subscription};
pub use visit::Visit;
