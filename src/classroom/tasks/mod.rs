//! The kinds of task. Each file holds one kind's data and its marking.

mod activity;
mod deck;
mod drawing;
mod kind;
mod mosaic;
mod program;
mod triangle;

pub use activity::{Activity, Unfit};
pub use deck::DeckTask;
pub use drawing::DrawingTask;
pub use kind::{Attempt, Effort, Judgement, Present, TaskKind};
pub use mosaic::MosaicTask;
pub use program::ProgramTask;
pub use triangle::TriangleTask;
