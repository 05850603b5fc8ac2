//! The only code that stores a user's things: settings, saves, items, pictures and backups.

mod local;
mod progress;
mod save;
mod saves;
mod settings;
mod store;

pub use local::Local;
pub use progress::Progress;
pub use saves::{MOST_SAVES, Saves, Succession};
pub use settings::{BoardView, MISMATCH_TIMES, Settings, public_address};
pub use store::{Device, Store};
