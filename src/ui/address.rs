//! Turns the address into a visit.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::app::{App, Launch, Page, Visit, routes};
use super::pages::{GAMES, home};
use super::teacher;
use crate::engine::Language;
use crate::formats::link;
use crate::formats::query::{Query, QueryError, without_sentence_end};
use crate::i18n::errors;
use crate::platform::{links, page};

fn find(path: &str) -> Option<&'static Page> {
    let of_games = GAMES.iter().flat_map(|game| [Some(&game.page), game.page.further]).flatten();
    let mut pages = of_games.chain([&home::HOME]).chain(&teacher::PAGES);
    pages.find(|page| page.route.0.eq_ignore_ascii_case(path))
}

/// The page that the address names.
pub fn wanted() -> &'static Page {
    find(split(&page::hash()).0).unwrap_or(&home::HOME)
}

/// Into the path and the query.
fn split(hash: &str) -> (&str, &str) {
    let address = without_sentence_end(hash);
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    (path.trim_start_matches('#').trim_matches('/'), query)
}

pub fn follow(app: &App, is_return: bool) {
    let hash = page::hash();
    let (path, query) = split(&hash);
    let (page, mut query) = (wanted(), Query::parse(query));
    let sent = app.next_launch.take().filter(|sent| sent.0 == page.route).map(|sent| sent.1);
    let is_return =
        is_return || page.further.is_some_and(|further| app.route() == Some(further.route));
    app.show(None);
    if sent.is_none() {
        app.clear_notices();
    }
    if find(path).is_none() {
        app.fail(errors::no_such_page(errors::quoted(path)));
    }
    if !hash.is_empty() && hash != page.route.hash() {
        page::replace_hash(&page.route.hash());
    }
    let is_projected = GAMES
        .iter()
        .map(|game| game.page.route)
        .chain([routes::TOURNAMENT, routes::MATCH])
        .any(|route| route == page.route);
    if app.screen.get().presenting && !is_projected {
        app.present(false);
    }
    match query.seed().and_then(|_| query.named::<Language>("lang")) {
        Ok(None) => {}
        Ok(language) => app.change_settings(|settings| settings.language = language),
        Err(error) => {
            app.fail(error);
            query = Query::default();
        }
    }
    let visit = move |launch| Some(Visit { page, launch: Rc::new(launch), is_return });
    // The results page reads its links itself, so that it can name whose link is damaged.
    let Some(packed) =
        query.get(link::PARAMETER).filter(|_| page.route != routes::RESULTS).map(String::from)
    else {
        return app.visit.set(visit(sent.unwrap_or(Launch::Query(query))));
    };
    app.visit.set(None);
    let app = app.clone();
    spawn_local(async move {
        let unpacked = links::unpack(&packed).await;
        if app.visit.get().is_some() {
            return;
        }
        match unpacked {
            Ok(record) => query.unpacked = Some(record),
            Err(error) => {
                app.fail(QueryError::Link(error));
                query = Query::default();
            }
        }
        app.visit.set(visit(Launch::Query(query)));
    });
}
