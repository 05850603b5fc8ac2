//! The user's own items as a list, for the library and for the games' pickers.

mod actions;
mod bin;
mod list;
mod order;
mod row;
mod sight;

pub use list::Shelf;
pub use order::Order;
