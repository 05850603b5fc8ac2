//! A tournament on the projector.

mod changing;
mod cross_table;
mod entry;
mod names;
mod opening;
mod page;
mod players;
mod playing;
mod rounds;
mod score_select;
mod standings;

pub use opening::{open, open_match, open_new};
