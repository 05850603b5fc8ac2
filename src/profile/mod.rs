//! What a user keeps beside the games: settings, best results, and the backup of it all.

mod backup;
mod progress;
mod settings;
mod shared_file;

pub use backup::Backup;
pub use progress::Progress;
pub use settings::{BoardView, MISMATCH_TIMES, Settings, public_address};
pub use shared_file::{OwnFile, OwnFileError, SharedGame};
