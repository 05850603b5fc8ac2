use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Attempt, Effort, Judgement, Present, TaskKind};
use crate::games::mosaic::Level;
use crate::games::mosaic::program::{Brief, Finding, Program, Task, Trial};

/// The pupil writes a program that wins every deal of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramTask {
    pub level: Level,
    pub brief: Brief,
}

impl ProgramTask {
    pub fn task(&self) -> Task {
        Task::new(self.level.clone(), self.brief.clone())
    }

    /// `None` for a text with a mistake, or with blocks that the task does not offer.
    pub fn program(&self, attempt: &Attempt) -> Option<Program> {
        Program::parse(&attempt.text, &self.brief.tools).ok()
    }
}

impl From<Task> for ProgramTask {
    fn from(task: Task) -> Self {
        Self {
            level: task.level,
            brief: task.brief,
        }
    }
}

impl TaskKind for ProgramTask {
    fn minutes(&self) -> usize {
        2 + self.brief.tools.len()
    }
    fn write_attempt(&self, present: Present) -> String {
        let words = present
            .script
            .iter()
            .flat_map(|script| script.program.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    fn judge(&self, attempt: &Attempt, _: Effort) -> Judgement {
        let Some(program) = self.program(attempt) else {
            return Judgement::NotDone;
        };
        let stars = self.brief.stars(program.blocks() as u32);
        match Trial::new(Rc::new(program), &self.task()).finish() {
            Finding::WinsAll { .. } => Judgement::Done(stars),
            _ => Judgement::NotDone,
        }
    }
}
