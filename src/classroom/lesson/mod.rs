//! A lesson, the versions of its tasks that went out, and what goes into a link.

mod editions;
mod form;
mod handout;
mod linked;
mod plan;
mod ready;
mod task;

pub use form::{Form, FormError};
pub use handout::{Cover, Handout};
pub use plan::{Lesson, MOST_TASKS};
pub use ready::Ready;
pub use task::{NewTask, Source, Task};
