//! Text as it arrives from outside: files, delimited rows, markup, addresses and links.

pub mod delimited;
pub mod link;
pub mod markup;
pub mod query;
pub mod text;
