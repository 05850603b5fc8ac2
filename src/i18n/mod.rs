//! The interface in Slovak, Czech and English.
//!
//! Each text stands with its translations, so a missing one fails to compile. `{0}` is the first
//! argument, and `{0|one|few|many}` picks the plural form that suits it.

/// Declares texts, each in the order of [`Language`].
macro_rules! texts {
    ($($name:ident: $sk:literal, $cs:literal, $en:literal;)+) => {
        $(pub const $name: $crate::i18n::Text = text!($sk, $cs, $en);)+
    };
}

/// One string for all languages is smaller than three, and the similar ones compress together.
macro_rules! text {
    ($sk:literal, $cs:literal, $en:literal) => {
        $crate::i18n::Text(concat!($sk, "\0", $cs, "\0", $en))
    };
}

pub mod common;
pub mod decks;
pub mod errors;
mod language;
mod message;
pub mod mosaic;
pub mod pexeso;
pub mod triangle;

pub use language::Language;
pub use message::{Message, Text};
