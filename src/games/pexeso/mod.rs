//! Pexeso: turn two cards and look for pairs.

mod deck;
mod deck_file;
mod draft;
mod face;
mod icon;
mod list;
mod list_layout;
mod odds;
mod opponent;
mod place;
mod request;
mod rules;
mod setup;
mod text_fit;
mod view;

pub use deck::{BuiltIn, Deck, MAX_PAIRS, PairFault};
pub use deck_file::{DeckFile, Photo};
pub use draft::Draft;
pub use face::{Face, MAX_SIDE_LENGTH, Pair};
pub use icon::Icon;
pub use list::{List, ListError, MAX_LIST_MEGABYTES, Reason, Remark};
pub use list_layout::Choices;
pub use odds::{expected_lead, solo_average};
pub use opponent::choose_card;
pub use place::Place;
pub use request::{PARAMETERS, Request};
pub use rules::{Event, Illegal, Move, Pexeso};
pub use setup::{
    MAX_CARDS, MAX_NAME_LENGTH, MAX_PLAYERS, MIN_CARDS, NameError, Player, Seat, Setup, Table,
    check_names,
};
pub use text_fit::{FittedLine, FittedText, LINE_HEIGHT, fit_text};
pub use view::{Card, Sighting, View};
