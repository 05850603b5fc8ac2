//! Drawing a level. It saves itself to the library with every change.

mod canvas;
mod easel;
mod page;

pub use page::Editor;
