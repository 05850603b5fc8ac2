//! The user's own items as a list, for the library and for the games' pickers.

mod actions;
mod bin;
mod list;
mod order;
mod row;
mod selection;
mod summary;
mod visible_rows;

pub use actions::{edit_route, play_route};
pub use list::ItemList;
