//! Sheets of A4 for all the games, readable after a black-and-white photocopy.

mod cards;
mod grid;
mod mosaic;
mod polygons;
mod programs;
mod sheet;
mod writing;

pub use cards::{CardSize, MOST_WORKSHEETS, cards, joining};
pub use mosaic::{blank_grid, level};
pub use polygons::{BOARDS_A_PAGE, boards, puzzles};
pub use programs::{PaperTask, tasks};
pub use sheet::{Printing, Sheets, heading, worksheet};
pub use writing::writing_test;
