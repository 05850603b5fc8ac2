//! From an address to a task and its program.

use std::rc::Rc;

use yew::prelude::*;

use super::finding::FoundTask;
use super::open_task::OpenTask;
use super::page::ProgrammingPage;
use crate::formats::query::Query;
use crate::games::mosaic::program::{Script, course};
use crate::games::mosaic::{SharedTask, TaskRequest};
use crate::i18n::{Message, programming as texts};
use crate::library::Content;
use crate::platform::links;
use crate::routes::{Route, Subject};
use crate::ui::app::App;

pub async fn open(app: &App, subject: Subject) -> Html {
    show(app, FoundTask::find(app, subject).await, None).await
}

pub async fn open_link(app: &App, query: Query) -> Html {
    let seed = query.seed().unwrap_or(None);
    show(app, find_linked(app, query).await, seed).await
}

/// A task that is not to be had gives way to the last one.
async fn show(app: &App, found: Result<FoundTask, Message>, seed: Option<u32>) -> Html {
    let found = match found {
        Ok(found) => found,
        Err(error) => {
            app.fail(error);
            let Ok(last) = find_last(app).await else {
                return Html::default();
            };
            last
        }
    };
    let has_unsaved_link =
        matches!(app.route(), Route::ProgramLink(query) if query.has_link()) && !app.is_all_saved();
    if !has_unsaved_link {
        app.set_address(Route::Program(found.subject.clone()));
    }
    html! {
        <ProgrammingPage task={Rc::new(OpenTask::new(app, found, seed))} />
    }
}

async fn find_linked(app: &App, query: Query) -> Result<FoundTask, Message> {
    let query = links::unpacked(query).await?;
    match TaskRequest::from_query(&query)? {
        TaskRequest::File(name) => FoundTask::find(app, Subject::BuiltIn(name)).await,
        TaskRequest::Last => find_last(app).await,
        TaskRequest::Shared(shared) => {
            let SharedTask {
                name,
                drawing,
                script,
            } = *shared;
            let subject = match drawing {
                Some(drawing) => {
                    Subject::Item(app.library().keep(&name, Content::Level(drawing)).id)
                }
                None => Subject::BuiltIn(name),
            };
            let found = FoundTask::find(app, subject).await?;
            take_linked_program(app, &found, script);
            Ok(found)
        }
    }
}

/// A link that holds only the task leaves the work on it alone.
fn take_linked_program(app: &App, found: &FoundTask, linked: Script) {
    if linked == found.task.starting_script() {
        return;
    }
    let name = found.subject.clone().into();
    if app
        .local()
        .program(&name)
        .script
        .is_some_and(|own| own != linked)
    {
        app.note(texts::KEPT_EARLIER);
    }
    app.local().save_program(&name, linked, None);
}

/// The task that was open last, or else the course's first.
async fn find_last(app: &App) -> Result<FoundTask, Message> {
    if let Some(name) = app.local().last_task()
        && let Ok(found) = FoundTask::find(app, name.into()).await
    {
        return Ok(found);
    }
    FoundTask::find(app, course().next().map_or("", |first| first.name).into()).await
}
