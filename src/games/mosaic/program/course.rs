//! The files of `levels/tasks/`, which `build.rs` bundles.

use strum::{IntoStaticStr, VariantArray};

use super::{Program, Task, TaskFile, Tool};
use crate::engine::{Language, Named};
use crate::games::mosaic::Level;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/tasks.rs"));

/// Its methods give `None` for a faulty file, which the course's test reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseTask {
    pub name: &'static str,
    text: &'static str,
}

/// The course's parts, each named after what it teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    Moves,
    Mistakes,
    Repeat,
    If,
    While,
    Define,
}

pub fn course() -> impl Iterator<Item = CourseTask> {
    FILES.iter().map(|&(name, bytes)| CourseTask {
        name,
        text: str::from_utf8(bytes).unwrap_or_default(),
    })
}

impl CourseTask {
    pub fn named(name: &str) -> Option<Self> {
        course().find(|task| task.name == name)
    }

    /// A lesson or a link holds a task's level, but not its name.
    pub fn of_level(level: &Level) -> Option<Self> {
        course().find(|task| Level::parse(task.text).as_ref() == Ok(level))
    }

    pub fn chapter(self) -> Option<Chapter> {
        Chapter::from_name(TaskFile::parse(self.text)?.get("chapter")?)
    }

    /// A letter for each cell: its wall's colour, or a dot.
    pub fn paint(self) -> String {
        TaskFile::parse(self.text)
            .map(|file| file.all("paint").collect())
            .unwrap_or_default()
    }

    pub fn next(self) -> Option<Self> {
        course().skip_while(|task| task.name != self.name).nth(1)
    }

    pub fn title(self, language: Language) -> String {
        let title = TaskFile::parse(self.text)
            .and_then(|file| file.translated("title", language).map(String::from));
        title.unwrap_or(self.name.into())
    }

    pub fn task(self, language: Language) -> Option<Task> {
        Some(Task::new(
            Level::parse(self.text).ok()?,
            TaskFile::parse(self.text)?.brief(language),
        ))
    }

    pub fn solution(self) -> Option<Program> {
        Program::parse(TaskFile::parse(self.text)?.get("solution")?, Tool::ALL).ok()
    }
}
