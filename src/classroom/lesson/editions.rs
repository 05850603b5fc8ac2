//! How a lesson changes after it has gone out. The newest edition holds, and no version of a task
//! that a pupil may have is ever dropped.

use std::collections::BTreeMap;

use super::plan::EarlierVersion;
use super::{Lesson, Task};

impl Lesson {
    /// What a pupil gets: the present tasks, and nothing of the teacher's library.
    pub fn for_pupils(&self) -> Self {
        let sent = |task: &Task| Task {
            is_unsent: false,
            source: None,
            ..task.clone()
        };
        Self {
            edition: self.edition,
            shows_names: self.shows_names,
            names: self.names.clone(),
            form: self.form.clone(),
            tasks: self.tasks.iter().map(sent).collect(),
            ..self.copy(self.key)
        }
    }

    /// Whether a pupil could not tell the two apart.
    pub fn is_same_plan(&self, other: &Self) -> bool {
        let plan = |lesson: &Self| Self {
            edition: 0,
            ..lesson.for_pupils()
        };
        plan(self) == plan(other)
    }

    /// `seconds` is the time now.
    pub fn begin_edition(&mut self, seconds: u64) {
        self.edition = seconds.max(self.edition.saturating_add(1));
    }

    /// From now on, every present version is kept.
    pub fn mark_as_sent(&mut self) {
        self.tasks
            .iter_mut()
            .for_each(|task| task.is_unsent = false);
    }

    /// Adds the versions that went out in another edition of this lesson.
    pub fn keep_versions_of(&mut self, other: &Self) {
        let sent = other.tasks.iter().filter(|task| !task.is_unsent);
        let sent = sent.map(|task| EarlierVersion {
            task: task.id,
            version: task.version,
            activity: task.activity.clone(),
        });
        let all = sent
            .chain(other.earlier.iter().cloned())
            .chain(self.earlier.drain(..));
        let mut versions: BTreeMap<_, _> =
            all.map(|kept| ((kept.task, kept.version), kept)).collect();
        for task in &mut self.tasks {
            if versions.remove(&(task.id, task.version)).is_some() {
                task.is_unsent = false;
            }
        }
        self.earlier = versions.into_values().collect();
    }
}
