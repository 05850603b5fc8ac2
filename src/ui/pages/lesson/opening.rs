//! From an address to a lesson or one of its tasks.

use yew::prelude::*;

use super::page::{LessonPage, no_lesson};
use super::player::TaskPlayer;
use super::seat::OpenLesson;
use crate::classroom::Handout;
use crate::formats::json::Document;
use crate::formats::query::Query;
use crate::i18n::lesson as texts;
use crate::platform::links;
use crate::routes::{Route, Seat};
use crate::ui::app::App;
use crate::ui::pages::pexeso::keep_pictures;
use crate::ui::play::Back;

pub fn open(seat: Seat) -> Html {
    html! {
        <LessonPage {seat} />
    }
}

/// Without a link, whoever worked last on this device carries on.
pub async fn open_link(app: &App, query: Query) -> Html {
    let linked = links::unpacked(query)
        .await
        .and_then(|query| query.shared(Handout::from_text));
    let seat = match linked {
        Ok(Some(handout)) => Some(receive(app, &handout)),
        Ok(None) => app
            .local()
            .works()
            .first()
            .map(|work| Seat::Pupil(work.pupil)),
        Err(error) => {
            app.fail(error);
            None
        }
    };
    let Some(seat) = seat else {
        app.set_address(Route::LessonLink(Query::default()));
        return no_lesson(app.language());
    };
    if app.is_all_saved() {
        app.set_address(Route::Lesson(seat));
    }
    open(seat)
}

/// Stores a lesson that was handed out.
/// Whoever worked on it last on this device is offered to carry on.
pub fn receive(app: &App, handout: &Handout) -> Seat {
    let lesson = handout.lesson.key;
    app.local().hand_out(handout);
    handout
        .lesson
        .tasks
        .iter()
        .for_each(|task| keep_pictures(task.activity.pairs()));
    let last_work = app
        .local()
        .works()
        .into_iter()
        .find(|work| work.lesson == lesson);
    last_work.map_or(Seat::Empty(lesson), |work| Seat::Pupil(work.pupil))
}

/// A task that has gone from the lesson gives way to the lesson itself.
pub fn open_task(app: &App, seat: Seat, task: u32) -> Html {
    task_player(app, seat, task).unwrap_or_else(|| {
        app.set_address(Route::Lesson(seat));
        open(seat)
    })
}

fn task_player(app: &App, seat: Seat, id: u32) -> Option<Html> {
    let OpenLesson { handout, work, .. } = OpenLesson::find(app.library(), seat)?;
    let work = work?;
    let task = handout.lesson.task(id)?.clone();
    let pupil = work.pupil;
    let onchange = app.callback(move |app, change| {
        app.local()
            .change_work(pupil, |work| work.change(id, change))
    });
    let back = Back {
        label: texts::TO_LESSON,
        testid: "to-lesson",
        onpress: app.going_to(Route::Lesson(seat)),
    };

    let allows_help = handout.lesson.allows_help;
    Some(
        TaskPlayer {
            task,
            work: work.on(id),
            pupil: work.name,
            allows_help,
            back,
            onchange,
        }
        .page(),
    )
}
