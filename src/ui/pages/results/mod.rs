//! What pupils have handed in.

mod collecting;
mod csv;
mod exporting;
mod findings;
mod gradebook;
mod inspection;
mod opening;
mod page;
mod rows;
mod table;

pub use collecting::collect;
pub use opening::{open, open_link};
