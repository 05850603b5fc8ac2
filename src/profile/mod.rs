//! What a user keeps beside the games: settings, best results, and the backup of it all.

mod backup;
mod deck_file;
pub mod draft;
mod library;
mod saver;
mod session;
mod shared_file;
mod sketch;
mod slot;
mod store;
mod stored;

pub use crate::library::Progress;
pub use crate::library::{BoardView, MISMATCH_TIMES, Settings, public_address};
pub use backup::Backup;
pub use deck_file::{DeckFile, Photo};
pub use library::{KeptLevel, Library};
pub use session::Session;
pub use shared_file::{OwnFile, OwnFileError, SharedGame};
pub use sketch::{Draft, Sketch};
pub use store::{MemoryStore, Store, unused_name};
