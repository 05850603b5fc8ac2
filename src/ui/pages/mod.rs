//! A folder or a file for each page.

pub mod classes;
pub mod desk;
mod editing;
pub mod editor;
pub mod guide;
pub mod home;
pub mod incoming;
pub mod item_list;
pub mod lesson;
pub mod library;
pub mod maker;
pub mod mosaic;
pub mod pexeso;
pub mod planner;
mod presenting;
pub mod print;
pub mod programming;
pub mod results;
mod sheets;
mod tasks;
pub mod tournament;
pub mod triangle;
pub mod wall;
