use super::{Attempt, Effort, Judgement, Present, TaskKind};
use crate::games::mosaic::{Layout, Level};

/// The pupil draws a level that can be won.
pub struct DrawingTask;

impl DrawingTask {
    /// `None` for a drawing that cannot be played.
    pub fn level(&self, attempt: &Attempt) -> Option<Level> {
        Level::parse(&attempt.text).ok()
    }
}

impl TaskKind for DrawingTask {
    fn minutes(&self) -> usize {
        10
    }
    fn write_attempt(&self, present: Present) -> String {
        present.drawing.map(Layout::to_file).unwrap_or_default()
    }

    fn judge(&self, attempt: &Attempt, _: Effort) -> Judgement {
        match self.level(attempt) {
            Some(level) if level.faults().is_empty() => Judgement::Done(3),
            _ => Judgement::NotDone,
        }
    }
}
