//! Sheets of A4 for all the games and for lessons, readable after a black-and-white photocopy.

mod cards;
mod grid;
mod lesson;
mod mosaic;
mod opening;
mod options;
mod page;
mod pages;
mod polygons;
mod sheet;
mod tasks;

pub use opening::open;
