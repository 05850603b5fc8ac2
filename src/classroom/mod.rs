//! Lessons, their tasks and results, class lists and tournaments.

mod lesson;
mod results;
mod roster;
mod saved_game;
pub mod tasks;
pub mod tournament;

pub use lesson::{Cover, Handout, Lesson, MOST_TASKS, NewTask, Ready, Source, Task};
pub use results::{
    Answer, BadLink, Carried, Column, Gradebook, MOST_MAILBOX_MEGABYTES, Mark, Marker,
    RESULTS_PATH, Row, RowEdit, Standing, Submission, Tally, TaskWork, Work, has_result_links,
    read_mailbox,
};
pub use roster::{LONGEST_NAME, missing, read_roster, teams};
pub use saved_game::{SavedGame, Stage};
pub use tasks::{Activity, Attempt, Unfit};
