//! A class: its pupils, how their results are recognised, and how they are graded.

mod class;
mod placing;
mod short_names;
mod teams;
mod thresholds;

pub use class::{Class, ListedPupil};
pub use placing::seat_id;
pub use teams::{MOST_TEAMS, Team, Teams, Turns};
pub use thresholds::Thresholds;
