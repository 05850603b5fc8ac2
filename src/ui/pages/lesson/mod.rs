//! A lesson as a pupil does it.

mod handing_in;
mod opening;
mod page;
mod picture;
mod player;
mod seat;
mod seating;

pub use opening::{open, open_link, open_task, receive};
pub use picture::TaskPicture;
pub use player::TaskPlayer;
