//! The interface in Slovak, Czech and English.
//!
//! Each text stands with its translations. `{count}` is an argument, and `{count|one|few|many}`
//! picks the plural form that suits it. The compiler refuses a text that lacks a translation, or
//! one whose arguments or plural forms are wrong, in whichever file it stands.

#[macro_use]
mod macros;

pub mod classes;
pub mod common;
pub mod editor;
pub mod errors;
mod files;
pub mod guide;
pub mod keeping;
pub mod lesson;
pub mod library;
pub mod maker;
pub mod mending;
mod message;
pub mod mosaic;
pub mod opened;
pub mod paper;
pub mod pexeso;
pub mod pictures;
pub mod placeholders;
pub mod presenting;
pub mod programming;
pub mod puzzle;
pub mod reading;
pub mod results;
pub mod returning;
pub mod speech;
pub mod tournament;
pub mod triangle;

pub use crate::engine::Language;
pub use message::{Message, Text};
