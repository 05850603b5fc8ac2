//! A lesson as a pupil does it.

mod emblem;
mod handing_in;
mod opening;
mod page;
mod player;
mod seat;
mod seating;

pub use emblem::Emblem;
pub use opening::{open, open_link, open_task, receive};
pub use player::TaskPlayer;
