//! Everyone against everyone, Swiss rounds, or a knockout.

mod attendance;
mod event;
mod knockout;
mod league;
mod merging;
mod running;
mod standings;
mod swiss;
mod timing;

pub use event::{
    Contest, Entrant, FEWEST_PLAYERS, Format, MOST_PLAYERS, Match, Round, Score, Tournament,
};
pub use running::EntryError;
pub use standings::Place;
pub use timing::{LESSON_MINUTES, Timing};
