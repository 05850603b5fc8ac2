//! Drawing a level. It saves itself to the library with every change.

mod canvas;
mod measures;
mod mistakes;
mod open_level;
mod pad;
mod page;
mod pen;
mod task;
mod tracing;
mod verdict;

pub use open_level::OpenLevel;
pub use pad::Pad;
pub use page::{heading, open, open_correction, open_on_wall};
pub use tracing::trace;
