//! A lesson's tasks, as cards.

use std::rc::Rc;

use yew::prelude::*;

use super::for_teachers::{for_teachers, preview_tip};
use super::handing_in::hand_in;
use super::pupil::{pupil_controls, use_leaving_if_deleted};
use super::question::{no_lesson_page, title_and_instruction};
use super::seat::OpenLesson;
use super::seating::other_lessons;
use crate::classroom::{Cover, Handout, Task, TaskWork, Work};
use crate::i18n::lesson as texts;
use crate::routes::{Route, Seat};
use crate::ui::app::{App, use_app, use_language, use_library};
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::pages::tasks::{kind_name, task_picture};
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
    let open = OpenLesson::find(&library, seat).and_then(|open| Some((open.handout, open.work?)));
    use_leaving_if_deleted(open.is_none());
    let Some((handout, work)) = open else {
        return no_lesson_page(language);
    };
    let heading = Heading {
        pupil: Some(pupil_controls(seat)),
        ..Heading::new(texts::TITLE)
    };
    html! {
        <Frame {heading}>
            <div class="stack lesson-page">
                <NoticeBoard />
                if let Seat::Preview(item) = seat {
                    { preview_tip(&app, item) }
                }
                { title_and_instruction(&Cover::from(&*handout)) }
                { pupil_line(&app, &handout, &work) }
                <div
                    class="task-cards"
                >
                    for (number, task) in (1..).zip(&handout.lesson.tasks) {
                        { task_card(&app, seat, number, task, &work.on(task.id)) }
                    }
                </div>
                if let Seat::Pupil(pupil) = seat {
                    { other_lessons(&app, &work) }
                    { for_teachers(&app, &handout, Some(pupil)) }
                }
            </div>
        </Frame>
    }
}

fn pupil_line(app: &App, handout: &Rc<Handout>, work: &Rc<Work>) -> Html {
    let onpress = {
        let handout = handout.clone();
        let work = work.clone();
        app.callback(move |app, ()| hand_in(app, &work, &handout))
    };
    html! {
        <div class="row pupil-line">
            <p>
                <b dir="auto">{ &work.name }</b>
                { " · " }
                { texts::tally(work.tally(&handout.lesson), app.language()) }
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

fn task_card(app: &App, seat: Seat, number: usize, task: &Task, work: &TaskWork) -> Html {
    let language = app.language();
    let is_done = work.stars() > 0;
    let is_begun = !is_done && work.is_begun();
    let onclick = app.going_to(Route::Task(seat, task.id)).reform(drop);

    html! {
        <button
            class={classes!("task", task.is_extra.then_some("extra"))}
            data-task={number.to_string()}
            data-done={is_done.then_some("true")}
            data-begun={is_begun.then_some("true")}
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
                    { kind_name(&task.activity).get(language) }
                    if task.is_extra {
                        { format!(" · {}", texts::EXTRA.get(language)) }
                    }
                </small>
            </span>
            if is_done {
                <Stars count={work.stars()} />
            } else if is_begun {
                <span class="begun">{ texts::BEGUN.get(language) }</span>
            }
            { task_picture(&task.activity) }
        </button>
    }
}
