//! What the level editor, the deck maker and the planner share: opening an item, undo and saving.

mod controls;
mod correction;
mod editable;
mod open_item;
mod recent;
mod typing;

pub use controls::{carry_on, name_field, undo_redo, use_open_item};
pub use correction::{Correction, lessons_behind};
pub use editable::Editable;
pub use open_item::OpenItem;
