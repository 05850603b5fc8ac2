//! A lesson as a pupil does it.

mod carrying;
mod for_teachers;
mod handing_in;
mod link;
mod opening;
mod page;
mod pupil;
mod question;
mod seat;
mod seating;

pub use handing_in::hand_in_everyone;
pub use link::open_link;
pub use opening::open;
