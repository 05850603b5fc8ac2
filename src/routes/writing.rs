//! From a route to its address, from `#` on.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::parameters::Wall;
use super::{Filter, Opening, Route, Seat, Subject};
use crate::engine::{Id, Named};
use crate::formats::query::Query;
use crate::library::Order;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}", self.path())?;
        match self.query().to_text().as_str() {
            "" => Ok(()),
            query => write!(out, "?{query}"),
        }
    }
}

impl Route {
    fn path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Guide => "guide".into(),
            Self::Library(_) => "library".into(),
            Self::Classes => "classes".into(),
            Self::Class(id) => format!("classes/{id}"),
            Self::ClassList(None) => "classes/new".into(),
            Self::ClassList(Some(id)) => format!("classes/{id}/list"),
            Self::Mosaic(_) => "mozaika".into(),
            Self::Editor(level) => with_subject("mozaika/editor", level.as_ref()),
            Self::Program(task) => with_subject("mozaika/program", Some(task)),
            Self::ProgramLink(_) => "mozaika/program".into(),
            Self::Wall(_, None) => "mozaika/wall".into(),
            Self::Wall(_, Some(index)) => format!("mozaika/wall/{}", index + 1),
            Self::Triangle(_) => "trojuholnik".into(),
            Self::WhyNoDraw => "trojuholnik/why".into(),
            Self::Pexeso(_) => "pexeso".into(),
            Self::DeckMaker(deck) => with_subject("pexeso/deck", deck.as_ref()),
            Self::Print(paper, _) => format!("{}/print", paper.name()),
            Self::Planner(id) => with_subject("lesson/edit", id.map(Subject::Item).as_ref()),
            Self::Correction(lesson, task) => format!("lesson/edit/{lesson}/{task}"),
            Self::Lesson(seat) => seat_path(*seat),
            Self::LessonLink(_) => "lesson".into(),
            Self::Task(seat, task) => format!("{}/{task}", seat_path(*seat)),
            Self::Results(lesson) => format!("results/{lesson}"),
            Self::ResultsLink(_) => "results".into(),
            Self::Tournament(id) => with_subject("tournament", id.map(Subject::Item).as_ref()),
            Self::NewTournament => "tournament/new".into(),
            Self::Match {
                tournament,
                round,
                index,
            } => {
                format!("tournament/{tournament}/{}/{}", round + 1, index + 1)
            }
        }
    }

    fn query(&self) -> Query {
        match self {
            Self::Library(filter) => filter_query(filter),
            Self::Wall(Wall::Drawings(lesson), _) => Query::of("lesson", lesson),
            Self::Wall(Wall::Levels(ids), _) => Query::of(
                "levels",
                ids.iter().map(Id::to_string).collect::<Vec<_>>().join("-"),
            ),
            Self::Mosaic(opening) | Self::Triangle(opening) | Self::Pexeso(opening) => {
                opening_query(opening)
            }
            Self::ProgramLink(query)
            | Self::Print(_, query)
            | Self::LessonLink(query)
            | Self::ResultsLink(query) => query.clone(),
            _ => Query::default(),
        }
    }
}

fn with_subject(path: &str, subject: Option<&Subject>) -> String {
    match subject {
        Some(subject) => format!(
            "{path}/{}",
            utf8_percent_encode(&subject.to_string(), ESCAPED)
        ),
        None => path.into(),
    }
}

fn seat_path(seat: Seat) -> String {
    match seat {
        Seat::Empty(lesson) => format!("lesson/start/{lesson}"),
        Seat::Pupil(pupil) => format!("lesson/pupil/{pupil}"),
        Seat::Preview(item) => format!("lesson/preview/{item}"),
    }
}

fn opening_query(opening: &Opening) -> Query {
    match opening {
        Opening::Saved => Query::default(),
        Opening::Asked(query) => query.clone(),
        Opening::Picked(subject) => Query::of("pick", subject),
        Opening::Tried(subject) => Query::of("try", subject),
        Opening::Earlier(id) => Query::of("earlier", id),
        Opening::New => Query::of("new", "yes"),
    }
}

fn filter_query(filter: &Filter) -> Query {
    let order = if filter.order == Order::default() {
        ""
    } else {
        filter.order.name()
    };
    Query::of("show", filter.kind.map_or("", Named::name))
        .with("order", order)
        .with("search", &filter.search)
}
