//! Lessons, their tasks and results, class lists and tournaments.

mod lesson;
mod results;
mod classes;
mod saved_game;
pub mod tasks;
pub mod tournament;

pub use lesson::{Cover, Form, FormError, Handout, Lesson, MOST_TASKS, NewTask, Ready, Source, Task};
pub use results::{
    Answer, BadLink, Bundle, Grading, PupilSummary, Summary, Carried, Column, Gradebook, MOST_MAILBOX_MEGABYTES, Mark, Marker,
    RESULTS_PATH, Row, RowEdit, Standing, Submission, Tally, TaskWork, Work, has_result_links,
    read_mailbox,
};
pub use classes::{Class, ListedPupil, Thresholds, seat_id};
pub use crate::import::LONGEST_NAME;
pub use saved_game::{SavedGame, Stage};
pub use tasks::{Activity, Attempt, Unfit};
