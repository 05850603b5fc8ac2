//! Opens one task's own cards or level.

use yew::prelude::*;

use super::open_lesson::{Field, OpenLesson};
use super::page::open;
use crate::engine::Id;
use crate::i18n::lesson as texts;
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::pages::editing::Correction;
use crate::ui::pages::tasks::TaskViews;
use crate::ui::play::Back;
use crate::with_kind;

/// A task that has gone gives way to its lesson.
pub fn open_correction(app: &App, lesson: Id, task: u32) -> Html {
    editor(app, lesson, task).unwrap_or_else(|| {
        app.set_address(Route::Planner(Some(lesson)));
        open(app, Some(lesson))
    })
}

fn editor(app: &App, lesson: Id, id: u32) -> Option<Html> {
    let plan = OpenLesson::of_item(app, lesson)?;
    let task = plan.value().task(id)?.clone();
    let onchange = plan.callback(move |plan, activity| {
        plan.catch_up();
        plan.change(Some(Field::Content(id)), |lesson| {
            lesson.change_task(id, |task| task.correct(activity))
        });
    });
    let back = Back {
        label: texts::TITLE,
        testid: "to-planner",
        onpress: app.going_to(Route::Planner(Some(lesson))),
    };
    let correction = Correction {
        title: task.title,
        back,
    };
    with_kind!(&task.activity, |kind| kind
        .editor(app, correction, onchange))
}
