//! A lesson's tasks, as cards.

use yew::prelude::*;

use super::handing_in::hand_in;
use super::picture::TaskPicture;
use super::seat::OpenLesson;
use super::seating::{NameForm, others_here};
use crate::classroom::{Handout, Task, Work};
use crate::engine::Language;
use crate::i18n::{common, lesson as texts};
use crate::library::Content;
use crate::routes::{Route, Seat};
use crate::ui::app::{App, use_app, use_language, use_library, use_local};
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
}

#[component]
pub fn LessonPage(&Props { seat }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let library = use_library();
    let works = use_local().works();
    let Some(open) = OpenLesson::find(&library, seat) else {
        return no_lesson(language);
    };
    let Handout { title, lesson } = &open.handout;

    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            <div class="stack lesson-page">
                <NoticeBoard />
                if let Seat::Preview(item) = seat {
                    <div class="tip verdict">
                        <p>{ texts::IN_PREVIEW.get(language) }</p>
                        <Button
                            icon={icons::EDIT}
                            label={common::EDIT}
                            testid="to-planner"
                            once=true
                            onpress={app.going_to(Route::Planner(Some(item)))}
                        />
                    </div>
                }
                <h2
                    class="lesson-title"
                    dir="auto"
                >
                    { title }
                </h2>
                if !lesson.instruction.is_empty() {
                    <p class="lesson-instruction" dir="auto">{ &lesson.instruction }</p>
                }
                if let Some(work) = &open.work {
                    { pupil_line(&app, &open.handout, work) }
                    <div class="task-cards">
                        for (number, task) in (1..).zip(&lesson.tasks) {
                            { task_card(&app, seat, number, task, work.on(task.id).stars()) }
                        }
                    </div>
                }
                <div class="stack">
                    <NameForm
                        {seat}
                        lesson={lesson.key}
                        name={open.work.as_ref().map(|work| work.name.clone())}
                    />
                    if !open.is_preview() {
                        { others_here(&app, &open, works) }
                    }
                </div>
                if !open.is_preview() {
                    { for_teachers(&app, open.handout.clone()) }
                }
            </div>
        </Frame>
    }
}

pub fn no_lesson(language: Language) -> Html {
    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            <div class="article">
                <NoticeBoard />
                <p class="tagline">{ texts::NO_LESSON.get(language) }</p>
            </div>
        </Frame>
    }
}

fn pupil_line(app: &App, handout: &Handout, work: &Work) -> Html {
    let tasks = &handout.lesson.tasks;
    let done = tasks
        .iter()
        .filter(|task| work.on(task.id).stars() > 0)
        .count();
    let onpress = {
        let handout = handout.clone();
        let work = work.clone();
        app.callback(move |app, ()| hand_in(app, work.submission(&handout)))
    };

    html! {
        <div class="row pupil-line">
            <p>
                <b dir="auto">{ &work.name }</b>
                { " · " }
                { texts::done(done, tasks.len()).get(app.language()) }
            </p>
            <Button
                icon={icons::SHARE}
                label={texts::HAND_IN}
                look={Look::Primary}
                testid="hand-in"
                once=true
                {onpress}
            />
        </div>
    }
}

fn task_card(app: &App, seat: Seat, number: usize, task: &Task, stars: usize) -> Html {
    let language = app.language();
    let is_done = stars > 0;
    let onclick = app.going_to(Route::Task(seat, task.id)).reform(drop);

    html! {
        <button
            class={classes!("task", task.is_extra.then_some("extra"))}
            data-task={number.to_string()}
            data-done={is_done.then_some("true")}
            data-once=""
            {onclick}
        >
            <span class="tick">
                if is_done {
                    { icons::CHECK }
                    <span class="unseen">{ texts::DONE.get(language) }</span>
                } else {
                    { number }
                }
            </span>
            <span class="task-name">
                <b dir="auto">{ &task.title }</b>
                <small>
                    { texts::kind(&task.activity).get(language) }
                    if task.is_extra {
                        { format!(" · {}", texts::EXTRA.get(language)) }
                    }
                </small>
            </span>
            if is_done {
                <Stars count={stars} />
            }
            <TaskPicture
                activity={task.activity.clone()}
            />
        </button>
    }
}

fn for_teachers(app: &App, handout: Handout) -> Html {
    let take = app.callback(move |app, ()| {
        let item = app.library().keep(
            &handout.title,
            Content::Lesson(handout.lesson.clone().into()),
        );
        app.go(Route::Planner(Some(item.id)));
    });

    html! {
        <details class="for-teachers">
            <summary>{ common::FOR_TEACHERS.get(app.language()) }</summary>
            <Button
                icon={icons::LIBRARY}
                label={texts::TAKE}
                testid="take-lesson"
                once=true
                onpress={take}
            />
        </details>
    }
}
