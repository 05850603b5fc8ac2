//! Mozaika by program: the language, its interpreter, tasks and the course.

mod course;
mod deals;
mod editor;
mod hints;
mod line;
mod listing;
mod order;
mod parser;
mod playback;
mod run;
mod session;
mod task;
mod task_file;
mod trial;
mod words;

pub use course::{Chapter, CourseTask, course};
pub use deals::MOST_DEALS;
pub use editor::{Edit, ProgramEditor, Script};
pub use hints::SolutionHint;
pub use line::{Line, MOST_REPEATS, Test, Tool};
pub use listing::{DEEPEST, MOST_BLOCKS, Program, Refusal};
pub use order::{BEGINNERS_TARGETS, adapted_order, for_beginners};
pub use parser::{Fault, MOST_TEXT_BYTES, ProgramError};
pub use playback::{Playback, Speed};
pub use run::{Ending, Motion, Run};
pub use session::{Input, ProgramSession};
pub use task::{Brief, Task};
pub use task_file::TaskFile;
pub use trial::{Finding, Trial};
pub use words::Word;
