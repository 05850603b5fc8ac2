//! Mozaika by program.

mod bench;
mod blocks;
mod dragging;
mod opening;
mod page;
mod report;
mod rows;
mod stage;
mod tasks;
mod workbench;

pub use opening::find_task;
pub use page::Programming;
pub use workbench::{News, Sitting, Workbench};
