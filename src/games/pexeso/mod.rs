//! Pexeso: turn two cards and look for pairs, or learn and match the same deck face up.

mod controller;
mod matching;
mod odds;
mod opponent;
mod place;
mod request;
mod rules;
mod setup;
mod table;
mod view;

pub use controller::Input::Press;
pub use controller::{Input, Options, Turning, best_key};
pub use matching::{Attempt, Matching};
pub use odds::{expected_lead, solo_average, stars};
pub use opponent::choose_card;
pub use place::Place;
pub use request::{PARAMETERS, Request};
pub use rules::{Event, Illegal, Move, Pexeso, Practice};
pub use setup::Setup;
pub use table::{
    MAX_CARDS, MAX_NAME_LENGTH, MAX_PLAYERS, MIN_CARDS, Mode, NameError, Player, Seat, Table,
    check_names,
};
pub use view::{Card, SeenCard, View};
