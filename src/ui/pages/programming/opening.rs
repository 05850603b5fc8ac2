//! Where a task comes from: the course, the site's folders, the library or a link.

use crate::engine::Language;
use crate::formats::query::{Expected, QueryError};
use crate::games::mosaic::program::{Brief, CourseTask, Script, Task, TaskFile, course};
use crate::games::mosaic::{SharedTask, TaskRequest, bundled, level_title};
use crate::i18n::{Message, errors};
use crate::library::{Content, TaskName};
use crate::ui::app::{App, Launch};
use crate::ui::pages::mosaic::hosted_text;

#[derive(Clone)]
pub struct Found {
    pub name: TaskName,
    pub title: String,
    pub task: Task,
}

impl Found {
    pub fn in_course(&self) -> Option<CourseTask> {
        if let TaskName::File(name) = &self.name { CourseTask::named(name) } else { None }
    }

    /// A course's texts follow the page's language.
    pub fn texts(&self, language: Language) -> (String, String) {
        let translated = self
            .in_course()
            .and_then(|file| Some((file.title(language), file.task(language)?.brief.instruction)));
        translated.unwrap_or_else(|| (self.title.clone(), self.task.brief.instruction.clone()))
    }
}

/// With the program that came in a link.
pub async fn open(app: &App, launch: &Launch) -> Result<(Found, Option<Script>), Message> {
    let keep = async |name: &str, drawing| {
        TaskName::Item(app.opened_library().await.keep(name, Content::Level(drawing)).id)
    };
    let (name, script) = match launch {
        Launch::Query(query) => match TaskRequest::from_query(query)? {
            TaskRequest::Shared(SharedTask { name, drawing: Some(drawing), script }) => {
                (keep(&name, drawing).await, Some(script))
            }
            TaskRequest::Shared(SharedTask { name, script, .. }) => {
                (TaskName::File(name), Some(script))
            }
            TaskRequest::File(name) => (TaskName::File(name), None),
            TaskRequest::Last => return Ok((last(app).await?, None)),
        },
        Launch::Item(id) => (TaskName::Item(*id), None),
        Launch::BuiltIn(name) => (TaskName::File(name.clone()), None),
        Launch::Trial(name, level) => (keep(name, level.layout().clone().into()).await, None),
        _ => return Ok((last(app).await?, None)),
    };
    Ok((find(app, name).await?, script))
}

/// The task that was open last, or else the course's first.
pub async fn last(app: &App) -> Result<Found, Message> {
    if let Some(name) = app.library().local.last_task()
        && let Ok(found) = find(app, name).await
    {
        return Ok(found);
    }
    find(app, TaskName::File(course().next().map_or("", |first| first.name).into())).await
}

async fn find(app: &App, name: TaskName) -> Result<Found, Message> {
    let language = app.language();
    let (title, task) = match &name {
        TaskName::Item(id) => {
            let item = app.opened_library().await.get(*id).ok_or(errors::NO_SUCH_ITEM)?;
            (item.name.clone(), item.drawing().ok_or(errors::NO_SUCH_ITEM)?.to_task()?)
        }
        TaskName::File(file) => match (
            CourseTask::named(file).and_then(|file| file.task(language)),
            bundled(file).and_then(|file| file.level()),
        ) {
            (Some(task), _) => (file.clone(), task),
            (None, Some(level)) => {
                (level_title(file, language).into(), Task::new(level, Brief::default()))
            }
            (None, None) => hosted(file, language).await?,
        },
    };
    Ok(Found { name, title, task })
}

async fn hosted(name: &str, language: Language) -> Result<(String, Task), Message> {
    for folder in ["levels/tasks", "levels"] {
        if let Some((level, text)) = hosted_text(folder, name).await.transpose()? {
            let file = TaskFile::parse(&text);
            let title = file
                .as_ref()
                .and_then(|file| file.translated("title", language))
                .unwrap_or(name)
                .into();
            return Ok((
                title,
                Task::new(level, file.map(|file| file.brief(language)).unwrap_or_default()),
            ));
        }
    }
    Err(QueryError::Value { name: "task", value: name.into(), expected: Expected::LevelName }
        .into())
}

/// # Errors
/// When there is no such task.
pub async fn find_task(app: &App, name: TaskName) -> Result<(String, Task), Message> {
    let found = find(app, name).await?;
    Ok((found.texts(app.language()).0, found.task))
}
