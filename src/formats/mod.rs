//! Text as it arrives from outside: files, addresses and links.

pub mod json;
pub mod link;
pub mod query;
pub mod text;
