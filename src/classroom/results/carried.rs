use serde::{Deserialize, Serialize};

use super::Work;
use crate::classroom::lesson::Handout;
use crate::engine::Header;
use crate::formats::json::Document;

/// A pupil's work on its way to their other device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    pub work: Work,
    /// `None` when no link could hold the lesson too.
    pub handout: Option<Handout>,
}

impl Document for Carried {
    const HEADER: Header<'static> = Header {
        kind: "carried",
        version: 1,
    };

    fn is_within_limits(&self) -> bool {
        self.handout.as_ref().is_none_or(Handout::is_within_limits)
    }
}

impl Carried {
    /// Of the lesson's earlier versions, it takes only those with a try under way.
    pub fn new(work: Work, mut handout: Handout) -> Self {
        let lesson = &handout.lesson;
        let played = lesson
            .tasks
            .iter()
            .map(|task| work.on(task.id).task_to_play(lesson, task));
        let needed: Vec<_> = played.map(|task| (task.id, task.version)).collect();
        handout
            .lesson
            .earlier
            .retain(|kept| needed.contains(&(kept.task, kept.version)));
        Self {
            work,
            handout: Some(handout),
        }
    }
}
