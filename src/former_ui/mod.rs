//! The Yew components. A page is a struct component that owns its timers, so leaving it or starting
//! a new game cancels them; its `view.rs` only draws.

mod app;
mod dialog;
mod fields;
mod frame;
mod game_page;
mod home;
mod icons;
mod language;
mod mosaic;
mod own_files;
mod pexeso;
mod route;
mod settings;
mod share;
mod shell;
mod triangle;
mod widgets;

pub use app::App;
