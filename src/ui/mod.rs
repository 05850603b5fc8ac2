//! The Yew page. Imports run from `root` through `pages`, `play` and `components` to `app`.

mod address;
pub mod app;
pub mod components;
pub mod pages;
pub mod play;
mod root;
mod teacher;

pub use root::start;
