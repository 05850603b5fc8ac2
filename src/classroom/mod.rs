//! Lessons, their results, class lists and tournaments.

mod activity;
mod gradebook;
mod lesson;
mod mailbox;
mod marking;
mod ready;
mod roster;
mod submission;
pub mod tournament;
mod work;

pub use activity::{Activity, Unfit};
pub use gradebook::{Column, Gradebook, Marker, Row};
pub use lesson::{Handout, Lesson, MOST_TASKS, Task};
pub use mailbox::{BadLink, MOST_MAILBOX_MEGABYTES, RESULTS_PATH, has_result_links, read_mailbox};
pub use marking::{Mark, Replay, Standing};
pub use ready::Ready;
pub use roster::{LONGEST_NAME, missing, read_roster, teams};
pub use submission::{Answer, Attempt, Submission};
pub use work::{SavedGame, TaskWork, Work};
