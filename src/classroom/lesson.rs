use serde::{Deserialize, Serialize};

use super::{Activity, Unfit};
use crate::engine::{Header, Id, hash};
use crate::formats::json::{self, Document};

pub const MOST_TASKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// Follows from the activity, so that results still find their task after the lesson is
    /// rearranged.
    pub id: u32,
    pub title: String,
    /// For fast pupils.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_extra: bool,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What its results name it by, in whichever library it lies.
    pub key: Id,
    pub instruction: String,
    pub allows_help: bool,
    pub tasks: Vec<Task>,
}

/// A lesson as a pupil gets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handout {
    pub title: String,
    pub lesson: Lesson,
}

impl Document for Handout {
    const HEADER: Header<'static> = Header {
        kind: "handout",
        version: 1,
    };

    fn is_within_limits(&self) -> bool {
        self.lesson.tasks.len() <= MOST_TASKS
    }
}

impl Lesson {
    pub fn new(key: Id) -> Self {
        Self {
            key,
            instruction: String::new(),
            allows_help: true,
            tasks: Vec::new(),
        }
    }

    pub fn task(&self, id: u32) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// # Errors
    /// When the lesson is full.
    pub fn add(&mut self, title: &str, activity: Activity) -> Result<(), Unfit> {
        let task = Task {
            id: self.free_id(&activity),
            title: title.into(),
            is_extra: false,
            activity,
        };
        (self.tasks.len() < MOST_TASKS)
            .then(|| self.tasks.push(task))
            .ok_or(Unfit::TooManyTasks)
    }

    /// It becomes another task, because earlier answers would not replay on it.
    pub fn set_activity(&mut self, id: u32, activity: Activity) {
        let new_id = self.free_id(&activity);
        if let Some(task) = self
            .tasks
            .iter_mut()
            .find(|task| task.id == id && task.activity != activity)
        {
            task.id = new_id;
            task.activity = activity;
        }
    }

    pub fn shift(&mut self, id: u32, by: isize) {
        let from = self.tasks.iter().position(|task| task.id == id);
        if let Some((from, to)) = from.and_then(|from| {
            Some((
                from,
                from.checked_add_signed(by)
                    .filter(|&to| to < self.tasks.len())?,
            ))
        }) {
            self.tasks.swap(from, to);
        }
    }

    fn free_id(&self, activity: &Activity) -> u32 {
        let first = (hash(json::write(Handout::HEADER, activity)) >> 40) as u32;
        (first..)
            .find(|&id| self.task(id).is_none())
            .unwrap_or(first)
    }
}
