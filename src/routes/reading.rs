//! From an address to its route.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::parameters::Wall;
use super::{Filter, Opening, Paper, Route, Seat, Subject};
use crate::engine::Named;
use crate::formats::query::{Query, without_sentence_end};

/// With the path that names none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSuchPage(pub String);

/// An address from `#` on, as its path and its query. The slashes around the path do not count.
pub fn split(address: &str) -> (&str, Query) {
    let address = without_sentence_end(address);
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    (
        path.trim_start_matches('#').trim_matches('/'),
        Query::parse(query),
    )
}

impl FromStr for Route {
    type Err = NoSuchPage;

    fn from_str(address: &str) -> Result<Self, NoSuchPage> {
        let (path, query) = split(address);
        Self::at(path, query)
    }
}

impl Route {
    /// # Errors
    /// When no page has this path.
    pub fn at(path: &str, query: Query) -> Result<Self, NoSuchPage> {
        // The language belongs to the device, and not to a page.
        read(path, query.with("lang", "")).ok_or_else(|| NoSuchPage(path.into()))
    }
}

fn read(path: &str, query: Query) -> Option<Route> {
    let lower_case = path.to_ascii_lowercase();
    let words: Vec<&str> = lower_case.split('/').collect();
    // A file's name keeps its capitals.
    let subject = || {
        subject(
            &percent_decode_str(path.rsplit('/').next()?)
                .decode_utf8()
                .ok()?,
        )
    };
    Some(match words[..] {
        [""] => Route::Home,
        ["guide"] => Route::Guide,
        ["library"] => Route::Library(filter(&query)),
        ["classes"] => Route::Classes,
        ["classes", "new"] => Route::ClassList(None),
        ["classes", id] => Route::Class(id.parse().ok()?),
        ["classes", id, "list"] => Route::ClassList(Some(id.parse().ok()?)),
        [paper, "print"] => Route::Print(Paper::from_name(paper)?, query),
        ["mozaika"] => Route::Mosaic(opening(query)?),
        ["mozaika", "editor"] => Route::Editor(None),
        ["mozaika", "editor", _] => Route::Editor(Some(subject()?)),
        ["mozaika", "wall"] => Route::Wall(wall(&query), None),
        ["mozaika", "wall", number] => Route::Wall(wall(&query), Some(index(number)?)),
        ["mozaika", "program"] => Route::ProgramLink(query),
        ["mozaika", "program", _] => Route::Program(subject()?),
        ["trojuholnik"] => Route::Triangle(opening(query)?),
        ["trojuholnik", "why"] => Route::WhyNoDraw,
        ["pexeso"] => Route::Pexeso(opening(query)?),
        ["pexeso", "deck"] => Route::DeckMaker(None),
        ["pexeso", "deck", _] => Route::DeckMaker(Some(subject()?)),
        ["lesson"] | ["lesson", "task"] => Route::LessonLink(query),
        ["lesson", "edit"] => Route::Planner(None),
        ["lesson", "edit", id] => Route::Planner(Some(id.parse().ok()?)),
        ["lesson", "edit", id, task] => Route::Correction(id.parse().ok()?, task.parse().ok()?),
        ["lesson", who, id] => Route::Lesson(seat(who, id)?),
        ["lesson", who, id, task] => Route::Task(seat(who, id)?, task.parse().ok()?),
        ["results"] => Route::ResultsLink(query),
        ["results", lesson] => Route::Results(lesson.parse().ok()?),
        ["tournament"] | ["tournament", "match"] => Route::Tournament(None),
        ["tournament", "new"] => Route::NewTournament,
        ["tournament", id] => Route::Tournament(Some(id.parse().ok()?)),
        ["tournament", id, round, number] => Route::Match {
            tournament: id.parse().ok()?,
            round: index(round)?,
            index: index(number)?,
        },
        _ => return None,
    })
}

/// The name becomes part of a URL, so it must not lead out of its folder.
fn subject(name: &str) -> Option<Subject> {
    let is_plain = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
    is_plain.then(|| name.into())
}

/// Numbers in an address count from 1.
fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn wall(query: &Query) -> Wall {
    let levels = query
        .get("levels")
        .unwrap_or_default()
        .split('-')
        .filter_map(|id| id.parse().ok());
    match query.get("lesson").and_then(|key| key.parse().ok()) {
        Some(lesson) => Wall::Drawings(lesson),
        None => Wall::Levels(levels.collect()),
    }
}

fn seat(who: &str, id: &str) -> Option<Seat> {
    let id = id.parse().ok()?;
    match who {
        "start" => Some(Seat::Empty(id)),
        "pupil" => Some(Seat::Pupil(id)),
        "preview" => Some(Seat::Preview(id)),
        _ => None,
    }
}

fn opening(query: Query) -> Option<Opening> {
    Some(if let Some(name) = query.get("pick") {
        Opening::Picked(subject(name)?)
    } else if let Some(name) = query.get("try") {
        Opening::Tried(subject(name)?)
    } else if let Some(id) = query.get("earlier") {
        Opening::Earlier(id.parse().ok()?)
    } else if query.get("new").is_some() {
        Opening::New
    } else if query == Query::default() {
        Opening::Saved
    } else {
        Opening::Asked(query)
    })
}

/// A value that makes no sense hides nothing.
fn filter(query: &Query) -> Filter {
    Filter {
        search: query.get("search").unwrap_or_default().into(),
        kind: query.named("show").unwrap_or_default(),
        order: query.named("order").ok().flatten().unwrap_or_default(),
    }
}
