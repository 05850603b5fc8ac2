//! Mozaika by program.

mod blocks;
mod dragging;
mod finding;
mod host;
mod map;
mod open_task;
mod opening;
mod page;
mod report;
mod rows;
mod stage;
mod tasks;
mod view;

pub use finding::find_task;
pub use host::{ProgramEvent, ProgramHost, ProgramStart};
pub use map::course_map;
pub use opening::{open, open_link};
pub use page::heading;
