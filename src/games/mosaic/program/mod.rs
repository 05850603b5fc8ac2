//! Mozaika by program: the language, its interpreter, tasks and the course.

mod line;
mod listing;
mod parser;
mod words;

pub use line::{Line, MOST_REPEATS, Test, Tool};
pub use listing::{DEEPEST, MOST_BLOCKS, Program, Refusal};
pub use parser::{Fault, MOST_TEXT_BYTES, ProgramError};
pub use words::Word;
