//! Mozaika by program.

mod bench;
mod blocks;
mod dragging;
mod finding;
mod open_task;
mod opening;
mod page;
mod report;
mod rows;
mod stage;
mod tasks;
mod workbench;

pub use finding::find_task;
pub use opening::{open, open_link};
pub use page::heading;
pub use workbench::{News, Sitting, Workbench};
