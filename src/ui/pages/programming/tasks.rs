//! The dialog with the course, above the levels that can be programmed too.

use yew::prelude::*;

use crate::games::mosaic::program::course;
use crate::i18n::programming as texts;
use crate::ui::app::{Launch, routes, use_app, use_language};
use crate::ui::components::{Stars, Thumbnail};
use crate::ui::pages::mosaic::level_picker;
use crate::ui::play::Picker;

pub fn task_picker() -> Picker {
    Picker { testid: "tasks", ..level_picker(texts::TASKS, routes::PROGRAM, html! { <Course /> }) }
}

#[component]
fn Course() -> Html {
    let (app, language) = (use_app(), use_language());
    let progress = app.library().local.progress();
    let tasks = course().filter_map(|file| Some((file, file.task(language)?)));
    let tasks: Vec<_> =
        tasks.map(|(file, task)| (file, progress.best(&task.best_key()), task)).collect();
    let choose = |name: &'static str| {
        app.callback(move |app, _| {
            app.clear_notices();
            app.go(routes::PROGRAM, Launch::BuiltIn(name.into()));
        })
    };
    html! {
        <>
            <h3>{texts::course(tasks.iter().filter(|task| task.1.is_some()).count(), tasks.len()).get(language)}</h3>
            <div class="tiles">
                for (number, (file, best, task)) in (1..).zip(tasks) {
                    <button class="tile" data-course={file.name} data-once="" onclick={choose(file.name)}>
                        <Thumbnail board={task.level.board().clone()} />
                        <span>{format!("{number}. {}", file.title(language))}</span>
                        if let Some(blocks) = best { <Stars count={task.brief.stars(blocks)} /> }
                    </button>
                }
            </div>
        </>
    }
}
