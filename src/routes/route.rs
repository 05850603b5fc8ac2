use super::parameters::Wall;
use super::{Filter, Opening, Paper, Seat, Subject};
use crate::engine::Id;
use crate::formats::query::Query;

/// A page with all that it shows. `docs/page-contract.md` lists the addresses.
///
/// A `…Link` route holds a shared link or a released parameter, or nothing for "the last one".
/// It gives way to a route with an id once its content is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    Guide,
    Library(Filter),
    Classes,
    Class(Id),
    /// A class's name and list. Without an id, a new class.
    ClassList(Option<Id>),
    Mosaic(Opening),
    /// Without a subject, a new level. The deck maker and the planner do the same.
    Editor(Option<Subject>),
    /// With the index of the level on show, if one is.
    Wall(Wall, Option<usize>),
    Program(Subject),
    ProgramLink(Query),
    Triangle(Opening),
    WhyNoDraw,
    Pexeso(Opening),
    DeckMaker(Option<Subject>),
    Print(Paper, Query),
    Planner(Option<Id>),
    /// With the lesson's item and the task's id.
    Correction(Id, u32),
    Lesson(Seat),
    LessonLink(Query),
    /// With the task's id.
    Task(Seat, u32),
    /// With the lesson's key.
    Results(Id),
    ResultsLink(Query),
    /// Without an id, the one that was changed last.
    Tournament(Option<Id>),
    NewTournament,
    /// The round and the match count from 0.
    Match {
        tournament: Id,
        round: usize,
        index: usize,
    },
}

impl Route {
    /// Where a pupil is at work, and meets no teacher's tool.
    pub fn is_in_lesson(&self) -> bool {
        matches!(self, Self::Lesson(_) | Self::LessonLink(_) | Self::Task(..))
    }

    /// Whose work the page shows.
    pub fn pupil(&self) -> Option<Id> {
        match self {
            Self::Lesson(Seat::Pupil(pupil)) | Self::Task(Seat::Pupil(pupil), _) => Some(*pupil),
            _ => None,
        }
    }

    pub fn is_programming(&self) -> bool {
        matches!(self, Self::Program(_) | Self::ProgramLink(_))
    }

    /// Whether presenting goes on here.
    pub fn can_be_presented(&self) -> bool {
        self.opening().is_some()
            || self.is_programming()
            || matches!(
                self,
                Self::Tournament(_) | Self::Match { .. } | Self::Wall(..)
            )
    }

    /// Whether this takes the place of the page before it in the browser's history.
    /// Back then leaves a game, and does not walk through its levels.
    pub fn replaces(&self, before: &Self) -> bool {
        match (self, before) {
            (Self::Mosaic(_), Self::Mosaic(_))
            | (Self::Triangle(_), Self::Triangle(_))
            | (Self::Pexeso(_), Self::Pexeso(_))
            | (Self::Wall(_, Some(_)), Self::Wall(_, Some(_))) => true,
            _ => self == before || self.is_programming() && before.is_programming(),
        }
    }

    /// What a game's page is to open.
    pub fn opening(&self) -> Option<&Opening> {
        match self {
            Self::Mosaic(opening) | Self::Triangle(opening) | Self::Pexeso(opening) => {
                Some(opening)
            }
            _ => None,
        }
    }
}
