//! Mozaika: steer coloured pieces from the start onto their targets.

mod board;
mod campaign;
mod cell;
mod controller;
mod deal;
mod help;
mod level;
mod level_file;
mod peeling;
mod place;
mod request;
mod route;
mod rules;
mod solution;
mod solver;
mod walk;

pub use board::{Board, MAX_SIDE};
pub use campaign::{BundledLevel, DEFAULT_LEVEL, bundled, campaign};
pub use cell::{Cell, Colour};
pub use controller::{Happened, Input, Steering, best_key};
pub use deal::Deal;
pub use help::{Help, Hint};
pub use level::{CellSize, Layout, Level, LevelError, MAX_CELL_SIDE};
pub use level_file::MAX_MEGABYTES;
pub use place::Place;
pub use request::{PARAMETERS, Request};
pub use route::{Goal, Route};
pub use rules::{Illegal, Journey, Mosaic, Setup, Source};
pub use solution::Solution;
pub use solver::{Solver, Verdict};
pub use walk::{Step, Walk};
