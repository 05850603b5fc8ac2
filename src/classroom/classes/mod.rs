//! A class: its pupils, how their results are recognised, and how they are graded.

mod class;
mod placing;
mod short_names;
mod thresholds;

pub use class::{Class, ListedPupil};
pub use placing::seat_id;
pub use thresholds::Thresholds;
