//! Lessons, their results, class lists and tournaments.

mod activity;
mod lesson;
mod marking;
mod ready;
mod submission;
mod work;

pub use activity::{Activity, Unfit};
pub use lesson::{Handout, Lesson, MOST_TASKS, Task};
pub use marking::{Mark, Replay, Standing};
pub use ready::Ready;
pub use submission::{Answer, Attempt, Submission};
pub use work::{SavedGame, TaskWork, Work};
