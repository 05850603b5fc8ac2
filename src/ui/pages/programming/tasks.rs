//! The dialog with the course, above the levels that can be programmed too.

use yew::prelude::*;

use super::map::course_map;
use crate::games::mosaic::program::{CourseTask, Task, course};
use crate::i18n::programming as texts;
use crate::routes::Route;
use crate::ui::app::{Dialog, use_app, use_language, use_local};
use crate::ui::pages::mosaic::level_picker;
use crate::ui::play::Picker;

pub fn task_picker() -> Picker {
    Picker {
        dialog: Dialog::Tasks,
        testid: "tasks",
        ..level_picker(
            texts::TASKS,
            html! {
                <Course />
            },
            Html::default(),
        )
    }
}

#[component]
fn Course() -> Html {
    let app = use_app();
    let language = use_language();
    let progress = use_local().progress();
    let tasks: Vec<_> = course()
        .filter_map(|file| Some((file, file.task(language)?)))
        .collect();
    let solved = tasks
        .iter()
        .filter_map(|(_, task)| progress.best(&task.best_key()))
        .count();

    let onpick =
        app.callback(|app, (file, _): (CourseTask, Task)| app.go(Route::Program(file.name.into())));
    let stars = |task: &Task| Some(task.brief.stars(progress.best(&task.best_key())?));
    html! {
        <>
            <h3>{ texts::course(solved, tasks.len()).get(language) }</h3>
            { course_map(&onpick, stars, |_| true, language) }
        </>
    }
}
