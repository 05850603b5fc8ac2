//! Making a deck from a list and pictures. It saves itself to the library with every change.

mod bench;
mod card;
mod doubts;
mod gallery;
mod origin;
mod page;
mod pictures;
mod reading;
mod rows;
mod sounds;
mod typing;

pub use bench::{Bench, Origin};
pub use page::open;
pub use pictures::{add_picture, keep_picture};
pub use sounds::{add_sound, keep_sound};
