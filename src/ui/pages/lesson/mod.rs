//! A lesson as a pupil does it.

mod emblem;
mod page;
mod player;
mod seating;
mod task;

pub use emblem::Emblem;
pub use page::LessonPage;
pub use player::{Back, TaskPlayer};
pub use task::TaskPage;
