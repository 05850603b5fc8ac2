//! Decks of pairs: what is on their cards, and the built-in ones.

mod built_in;
mod catalogue;
mod deck;
mod emoji;
mod face;
mod guessing;
mod icon;
mod sums;
mod text_fit;
mod tongue;
mod topics;
mod worksheet;

pub use built_in::{BuiltIn, face_name, named_deck};
pub use catalogue::{Catalogue, Entry, Shelf};
pub use deck::{Deck, MAX_PAIRS, PairFault, side_fault};
pub use emoji::picture_file;
pub use face::{Face, MAX_SIDE_LENGTH, Pair};
pub use guessing::guess_tongue;
pub use icon::Icon;
pub use sums::{LARGEST_NUMBER, Operation, Sums};
pub use text_fit::{FittedText, LINE_HEIGHT, fit_text};
pub use tongue::{Tongue, Voice, Voices};
pub use topics::{Topic, TopicSide};
pub use worksheet::Worksheet;
