//! Reads what earlier releases stored in forms that are no longer written.
//!
//! It is called at the start, by a restore, and when pupils' work is deleted.

mod classwork;
mod file_lines;
mod files;
mod moving_in;
mod records;
mod results;
mod rosters;
mod tab_notes;

pub(super) use classwork::{delete_classwork, move_in_classwork};
pub use files::EarlierFile;
pub use moving_in::FirstDatabase;
pub(super) use moving_in::{move_in_items, move_in_saves};
pub(super) use results::move_in_results;
pub(super) use rosters::move_in_rosters;
pub(super) use tab_notes::{forget_last_edited, move_in_typed_list};

/// The items that a text of a backup's local storage stands for. `None` if it still belongs there.
pub(super) fn items_in_local(text: &str) -> Option<Vec<super::item::Item>> {
    classwork::classwork(text)
        .map(|item| vec![item])
        .or_else(|| rosters::classes(text))
}
