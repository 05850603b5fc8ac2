//! What the teacher's pages share: their navigation, their head, and the choice of a class.

mod class_choice;
mod class_paste;
mod keeping;
mod layout;

pub use class_choice::ClassSelect;
pub use class_paste::ClassPaste;
pub use keeping::{advise_before_making, offline_button};
pub use layout::{Section, desk, empty_page, menu, page_head};
