//! From an address to a lesson or one of its tasks.

use std::rc::Rc;

use futures::FutureExt;
use yew::prelude::*;

use super::for_teachers::preview_tip;
use super::page::LessonPage;
use super::pupil::pupil_controls;
use super::question::{Question, Who, no_lesson_page};
use super::seat::OpenLesson;
use super::seating;
use crate::classroom::{Cover, Work};
use crate::i18n::lesson as texts;
use crate::library::PREVIEW;
use crate::routes::{Route, Seat};
use crate::ui::app::{App, NotLoaded, Store, in_part};
use crate::ui::pages::tasks::{TaskPlayer, task_page};
use crate::ui::play::Back;

in_part! { lessons, pub async fn open(app: App, seat: Seat, task: Option<u32>) -> Result<Html, NotLoaded> {
    app.opened_library().await;
    page(&app, seat, task).await
}}

/// Whoever has not sat down is asked who they are. A task that has gone gives way to its lesson.
pub async fn page(app: &App, seat: Seat, task: Option<u32>) -> Result<Html, NotLoaded> {
    let Some(open) = OpenLesson::find(app.library(), seat) else {
        return Ok(no_lesson_page(app.language()));
    };
    let is_seated = |work: &Rc<Work>| open.is_preview() || app.seated.get() == Some(work.pupil);
    let Some(work) = open.work.clone().filter(is_seated) else {
        return Ok(question(app, &open));
    };
    if let Some(task) = task {
        if let Some(player) = player(app, &open, &work, task) {
            return task_page(player).await;
        }
        app.set_address(Route::Lesson(seat));
    }
    Ok(html! {
        <LessonPage {seat} />
    })
}

fn question(app: &App, open: &OpenLesson) -> Html {
    let lesson = open.handout.lesson.key;
    let seat = open.empty_seat();
    if !matches!(app.route(), Route::LessonLink(query) if query.has_link()) {
        app.set_address(Route::Lesson(seat));
    }
    let others = match seat {
        Seat::Preview(item) => preview_tip(app, item),
        Seat::Empty(_) | Seat::Pupil(_) => seating::others_here(lesson),
    };
    let app = app.clone();
    let onstart = Callback::from(move |who: Who| {
        if let Seat::Preview(_) = seat {
            app.library()
                .open_work(Work::new(PREVIEW, &who.name, lesson));
            app.redirect(Route::Lesson(seat));
        } else {
            seating::start(&app, lesson, who);
        }
        async { Ok(()) }.boxed_local()
    });
    html! {
        <Question cover={Cover::from(&*open.handout)} {onstart} others={Store::new(Some(others))} />
    }
}

fn player(app: &App, open: &OpenLesson, work: &Work, id: u32) -> Option<TaskPlayer> {
    let lesson = &open.handout.lesson;
    let newest = lesson.task(id)?;
    let task = work.on(id).task_to_play(lesson, newest);
    let is_corrected = task.version != newest.version;
    let pupil = work.pupil;
    Some(TaskPlayer {
        task,
        work: work.on(id),
        name: work.name.clone(),
        allows_help: lesson.allows_help,
        back: Back {
            label: texts::TO_LESSON,
            testid: "to-lesson",
            onpress: app.going_to(Route::Lesson(open.seat)),
        },
        pupil: Some(pupil_controls(open.seat)),
        onchange: app.callback(move |app, change| {
            app.library()
                .change_work(pupil, |work, now| work.change(id, now, change))
        }),
        onrestart: app.callback(move |app, ()| {
            if is_corrected {
                app.redirect(app.route());
            }
        }),
    })
}
