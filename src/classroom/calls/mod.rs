//! Moves that a child calls out and the teacher types, and each game's turns as the teams count them.

pub mod mosaic;
pub mod pexeso;
mod reading;
pub mod triangle;

pub use reading::{BadCall, cell_name, row_name, typed_sign};
