//! The Yew page. Imports run from `root` through `pages`, `play` and `components` to `app`.

pub mod app;
pub mod components;
mod listeners;
pub mod pages;
pub mod play;
mod root;
mod router;

pub use root::start;
