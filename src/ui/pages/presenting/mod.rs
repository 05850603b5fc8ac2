//! The panel that runs a class at the projector. It is the same for all three games.

mod call;
mod countdown;
mod panel;
mod playing_class;
mod podium;
mod scores;
mod teams_dialog;

pub use panel::{Presentation, calling, presenter};

pub use scores::ScoreRow;
