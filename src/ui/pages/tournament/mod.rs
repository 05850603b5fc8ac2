//! A tournament on the projector, and teams from the same class list.

mod entry;
mod game;
mod held;
mod page;
mod players;
mod rounds;
mod standings;
mod teams;

pub use game::MatchPage;
pub use page::TournamentPage;
