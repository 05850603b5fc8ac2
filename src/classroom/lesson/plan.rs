use serde::{Deserialize, Serialize};

use super::{NewTask, Task};
use crate::classroom::classes::ListedPupil;
use crate::classroom::tasks::{Activity, Unfit};
use crate::engine::Id;

pub const MOST_TASKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What its links and results name it by.
    pub key: Id,
    /// Grows with every change. It is the time in seconds, unless that would make it fall.
    #[serde(default)]
    pub edition: u64,
    pub instruction: String,
    pub allows_help: bool,
    pub tasks: Vec<Task>,
    /// The versions that went out and have been corrected or removed since, in their order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierVersion>,
    /// The key of the colleague's lesson that this one began as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copied_from: Option<Id>,
    /// Whether its link holds the class's names, for the pupils to tap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_names: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<ListedPupil>,
    /// The teacher's pre-filled link of a form, as she pasted it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierVersion {
    pub task: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    pub activity: Activity,
}

impl Lesson {
    pub fn new(key: Id) -> Self {
        Self {
            key,
            edition: 0,
            instruction: String::new(),
            allows_help: true,
            tasks: Vec::new(),
            earlier: Vec::new(),
            copied_from: None,
            shows_names: false,
            names: Vec::new(),
            form: None,
        }
    }

    pub fn task(&self, id: u32) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    pub fn change_task(&mut self, id: u32, change: impl FnOnce(&mut Task)) {
        if let Some(task) = self.tasks.iter_mut().find(|task| task.id == id) {
            change(task);
        }
    }

    /// For the tasks that everyone is to do.
    pub fn minutes(&self) -> usize {
        let required = self.tasks.iter().filter(|task| !task.is_extra);
        required.map(|task| task.activity.minutes()).sum()
    }

    /// Every version that it knows, with its task's id. The present ones come first.
    pub fn versions(&self) -> impl Iterator<Item = (u32, Option<u32>, &Activity)> {
        let present = self
            .tasks
            .iter()
            .map(|task| (task.id, task.version, &task.activity));
        present.chain(
            self.earlier
                .iter()
                .map(|kept| (kept.task, kept.version, &kept.activity)),
        )
    }

    pub fn activity(&self, task: u32, version: Option<u32>) -> Option<&Activity> {
        let mut versions = self.versions();
        versions
            .find(|known| (known.0, known.1) == (task, version))
            .map(|known| known.2)
    }

    /// A task that was removed by a slip and is added again finds its marks.
    ///
    /// # Errors
    /// When the lesson is full.
    pub fn add(&mut self, task: NewTask) -> Result<(), Unfit> {
        if self.tasks.len() >= MOST_TASKS {
            return Err(Unfit::TooManyTasks);
        }
        self.tasks
            .push(Task::new(self.free_id(task.activity.short_hash()), task));
        Ok(())
    }

    /// Puts a new task, which nobody has done, in an old one's place. `chance` is a random number.
    pub fn replace(&mut self, id: u32, task: NewTask, chance: u32) {
        let new_id = self.free_id(chance >> 8);
        self.change_task(id, |old| {
            *old = Task {
                is_extra: old.is_extra,
                ..Task::new(new_id, task)
            }
        });
    }

    pub fn shift(&mut self, id: u32, by: isize) {
        let Some(from) = self.tasks.iter().position(|task| task.id == id) else {
            return;
        };
        if let Some(to) = from
            .checked_add_signed(by)
            .filter(|&to| to < self.tasks.len())
        {
            let task = self.tasks.remove(from);
            self.tasks.insert(to, task);
        }
    }

    /// The same tasks as another lesson, which collects results of its own.
    pub fn copy(&self, key: Id) -> Self {
        let tasks = self.tasks.iter().map(|task| Task {
            is_unsent: true,
            ..task.clone()
        });
        Self {
            instruction: self.instruction.clone(),
            allows_help: self.allows_help,
            tasks: tasks.collect(),
            ..Self::new(key)
        }
    }

    fn free_id(&self, first: u32) -> u32 {
        (first..)
            .find(|&id| self.task(id).is_none())
            .unwrap_or(first)
    }
}
