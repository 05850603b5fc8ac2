//! What is to be printed. It is a query, which this tab remembers for each print page.

use crate::formats::query::Query;
use crate::games::mosaic::Request;
use crate::i18n::Message;
use crate::library::Content;
use crate::platform::page;
use crate::ui::app::{App, Launch, Route, Visit, routes};
use crate::ui::pages::mosaic::title;

const PARAMETERS: &[&str] = &[
    "level", "task", "generate", "deal", "n", "closer", "moves", "puzzle", "deck", "lesson",
    "sheet", "size", "key", "backs", "pages",
];

fn key(route: Route) -> String {
    format!("trojhra.print.{}", route.0)
}

pub fn remember(app: &App, route: Route, order: &Query) {
    app.library().local.set_tab_value(&key(route), &order.to_text());
}

/// It has a seed, so that a page and its key, printed apart, belong together.
///
/// # Errors
/// When a shared link is damaged.
pub fn order(app: &App, visit: &Visit) -> Result<Query, Message> {
    let (route, library) = (visit.page.route, app.library());
    let subject = |name: &str| {
        let is_task = name
            .parse()
            .ok()
            .and_then(|id| library.get(id))
            .is_some_and(|item| item.drawing().is_some_and(|drawing| drawing.task.is_some()));
        let parameter = match route {
            routes::MOSAIC_PRINT if is_task => "task",
            routes::MOSAIC_PRINT => "level",
            routes::LESSON_PRINT => "lesson",
            _ => "deck",
        };
        Query::default().with(parameter, name)
    };
    let kept =
        |name: &str, drawing| subject(&library.keep(name, Content::Level(drawing)).id.to_string());
    let order = match &*visit.launch {
        Launch::Item(id) => subject(&id.to_string()),
        Launch::BuiltIn(name) => subject(name),
        Launch::Trial(name, level) => kept(name, level.layout().clone().into()),
        Launch::Query(query) if query.unpacked.is_some() && route == routes::MOSAIC_PRINT => {
            match Request::from_query(query)? {
                Request::Shared(setup) => {
                    kept(&title(&setup, app.language()), setup.level().layout().clone().into())
                }
                _ => query.clone(),
            }
        }
        Launch::Query(query) if !query.identity(PARAMETERS).is_empty() => query.clone(),
        _ => Query::parse(&library.local.tab_value(&key(route)).unwrap_or_default()),
    };
    let order = if order.get("seed").is_some() {
        order
    } else {
        order.with("seed", &page::short_seed().to_string())
    };
    remember(app, route, &order);
    Ok(order)
}
