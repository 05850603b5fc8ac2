//! Sheets of A4 for all the games and for lessons, readable after a black-and-white photocopy.

mod cards;
mod grid;
mod mosaic;
mod polygons;
mod sheet;

