//! Text as it arrives from outside: files, addresses and links.

pub mod csv;
pub mod json;
pub mod link;
pub mod names;
pub mod query;
pub mod text;
