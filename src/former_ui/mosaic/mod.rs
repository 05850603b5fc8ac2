mod board;
mod editor;
mod editor_view;
mod help;
mod opening;
mod page;
mod picker;
mod starting;
mod steering;
mod view;

pub use board::art;
pub use editor::Editor;
pub use page::Page;
