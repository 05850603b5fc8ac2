//! Everyone against everyone, Swiss rounds, or a knockout.

mod event;
mod knockout;
mod league;
mod merging;
mod running;
mod standings;
mod swiss;

pub use event::{
    Contest, Entrant, FEWEST_PLAYERS, Format, MOST_PLAYERS, Match, Round, Score, Tournament,
};
pub use running::EntryError;
pub use standings::Place;
