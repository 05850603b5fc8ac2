//! The teacher's classes.

mod class;
mod grid;
mod list;
mod overview;

pub use class::open;
pub use list::ClassListPage;
pub use overview::ClassesPage;
