//! The views of each kind of task, a file for each. `classroom/tasks/` has their data and marking.

mod deck;
mod drawing;
mod mosaic;
mod player;
mod program;
mod triangle;
mod views;

pub use player::TaskPlayer;
pub use views::{TaskPaper, TaskViews, kind_name, show_task, task_page, task_picture};
