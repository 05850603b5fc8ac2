use yew::prelude::*;

use super::collecting::collect;
use super::page::ResultsPage;
use crate::engine::Id;
use crate::formats::query::Query;
use crate::routes::Route;
use crate::ui::app::App;

pub async fn open(app: &App, lesson: Id) -> Html {
    app.library().read_results(Some(lesson)).await;
    html! {
        <ResultsPage lesson={Some(lesson)} />
    }
}

/// Without a link, or with a damaged one, shows the lesson that got a result last.
pub async fn open_link(app: &App, query: Query) -> Html {
    let mut lesson = None;
    if query.has_link() {
        // It is read as a mail's text would be, which can tell whose link is damaged.
        let collection = collect(app, &Route::ResultsLink(query).to_string());
        collection
            .errors
            .into_iter()
            .for_each(|error| app.fail(error));
        lesson = collection.lesson;
    }
    if !app.is_all_saved() {
        let _ = app.library().flush().await;
    }
    let lesson = lesson.or_else(|| app.library().last_marked());
    if lesson.is_some() {
        app.library().read_results(lesson).await;
    }
    if !app.library().has_unsafe_changes() {
        app.set_address(lesson.map_or(Route::ResultsLink(Query::default()), Route::Results));
    }
    html! {
        <ResultsPage {lesson} />
    }
}
