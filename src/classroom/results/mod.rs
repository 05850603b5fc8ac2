//! A pupil's work, what is handed in, and the teacher's table.
//!
//! Every merge here gives the same answer in any order, and any number of times.

mod carried;
mod findings;
mod gradebook;
mod mailbox;
mod marking;
mod rows;
mod submission;
mod summary;
mod tally;
mod task_work;
mod work;

pub use carried::Carried;
pub use gradebook::{Column, Gradebook, Row};
pub use mailbox::{BadLink, MOST_MAILBOX_MEGABYTES, RESULTS_PATH, has_result_links, read_mailbox};
pub use marking::{Mark, Marker, Standing};
pub use rows::RowEdit;
pub use submission::{Answer, Bundle, Submission};
pub use summary::{Grading, PupilSummary, Summary};
pub use tally::Tally;
pub use task_work::TaskWork;
pub use work::Work;
