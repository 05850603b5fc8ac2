//! The browser's services, behind small functions that never throw.

pub mod database;
pub mod files;
pub mod keys;
pub mod links;
pub mod page;
pub mod pictures;
pub mod sound;
pub mod storage;
