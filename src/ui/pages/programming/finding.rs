//! Where a task comes from: the course, the site's folders or the library.

use crate::engine::Language;
use crate::formats::query::{Expected, QueryError};
use crate::games::mosaic::program::{Brief, CourseTask, Task, TaskFile};
use crate::games::mosaic::{bundled, level_title};
use crate::i18n::{Message, errors};
use crate::routes::Subject;
use crate::ui::app::App;
use crate::ui::pages::mosaic::hosted_text;

#[derive(Clone)]
pub struct FoundTask {
    pub subject: Subject,
    pub title: String,
    pub task: Task,
}

impl FoundTask {
    /// # Errors
    /// When there is no such task.
    pub async fn find(app: &App, subject: Subject) -> Result<Self, Message> {
        let (title, task) = match &subject {
            Subject::Item(id) => {
                let item = app.library().get(*id).ok_or(errors::NO_SUCH_ITEM)?;
                (
                    item.name.clone(),
                    item.drawing().ok_or(errors::NO_SUCH_ITEM)?.to_task()?,
                )
            }
            Subject::BuiltIn(name) => from_file(name, app.language()).await?,
        };
        Ok(Self {
            subject,
            title,
            task,
        })
    }

    pub fn in_course(&self) -> Option<CourseTask> {
        match &self.subject {
            Subject::BuiltIn(name) => CourseTask::named(name),
            Subject::Item(_) => None,
        }
    }

    /// A course's texts follow the page's language.
    pub fn title(&self, language: Language) -> String {
        self.in_course()
            .map_or_else(|| self.title.clone(), |file| file.title(language))
    }

    pub fn instruction(&self, language: Language) -> String {
        let translated = self.in_course().and_then(|file| file.task(language));
        translated
            .as_ref()
            .unwrap_or(&self.task)
            .brief
            .instruction
            .clone()
    }
}

/// With its title.
///
/// # Errors
/// When there is no such task.
pub async fn find_task(app: &App, subject: Subject) -> Result<(String, Task), Message> {
    let found = FoundTask::find(app, subject).await?;
    Ok((found.title(app.language()), found.task))
}

async fn from_file(name: &str, language: Language) -> Result<(String, Task), Message> {
    if let Some(task) = CourseTask::named(name).and_then(|file| file.task(language)) {
        return Ok((name.into(), task));
    }
    if let Some(level) = bundled(name).and_then(|file| file.level()) {
        return Ok((
            level_title(name, language).into(),
            Task::new(level, Brief::default()),
        ));
    }
    for folder in ["levels/tasks", "levels"] {
        if let Some((level, text)) = hosted_text(folder, name).await.transpose()? {
            let file = TaskFile::parse(&text);
            let title = file
                .as_ref()
                .and_then(|file| file.translated("title", language))
                .unwrap_or(name)
                .into();
            let brief = file.map(|file| file.brief(language)).unwrap_or_default();
            return Ok((title, Task::new(level, brief)));
        }
    }
    Err(QueryError::Value {
        name: "task",
        value: name.into(),
        expected: Expected::LevelName,
    }
    .into())
}
