//! Decks of pairs: what is on their cards, and the built-in ones.

mod built_in;
mod card_language;
mod catalogue;
mod deck;
mod emoji;
mod face;
mod guessing;
mod icon;
mod portions;
mod question;
mod sums;
mod text_fit;
mod timbre;
mod topics;
mod worksheet;

pub use built_in::{BuiltIn, face_name, named_deck};
pub use card_language::{CardLanguage, Voice, Voices};
pub use catalogue::{Catalogue, Category, Entry};
pub use deck::{Deck, MAX_PAIRS, PairFault, side_fault};
pub use emoji::picture_file;
pub use face::{Face, MAX_SIDE_LENGTH, Pair};
pub use guessing::guess_language;
pub use icon::Icon;
pub use sums::{LARGEST_NUMBER, Operation, Sums};
pub use text_fit::{FittedText, LINE_HEIGHT, fit_text};
pub use timbre::Timbre;
pub use topics::{Topic, TopicSide};
pub use worksheet::{Worksheet, needs_colour};
