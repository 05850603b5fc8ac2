//! The dialog with the course, above the levels that can be programmed too.

use yew::prelude::*;

use crate::games::mosaic::program::course;
use crate::i18n::programming as texts;
use crate::routes::Route;
use crate::ui::app::{Dialog, use_app, use_language, use_local};
use crate::ui::components::{Stars, Thumbnail};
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

    html! {
        <>
            <h3>{ texts::course(solved, tasks.len()).get(language) }</h3>
            <div class="tiles">
                for (number, (file, task)) in (1..).zip(tasks) {
                    <button
                        class="tile"
                        data-course={file.name}
                        data-once=""
                        onclick={app.going_to(Route::Program(file.name.into())).reform(drop)}
                    >
                        <Thumbnail board={task.level.board().clone()} />
                        <span>{ format!("{number}. {}", file.title(language)) }</span>
                        if let Some(blocks) = progress.best(&task.best_key()) {
                            <Stars count={task.brief.stars(blocks)} />
                        }
                    </button>
                }
            </div>
        </>
    }
}
