//! The browser's services, behind small functions that never throw.

mod blob;
pub mod camera;
pub mod clipboard;
mod connection;
pub mod database;
pub mod files;
pub mod first_database;
mod folders;
pub mod history;
pub mod installing;
pub mod keys;
pub mod lettering;
pub mod links;
pub mod page;
pub mod picture_library;
pub mod pictures;
pub mod presses;
pub mod reader;
pub mod recording;
pub mod remote;
pub mod share_sheet;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod tabs;
pub mod worker;
