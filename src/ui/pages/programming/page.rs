use std::rc::Rc;

use yew::prelude::*;

use super::host::ProgramHost;
use super::open_task::OpenTask;
use super::tasks::task_picker;
use crate::formats::query::Query;
use crate::games::mosaic::program::{ProgramEditor, Script};
use crate::i18n::{common, mosaic, pexeso, programming as texts};
use crate::platform::remote::Remote;
use crate::routes::{Paper, Route};
use crate::ui::app::{App, Dialog, use_app, use_dialog, use_language, use_local};
use crate::ui::components::{Button, FileButton, Look, icons};
use crate::ui::play::{Frame, Heading};

const LETTERS_OF_AN_EARLIER_PROGRAM: usize = 120;

pub fn heading() -> Heading {
    Heading::with_help(texts::TITLE, texts::RULES, texts::KEYS)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Rc<OpenTask>,
}

#[component]
pub fn ProgrammingPage(Props { task }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let is_in_settings = use_dialog() == Some(Dialog::Settings);

    let best = use_local().progress().best(&task.found.task.best_key());
    let stars = best.map(|blocks| task.found.task.brief.stars(blocks));
    let share = {
        let task = task.clone();
        app.callback(move |app, ()| task.clone().share(app, false))
    };
    let onevent = {
        let task = task.clone();
        app.callback(move |app, event| task.save(app, event))
    };
    let tools = html! {
        <Button icon={icons::SHARE} label={common::SHARE} testid="share" onpress={share} />
    };
    let settings = if is_in_settings {
        settings(&app, task)
    } else {
        Html::default()
    };
    let upload = html! {
        <FileButton icon={icons::UPLOAD} label={mosaic::UPLOAD} testid="level-file" />
    };
    let onward = html! {
        if let Some(next) = task.found.in_course().and_then(|file| file.next()) {
            <Button
                icon={icons::RIGHT}
                label={texts::NEXT_TASK}
                look={Look::Primary}
                testid="next-task"
                remote={Remote::Next}
                once=true
                onpress={app.going_to(Route::Program(next.name.into()))}
            />
        }
    };

    html! {
        <Frame heading={heading()} is_game=true picker={task_picker()} {settings} {tools}>
            <ProgramHost
                start={task.start.clone()}
                title={task.found.title(language)}
                instruction={task.found.instruction(language)}
                {stars}
                {onward}
                {upload}
                {onevent}
            />
        </Frame>
    }
}

fn settings(app: &App, task: &Rc<OpenTask>) -> Html {
    let language = app.language();
    let earlier = task.earlier_scripts(app);
    let take = |script: Script| {
        let task = task.clone();
        app.callback(move |app, ()| task.take_script(app, script.clone()))
    };
    let beginning = |script: &Script| {
        let text = ProgramEditor::new(script, &task.found.task.brief.tools).text(language);
        text.chars()
            .take(LETTERS_OF_AN_EARLIER_PROGRAM)
            .collect::<String>()
    };
    let start_over = take(task.found.task.starting_script());
    let print = app.going_to(Route::Print(
        Paper::Mosaic,
        Query::of("task", &task.found.subject),
    ));

    html! {
        <div class="stack earlier">
            <h3>{ texts::TITLE.get(language) }</h3>
            <Button
                icon={icons::RESTART}
                label={texts::START_OVER}
                testid="restart"
                once=true
                onpress={start_over}
            />
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="to-print"
                once=true
                onpress={print}
            />
            if !earlier.is_empty() {
                <h3>{ texts::EARLIER.get(language) }</h3>
                <ul>
                    for script in &earlier {
                        <li>
                            <button
                                class="button"
                                data-testid="earlier-program"
                                data-once=""
                                onclick={take(script.clone()).reform(drop)}
                            >
                                { beginning(script) }
                            </button>
                        </li>
                    }
                </ul>
            }
        </div>
    }
}
