//! Trojuholník: two players colour lines until one closes a triangle.

mod analysis;
mod edge;
mod lookahead;
mod node;
mod opponent;
mod request;
mod rules;
mod setup;
mod solver;
mod table;

pub use analysis::{Finding, LineValues, Postmortem};
pub use edge::Edge;
pub use opponent::{Choice, Thought};
pub use request::{PARAMETERS, Position};
pub use rules::{Illegal, Outcome, Triangle};
pub use setup::{Closer, Computer, MAX_VERTICES, MIN_VERTICES, Player, Setup, Strength};
pub use solver::{EXACT_UP_TO, Solver, Value};
