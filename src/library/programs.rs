//! The program that has been written for each task.

use serde::{Deserialize, Serialize};

use super::Local;
use crate::engine::{Header, Id};
use crate::formats::json::Document;
use crate::games::mosaic::program::Script;

pub(super) const PREFIX: &str = "trojhra.program.";
const MOST_EARLIER: usize = 20;

/// Where a task is found again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskName {
    /// In `levels/tasks/` or `levels/`.
    File(String),
    Item(Id),
}

impl TaskName {
    fn key(&self) -> String {
        match self {
            Self::File(name) => format!("{PREFIX}{}", Id::of(name)),
            Self::Item(id) => format!("{PREFIX}{id}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedProgram {
    pub task: TaskName,
    /// `None` until the task's own starting program is changed.
    pub script: Option<Script>,
    /// Those that a link, a backup, another tab or starting over has pushed aside, the latest
    /// first.
    pub earlier: Vec<Script>,
    opened_at: u64,
}

impl Document for SavedProgram {
    const HEADER: Header<'static> = Header {
        kind: "program",
        version: 1,
    };
}

impl SavedProgram {
    fn set_aside(&mut self, script: Option<Script>) {
        self.earlier
            .retain(|known| Some(known) != script.as_ref() && Some(known) != self.script.as_ref());
        self.earlier.splice(
            0..0,
            script.filter(|script| {
                Some(script) != self.script.as_ref() && *script != Script::default()
            }),
        );
        self.earlier.truncate(MOST_EARLIER);
    }
}

impl Local {
    pub fn program(&self, task: &TaskName) -> SavedProgram {
        self.document(&task.key()).unwrap_or(SavedProgram {
            task: task.clone(),
            script: None,
            earlier: Vec::new(),
            opened_at: 0,
        })
    }

    /// The task that was opened last in any tab.
    pub fn last_task(&self) -> Option<TaskName> {
        let keys = self
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(PREFIX));
        let programs = keys.filter_map(|key| self.document::<SavedProgram>(&key));
        programs
            .max_by_key(|saved| saved.opened_at)
            .map(|saved| saved.task)
    }

    pub fn open_program(&self, task: &TaskName) -> SavedProgram {
        let saved = SavedProgram {
            opened_at: self.next_time(),
            ..self.program(task)
        };
        self.set_document(&task.key(), &saved);
        saved
    }

    /// The stored program is kept among the earlier ones, unless it is the one that `script` grew
    /// from.
    pub fn save_program(&self, task: &TaskName, script: Script, grew_from: Option<&Script>) {
        let mut saved = self.program(task);
        let before = saved.script.replace(script);
        saved.set_aside(before.filter(|before| Some(before) != grew_from));
        self.set_document(&task.key(), &saved);
    }

    pub(super) fn merge_program(&self, other: SavedProgram) {
        let mut saved = self.program(&other.task);
        saved.script = saved.script.or(other.script.clone());
        saved.opened_at = saved.opened_at.max(other.opened_at);
        other
            .earlier
            .into_iter()
            .rev()
            .chain(other.script)
            .for_each(|script| saved.set_aside(Some(script)));
        self.set_document(&other.task.key(), &saved);
    }
}
