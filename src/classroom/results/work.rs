//! One pupil's work on one lesson, as it is kept on their device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::submission::{MOST_ANSWERS, shortened};
use super::{Submission, Tally, TaskWork};
use crate::classroom::lesson::{Handout, Lesson};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub pupil: Id,
    pub name: String,
    /// How often the name has been corrected.
    #[serde(default)]
    pub renames: u32,
    pub lesson: Id,
    pub revision: u32,
    /// When the pupil last sat down to it.
    pub opened_at: u64,
    pub tasks: BTreeMap<u32, TaskWork>,
}

impl Work {
    pub fn new(pupil: Id, name: &str, lesson: Id) -> Self {
        Self {
            pupil,
            name: shortened(name),
            renames: 0,
            lesson,
            revision: 0,
            opened_at: 0,
            tasks: BTreeMap::new(),
        }
    }

    pub fn on(&self, task: u32) -> TaskWork {
        self.tasks.get(&task).cloned().unwrap_or_default()
    }

    pub fn change(&mut self, task: u32, now: u64, change: impl FnOnce(&mut TaskWork)) {
        let before = self.on(task);
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return;
        }
        // Another device's clock may have run ahead.
        after.changed_at = now.max(before.changed_at.saturating_add(1));
        if after.best != before.best {
            after.best_at = after.changed_at;
        }
        self.tasks.insert(task, after);
        self.revision = self.revision.saturating_add(1);
    }

    /// It stays the same pupil, also in the teacher's table.
    pub fn rename(&mut self, name: &str) {
        self.name = shortened(name);
        self.renames = self.renames.saturating_add(1);
    }

    /// For when the pupil has had the key to every task within reach.
    pub fn note_help_everywhere(&mut self, lesson: &Lesson, now: u64) {
        for task in &lesson.tasks {
            self.change(task.id, now, |work| work.helped = true);
        }
    }

    /// The same pupil's work from another tab or device joins this, task by task.
    pub fn merged(&self, other: &Self) -> Self {
        let named = std::cmp::max_by_key(self, other, |work| (work.renames, work.name.clone()));
        let mut tasks = self.tasks.clone();
        for (&id, theirs) in &other.tasks {
            let merged = tasks
                .get(&id)
                .map_or_else(|| theirs.clone(), |own| own.merged(theirs));
            tasks.insert(id, merged);
        }
        Self {
            revision: self.revision.max(other.revision),
            opened_at: self.opened_at.max(other.opened_at),
            tasks,
            ..named.clone()
        }
    }

    pub fn tally(&self, lesson: &Lesson) -> Tally {
        let mut tally = Tally::default();
        for task in &lesson.tasks {
            let is_done = self
                .tasks
                .get(&task.id)
                .is_some_and(|work| work.stars() > 0);
            tally.count(!task.is_extra, is_done);
        }
        tally
    }

    /// Every task of the lesson, and then the done ones that have left it.
    pub fn submission(&self, Handout { title, lesson }: &Handout) -> Submission {
        let present = lesson
            .tasks
            .iter()
            .map(|task| self.on(task.id).answer(lesson, task));
        let removed = self
            .tasks
            .iter()
            .filter(|(id, _)| lesson.task(**id).is_none());
        let answers = present.chain(removed.filter_map(|(_, work)| work.best_answer()));
        Submission {
            name: self.name.clone(),
            renames: Some(self.renames).filter(|&renames| renames > 0),
            pupil: self.pupil,
            lesson: self.lesson,
            title: shortened(title),
            revision: self.revision,
            answers: answers.take(MOST_ANSWERS).collect(),
        }
    }
}
