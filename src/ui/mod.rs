//! The Yew page. Imports run from `root` through `pages`, `play` and `components` to `app`.

pub mod app;
pub mod components;
pub mod pages;
pub mod play;
