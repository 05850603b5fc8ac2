//! Files that are opened or dropped on any page. Each goes where its content belongs.

mod find;
mod levels;
mod lists;
mod opening;
mod reading;
mod report;

pub use opening::open_files;
