//! Pexeso: turn two cards and look for pairs.

mod controller;
mod odds;
mod opponent;
mod place;
mod request;
mod rules;
mod setup;
mod view;

pub use controller::{Options, Press, Turning, best_key};
pub use odds::{expected_lead, solo_average, stars};
pub use opponent::choose_card;
pub use place::Place;
pub use request::{PARAMETERS, Request};
pub use rules::{Event, Illegal, Move, Pexeso};
pub use setup::{
    MAX_CARDS, MAX_NAME_LENGTH, MAX_PLAYERS, MIN_CARDS, NameError, Player, Seat, Setup, Table,
    check_names,
};
pub use view::{Card, Sighting, View};
