//! Pexeso: turn two cards and look for pairs, or learn, match and write the same deck.

mod controller;
mod matching;
mod odds;
mod opponent;
mod place;
mod request;
mod rules;
mod setup;
mod spelling;
mod table;
mod view;
mod writing;

pub use controller::Input::Press;
pub use controller::{Input, Options, Turning, best_key, learnt_key};
pub use matching::{Attempt, Matching};
pub use odds::{expected_lead, solo_average, stars};
pub use opponent::choose_card;
pub use place::Place;
pub use request::{PARAMETERS, Request};
pub use rules::{Event, Illegal, Move, Pexeso, Practice};
pub use setup::{Portion, Setup};
pub use spelling::{Verdict, check};
pub use table::{
    MAX_CARDS, MAX_NAME_LENGTH, MAX_PLAYERS, MIN_CARDS, Mode, NameError, Player, SOLO_BOARDS, Seat,
    Table, check_names,
};
pub use view::{Card, SeenCard, View};
pub use writing::{Answer, Writing};
