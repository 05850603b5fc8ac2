//! The short ways into a lesson, from a game or from the library. They need the library open.

use std::rc::Rc;

use super::lesson_offer;
use crate::classroom::{Lesson, NewTask};
use crate::engine::Id;
use crate::i18n::lesson as texts;
use crate::library::{Content, Item};
use crate::routes::{Route, Seat};
use crate::ui::app::App;

/// A new lesson of these items, in the planner. Returns its id, unless no item can be a task.
pub fn plan_items(app: &App, items: &[Rc<Item>]) -> Option<Id> {
    let mut lesson = Lesson::new(app.local().new_id());
    let mut errors = Vec::new();
    for item in items {
        let added = item
            .tasks(app.language())
            .and_then(|tasks| tasks.into_iter().try_for_each(|task| lesson.add(task)));
        errors.extend(
            added
                .err()
                .map(|unfit| texts::unfit(unfit).about(&item.name)),
        );
    }
    let name = match items {
        [item] => &item.name,
        _ => texts::TITLE.get(app.language()),
    };
    let id = (!lesson.tasks.is_empty()).then(|| plan(app, name, lesson, None));
    errors.into_iter().for_each(|error| app.fail(error));
    id
}

/// A new lesson of one task, which is handed out at once.
pub fn set_as_task(app: &App, task: NewTask) {
    app.spawn(async move |app| {
        app.opened_library().await;
        if let Some(id) = plan_task(app, task, None) {
            hand_out(app, id);
        }
        Ok(())
    });
}

/// A new lesson of one task, in the planner.
pub fn plan_task(app: &App, task: NewTask, class: Option<Id>) -> Option<Id> {
    let mut lesson = Lesson::new(app.local().new_id());
    let title = task.title.clone();
    lesson.add(task).ok()?;
    Some(plan(app, &title, lesson, class))
}

pub fn hand_out(app: &App, id: Id) {
    if let Some(handout) = app.library().hand_out(id) {
        app.share(async move { Ok(lesson_offer(handout).await) });
    }
}

/// Shows the lesson as a pupil gets it, with nothing done yet.
pub fn preview(app: &App, id: Id) {
    app.library().end_preview();
    app.go(Route::Lesson(Seat::Preview(id)));
}

fn plan(app: &App, name: &str, lesson: Lesson, class: Option<Id>) -> Id {
    let id = app
        .library()
        .add(Item {
            class,
            ..Item::new(name, Content::Lesson(Rc::new(lesson)))
        })
        .id;
    app.go(Route::Planner(Some(id)));
    id
}
