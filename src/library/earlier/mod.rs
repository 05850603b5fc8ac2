//! Reads what earlier releases stored in forms that are no longer written.
//!
//! Only `opening.rs` and `own_file.rs` call into this folder.

mod file_lines;
mod files;
mod moving_in;
mod records;
mod tab_notes;

pub use files::EarlierFile;
pub use moving_in::FirstDatabase;
pub(super) use moving_in::{move_in_items, move_in_saves};
pub(super) use tab_notes::{forget_last_edited, move_in_seat, move_in_typed_list};
