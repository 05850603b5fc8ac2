//! A tournament on the projector.

mod changing;
mod entry;
mod opening;
mod page;
mod players;
mod playing;
mod rounds;
mod standings;

pub use opening::{open, open_match, open_new};
