//! Reads what earlier releases stored in forms that are no longer written.
//!
//! It is called at the start, by a restore, and when pupils' work is deleted.

mod classwork;
mod file_lines;
mod files;
mod moving_in;
mod records;
mod tab_notes;

pub(super) use classwork::{classwork, delete_classwork, move_in_classwork};
pub use files::EarlierFile;
pub use moving_in::FirstDatabase;
pub(super) use moving_in::{move_in_items, move_in_saves};
pub(super) use tab_notes::{forget_last_edited, move_in_typed_list};
