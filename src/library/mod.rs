//! The only code that stores a user's things: settings, saves, items, pictures and backups.

mod bin;
mod catalogue;
mod editing;
mod first_version;
mod intake;
mod item;
mod local;
mod migration;
mod pending;
mod photo;
mod progress;
mod save;
mod saves;
mod search;
mod settings;
mod store;
mod syncing;
mod vault;

pub use catalogue::Library;
pub use editing::{Editing, Saved};
pub use intake::Names;
pub use item::{Content, Item, Kind, Stamp, photo_ids};
pub use local::Local;
pub use photo::Photo;
pub use progress::Progress;
pub use saves::{MOST_SAVES, Saves, Succession};
pub use search::Search;
pub use settings::{BoardView, MISMATCH_TIMES, Settings, public_address};
pub use store::{Device, Store};
pub use vault::{Binary, Refused, Vault, Write};
