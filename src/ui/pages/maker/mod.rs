//! Making a deck from a list and pictures. It saves itself to the library with every change.

mod actions;
mod card;
mod doubts;
mod gallery;
mod list_field;
mod listening;
mod open_deck;
mod origin;
mod page;
mod pictures;
mod reading;
mod rereading;
mod rows;
mod sheets;
mod sounds;

pub use open_deck::OpenDeck;
pub use origin::{ListFile, Origin};
pub use page::{open, open_correction};
pub use pictures::{add_picture, keep_picture};
pub use sounds::{add_sound, keep_sound};
