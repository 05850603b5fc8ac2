mod board;
mod page;
mod settings;
mod thinking;
mod view;
mod why;

pub use page::Page;
pub use why::{art, why};
