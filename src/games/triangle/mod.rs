//! Trojuholník: two players colour lines until one closes a triangle.

mod analysis;
mod controller;
mod edge;
mod lookahead;
mod node;
mod opponent;
mod player;
mod posing;
mod puzzle;
mod request;
mod rules;
mod setup;
mod slips;
mod solver;
mod table;
mod thinking;
mod vertex;

pub use analysis::{Finding, LineValues, MistakeSearch};
pub use controller::{Colouring, Input, Options};
pub use edge::Edge;
pub use opponent::{Choice, Thought};
pub use player::{Ending, Player};
pub use posing::{NoPuzzle, Posing, pose, pose_several};
pub use puzzle::{Puzzle, PuzzleState};
pub use request::{PARAMETERS, Position};
pub use rules::{Illegal, Triangle};
pub use setup::{Closer, Computer, Setup, Strength};
pub use slips::Slip;
pub use solver::{EXACT_UP_TO, Solver, Value};
pub use thinking::Thinking;
pub use vertex::{MAX_VERTICES, MIN_VERTICES, NoSuchVertex, Vertex};
