//! The print page: the choice of sheets, and their preview.

mod lesson;
mod opening;
mod options;
mod page;
mod pages;

pub use opening::open;
