//! Lessons, their tasks and results, class lists and tournaments.

pub mod calls;
mod classes;
mod lesson;
mod results;
mod saved_game;
pub mod tasks;
pub mod tournament;

pub use crate::import::LONGEST_NAME;
pub use classes::{Class, ListedPupil, MOST_TEAMS, Team, Teams, Thresholds, Turns, seat_id};
pub use lesson::{
    Cover, Form, FormError, Handout, Lesson, MOST_TASKS, NewTask, Ready, Source, Task,
};
pub use results::{
    Answer, BadLink, Bundle, Carried, Column, Gradebook, Grading, MOST_MAILBOX_MEGABYTES, Mark,
    Marker, PupilSummary, RESULTS_PATH, Row, RowEdit, Standing, Submission, Summary, Tally,
    TaskWork, Work, has_result_links, read_mailbox,
};
pub use saved_game::{SavedGame, Stage};
pub use tasks::{Activity, Attempt, Unfit};
