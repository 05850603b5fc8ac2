//! Sheets of A4 for all the games and for lessons, readable after a black-and-white photocopy.

mod cards;
mod grid;
mod mosaic;
mod options;
mod order;
mod page;
mod pages;
mod polygons;
mod sheet;

pub use page::Print;
