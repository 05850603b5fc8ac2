//! What pupils have handed in.

mod collecting;
mod csv;
mod exporting;
mod findings;
mod gradebook;
mod inspection;
mod marks;
mod opening;
mod page;
mod rows;
mod scanning;
mod summary;
mod table;

pub use collecting::collect;
pub use inspection::pair_name;
pub use marks::{marks_dialog, thresholds_dialog};
pub use opening::{open, open_link};
