//! Drawing a level. It saves itself to the library with every change.

mod canvas;
mod easel;
mod page;
mod pen;
mod task;
mod tracing;

pub use page::Editor;
pub use tracing::trace;
