//! A lesson's link asks for a name at once. The lesson itself is stored meanwhile.

use futures::FutureExt;
use yew::prelude::*;

use super::question::{Question, Who, no_lesson_page};
use super::{opening, seating};
use crate::classroom::{Carried, Cover, Handout, Work};
use crate::engine::{Id, RecordError};
use crate::formats::json::Document;
use crate::formats::query::Query;
use crate::i18n::{Message, lesson as texts};
use crate::platform::links;
use crate::routes::{Route, Seat};
use crate::ui::app::{App, NotLoaded, Store, Visit, in_part};
use crate::ui::pages::pexeso::keep_pictures;

in_part! { question, pub async fn open_link(app: App, query: Query) -> Result<Html, NotLoaded> {
    open(app, query).await
}}

async fn open(app: App, query: Query) -> Result<Html, NotLoaded> {
    let query = match links::unpacked(query).await {
        Ok(query) => query,
        Err(error) => {
            app.fail(error);
            return Ok(no_lesson(&app));
        }
    };
    match query.shared(Cover::from_text) {
        Ok(Some(cover)) => Ok(question(app, cover, query)),
        _ => open_other_link(app, query).await?,
    }
}

fn question(app: App, cover: Cover, query: Query) -> Html {
    let others = receive(app.clone(), app.current_visit(), query.clone());
    let others = Store::awaiting(others.map(Result::unwrap_or_default).boxed_local());
    let onstart = Callback::from(move |who| {
        let started = start(app.clone(), app.current_visit(), query.clone(), who);
        async { started.await? }.boxed_local()
    });
    html! {
        <Question {cover} {onstart} {others} />
    }
}

fn no_lesson(app: &App) -> Html {
    app.set_address(Route::LessonLink(Query::default()));
    no_lesson_page(app.language())
}

in_part! { lessons, async fn receive(app: App, visit: Visit, query: Query) -> Html {
    match store(&app, &visit, &query).await {
        Ok(lesson) => seating::others_here(lesson),
        Err(error) => {
            app.fail(error);
            Html::default()
        }
    }
}}

in_part! { lessons, async fn start(app: App, visit: Visit, query: Query, who: Who) -> Result<(), Message> {
    let lesson = store(&app, &visit, &query).await?;
    if app.is_still_on(&visit) {
        seating::start(&app, lesson, who);
    }
    Ok(())
}}

/// Returns the lesson's key. Until it is safe, a reload must open the link again.
async fn store(app: &App, visit: &Visit, query: &Query) -> Result<Id, Message> {
    let handout = query
        .shared(Handout::from_link_text)?
        .ok_or(texts::NO_LESSON)?;
    let lesson = handout.lesson.key;
    handout
        .lesson
        .tasks
        .iter()
        .for_each(|task| keep_pictures(task.activity.pairs()));
    app.opened_library().await.receive(handout);
    if app.is_all_saved() && app.is_still_on(visit) {
        app.set_address(Route::Lesson(Seat::Empty(lesson)));
    }
    Ok(lesson)
}

in_part! { lessons, async fn open_other_link(app: App, query: Query) -> Result<Html, NotLoaded> {
    let library = app.opened_library().await;
    let seat = match query.has_link() {
        true => take_carried(&app, &query).map_err(|error| app.fail(error)).ok(),
        false => library.works().first().map(|work| Seat::Empty(work.lesson)),
    };
    let Some(seat) = seat else { return Ok(no_lesson(&app)) };
    if app.is_all_saved() {
        app.set_address(Route::Lesson(seat));
    }
    opening::page(&app, seat, None).await
}}

/// The link is the pupil's own, so nobody is asked for a name.
fn take_carried(app: &App, query: &Query) -> Result<Seat, Message> {
    // A lesson from a later release must be called that, and not a damaged link.
    let carried = query.shared(|record| match Cover::from_text(record) {
        Err(RecordError::Newer) => Err(RecordError::Newer),
        _ => Carried::from_text(record),
    });
    let carried = carried?.ok_or(texts::NO_LESSON)?;
    let Work { pupil, lesson, .. } = carried.work;
    app.library().receive_work(carried);
    app.library()
        .received(lesson)
        .ok_or(texts::WORK_WITHOUT_LESSON)?;
    app.seated.set(Some(pupil));
    Ok(Seat::Pupil(pupil))
}
