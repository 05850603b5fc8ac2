//! Decks of pairs: what is on their cards, and the built-in ones.

mod built_in;
mod deck;
mod face;
mod icon;
mod text_fit;

pub use built_in::{BuiltIn, face_name};
pub use deck::{Deck, MAX_PAIRS, PairFault, side_fault};
pub use face::{Face, MAX_SIDE_LENGTH, Pair};
pub use icon::Icon;
pub use text_fit::{FittedText, LINE_HEIGHT, fit_text};
