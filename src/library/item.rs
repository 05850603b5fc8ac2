use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::classroom::tournament::Tournament;
use crate::classroom::{
    Activity, Class, Handout, Lesson, MOST_TASKS, NewTask, RowEdit, Submission, Summary, Task,
    Unfit, Work,
};
use crate::decks::{Deck, Face, MAX_PAIRS, Pair, Voices};
use crate::engine::{Header, Id, Language, Named, RecordError};
use crate::formats::json::{self, Document};
use crate::games::mosaic::Drawing;
use crate::games::pexeso::Mode;

/// A year's results are too many to read at every start. Their keys sort last, and by lesson.
pub(super) const RESULTS_PREFIX: &str = "~result/";
/// Stands in the text that a fingerprint is taken of. Stored ids depend on it, so it never changes.
const FINGERPRINT_VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Level,
    Deck,
    Lesson,
    Tournament,
    /// What a pupil has handed in. It is listed with its lesson.
    Result,
    /// What the teacher has said about a row of results.
    Row,
    /// A lesson that was handed to this device.
    Received,
    /// A pupil's work on such a lesson.
    Work,
    Class,
    /// A lesson's marks in short, so that a class's page need not replay a year of results.
    Summary,
}

impl Kind {
    /// Whether it has a name, a row in the library and a place in the bin.
    pub fn is_listed(self) -> bool {
        matches!(
            self,
            Self::Level | Self::Deck | Self::Lesson | Self::Tournament
        )
    }
    fn header(self, version: u32) -> Header<'static> {
        Header {
            kind: self.name(),
            version,
        }
    }

    fn newest_version(self) -> u32 {
        match self {
            Self::Level => 4,
            Self::Deck => 3,
            Self::Lesson | Self::Result | Self::Work => 2,
            Self::Tournament => 2,
            Self::Row | Self::Received | Self::Class | Self::Summary => 1,
        }
    }
}

/// A level, a deck or a lesson may be unfinished, because it is saved while its author works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Level(Drawing),
    Deck(Rc<[Pair]>),
    Lesson(Rc<Lesson>),
    Tournament(Rc<Tournament>),
    Result(Rc<Submission>),
    Row(RowEdit),
    Received(Rc<Handout>),
    Work(Rc<Work>),
    Class(Rc<Class>),
    Summary(Rc<Summary>),
}

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Level(_) => Kind::Level,
            Self::Deck(_) => Kind::Deck,
            Self::Lesson(_) => Kind::Lesson,
            Self::Tournament(_) => Kind::Tournament,
            Self::Result(_) => Kind::Result,
            Self::Row(_) => Kind::Row,
            Self::Received(_) => Kind::Received,
            Self::Work(_) => Kind::Work,
            Self::Class(_) => Kind::Class,
            Self::Summary(_) => Kind::Summary,
        }
    }

    /// Apart from how a level's text was typed.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Level(one), Self::Level(other))
                if (&one.layout, &one.task) == (&other.layout, &other.task) =>
            {
                one.text_error().is_none() && other.text_error().is_none()
                    || one.typed == other.typed
            }
            _ => self == other,
        }
    }

    /// Apart from what the library itself notes in a lesson.
    pub(super) fn is_same_work(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Lesson(one), Self::Lesson(other)) => Lesson {
                names: other.names.clone(),
                ..Lesson::clone(one)
            }
            .is_same_plan(other),
            _ => self == other,
        }
    }

    pub(super) fn fingerprint(&self) -> Id {
        Id::of(json::write(self.kind().header(FINGERPRINT_VERSION), self))
    }

    pub fn media_ids(&self) -> Vec<Id> {
        self.pairs()
            .into_iter()
            .flat_map(|pair| media_ids(std::slice::from_ref(pair)))
            .collect()
    }

    /// Those of a deck, or of every version of a lesson's tasks.
    pub(super) fn pairs(&self) -> Vec<&Pair> {
        fn of_lesson(lesson: &Lesson) -> Vec<&Pair> {
            lesson
                .versions()
                .flat_map(|(_, _, activity)| activity.pairs())
                .collect()
        }
        match self {
            Self::Lesson(lesson) => of_lesson(lesson),
            Self::Received(handout) => of_lesson(&handout.lesson),
            Self::Deck(pairs) => pairs.iter().collect(),
            Self::Level(_)
            | Self::Tournament(_)
            | Self::Result(_)
            | Self::Row(_)
            | Self::Work(_)
            | Self::Class(_)
            | Self::Summary(_) => Vec::new(),
        }
    }
}

pub fn media_ids(pairs: &[Pair]) -> impl Iterator<Item = Id> {
    pairs
        .iter()
        .flat_map(|pair| &pair.0)
        .flat_map(Face::media_ids)
        .filter_map(|id| id.parse().ok())
}

/// When an item was last changed, and by which tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    pub time: u64,
    pub tab: Id,
}

/// Something that a user made or received.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: Id,
    pub name: String,
    pub author: String,
    /// A deleted item waits in the bin until that is emptied.
    pub binned: bool,
    pub stamp: Stamp,
    pub content: Content,
    /// The lines of a deck's list that are no pairs yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfinished_lines: Vec<String>,
    #[serde(default, skip_serializing_if = "Voices::are_guessed")]
    pub voices: Voices,
    /// A deck's list as it was typed, with its corrections, in a record of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<Rc<str>>,
    /// The class that a lesson or a tournament is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Id>,
}

impl Item {
    /// Its id follows from its name and content, so the same item from outside is known again.
    pub fn new(name: &str, content: Content) -> Self {
        Self {
            id: Id::of(format!("{name}{}", content.fingerprint())),
            name: name.into(),
            author: String::new(),
            binned: false,
            stamp: Stamp::default(),
            content,
            unfinished_lines: Vec::new(),
            voices: Voices::default(),
            list: None,
            class: None,
        }
    }

    /// Every tab and device gives it the same id, so that they all merge into one record.
    pub fn of_handout(handout: Handout) -> Self {
        Self::with_id(
            received_id(handout.lesson.key),
            Content::Received(Rc::new(handout)),
        )
    }

    /// As [`Self::of_handout`].
    pub fn of_work(work: Work) -> Self {
        Self::with_id(work.pupil, Content::Work(Rc::new(work)))
    }

    /// As [`Self::of_handout`].
    pub fn of_row(edit: RowEdit) -> Self {
        Self::with_id(
            Id::of(format!("row {} {}", edit.lesson, edit.pupil)),
            Content::Row(edit),
        )
    }

    pub(super) fn with_id(id: Id, content: Content) -> Self {
        Self {
            id,
            ..Self::new("", content)
        }
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        match &self.content {
            Content::Level(drawing) => Some(drawing),
            _ => None,
        }
    }

    pub fn deck(&self) -> Option<Deck> {
        match &self.content {
            Content::Deck(pairs) => Some(Deck {
                name: self.name.clone(),
                pairs: pairs.to_vec(),
                voices: self.voices,
            }),
            _ => None,
        }
    }

    pub fn tournament(&self) -> Option<&Rc<Tournament>> {
        match &self.content {
            Content::Tournament(tournament) => Some(tournament),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&Rc<Lesson>> {
        match &self.content {
            Content::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub fn class_list(&self) -> Option<&Rc<Class>> {
        match &self.content {
            Content::Class(class) => Some(class),
            _ => None,
        }
    }

    pub fn work(&self) -> Option<&Rc<Work>> {
        match &self.content {
            Content::Work(work) => Some(work),
            _ => None,
        }
    }

    /// The teacher's lesson as its link would hold it.
    pub fn handout(&self) -> Option<Handout> {
        Some(Handout {
            title: self.name.clone(),
            lesson: self.lesson()?.for_pupils(),
        })
    }

    /// What it brings to a lesson.
    ///
    /// # Errors
    /// When a pupil could not finish it.
    pub fn tasks(&self, language: Language) -> Result<Vec<NewTask>, Unfit> {
        let activity = match &self.content {
            Content::Lesson(lesson) => {
                let again = |task: &Task| NewTask {
                    source: task.source,
                    ..NewTask::new(&task.title, task.activity.clone())
                };
                return Ok(lesson.tasks.iter().map(again).collect());
            }
            Content::Level(drawing) => Activity::of_drawing(drawing)?,
            _ => Activity::of_deck(
                &self.deck().ok_or(Unfit::NoTask)?,
                Mode::default(),
                language,
            )?,
        };
        Ok(vec![NewTask::of_item(self.id, &self.name, activity)])
    }

    pub fn to_text(&self) -> String {
        let kind = self.content.kind();
        json::write(kind.header(kind.newest_version()), self)
    }

    /// # Errors
    /// When the text is damaged, or of a kind or version that only a later release knows.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let header = Header::of(text).ok_or(RecordError::Foreign)?;
        let kind = Kind::from_name(header.kind).ok_or(RecordError::Newer)?;
        let item: Self = json::read(kind.header(kind.newest_version()), text)?;
        match &item.content {
            Content::Deck(pairs) if pairs.len() > MAX_PAIRS => Err(RecordError::Expands),
            Content::Lesson(lesson) if lesson.tasks.len() > MOST_TASKS => Err(RecordError::Expands),
            Content::Received(handout) if !handout.is_within_limits() => Err(RecordError::Expands),
            Content::Tournament(tournament) if !tournament.is_sound() => {
                Err(RecordError::Damaged { line: 2 })
            }
            _ => Ok(item),
        }
    }
}

impl Item {
    /// In the database.
    pub(super) fn key(&self) -> String {
        match &self.content {
            Content::Result(result) => format!("{RESULTS_PREFIX}{}/{}", result.lesson, self.id),
            _ => key_of(self.id),
        }
    }
}

pub(super) fn key_of(id: Id) -> String {
    format!("item/{id}")
}

pub(super) fn received_id(lesson: Id) -> Id {
    Id::of(format!("received {lesson}"))
}
