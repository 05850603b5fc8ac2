//! What is to be printed is the address's query.

use yew::prelude::*;

use super::page::PrintPage;
use crate::formats::query::Query;
use crate::games::mosaic::Request;
use crate::i18n::Message;
use crate::platform::{links, page};
use crate::routes::{Paper, Route};
use crate::ui::app::App;
use crate::ui::pages::mosaic::keep_level;

/// The query gets a seed, so that a page and its key, printed apart, belong together.
pub async fn open(app: &App, paper: Paper, query: Query) -> Html {
    let mut query = without_link(app, paper, query)
        .await
        .unwrap_or_else(|error| {
            app.fail(error);
            Query::default()
        });
    if query.get("seed").is_none() {
        query = query.with("seed", &page::short_seed().to_string());
    }
    if !app.library().has_unsafe_changes() {
        app.set_address(Route::Print(paper, query.clone()));
    }
    html! {
        <PrintPage {paper} {query} />
    }
}

/// A level from a link joins the library, where the list of levels finds it.
async fn without_link(app: &App, paper: Paper, query: Query) -> Result<Query, Message> {
    let query = links::unpacked(query).await?;
    if paper == Paper::Mosaic
        && query.has_link()
        && let Request::Shared(setup) = Request::from_query(&query)?
    {
        return Ok(Query::of("level", keep_level(app.clone(), setup).await?.id));
    }
    Ok(query)
}
