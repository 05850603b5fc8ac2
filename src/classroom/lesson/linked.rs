//! A lesson as its link holds it. What comes with the app travels by its name.

use serde::{Deserialize, Serialize};

use super::handout::Handout;
use super::plan::{Lesson, MOST_TASKS};
use crate::classroom::tasks::{Activity, DeckTask, MosaicTask};
use crate::decks::{BuiltIn, Topic, Voice, named_deck};
use crate::engine::{Header, Language, Named, RecordError};
use crate::formats::json::Document;
use crate::games::mosaic::program::CourseTask;
use crate::games::mosaic::{bundled, campaign};
use crate::games::pexeso::Mode;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum BuiltInTask {
    Level(String),
    /// With the code of its instruction's language.
    Course(String, String),
    Deck(String, String, Mode, usize),
}

#[derive(Serialize, Deserialize)]
struct Linked {
    title: String,
    /// A task that is named below is a drawing here, which has no content.
    lesson: Lesson,
    /// With the task's id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    named: Vec<(u32, BuiltInTask)>,
}

impl Document for Linked {
    const HEADER: Header<'static> = Handout::HEADER;

    fn is_within_limits(&self) -> bool {
        self.lesson.tasks.len().max(self.named.len()) <= MOST_TASKS
    }
}

impl Handout {
    pub fn to_link_text(&self) -> String {
        let mut lesson = self.lesson.clone();
        let mut named = Vec::new();
        for task in &mut lesson.tasks {
            if let Some(name) = BuiltInTask::of(&task.activity) {
                named.push((task.id, name));
                task.activity = Activity::Drawing;
            }
        }
        Linked {
            title: self.title.clone(),
            lesson,
            named,
        }
        .to_text()
    }

    /// # Errors
    /// When the text is damaged, or names what only a later release has.
    pub fn from_link_text(text: &str) -> Result<Self, RecordError> {
        let Linked {
            title,
            mut lesson,
            named,
        } = Linked::from_text(text)?;
        for (id, name) in named {
            let activity = name.activity().ok_or(RecordError::Newer)?;
            lesson.change_task(id, |task| task.activity = activity);
        }
        Ok(Self { title, lesson })
    }
}

impl BuiltInTask {
    fn of(activity: &Activity) -> Option<Self> {
        let languages = || {
            Language::ALL
                .iter()
                .map(|language| language.name().to_owned())
        };
        let candidates: Vec<Self> = match activity {
            Activity::Mosaic(_) => campaign()
                .map(|file| Self::Level(file.name.into()))
                .collect(),
            Activity::Program(task) => {
                let file = CourseTask::of_level(&task.level)?;
                languages()
                    .map(|language| Self::Course(file.name.into(), language))
                    .collect()
            }
            Activity::Deck(task) => {
                let in_each_language = |name: String| {
                    languages().map(move |language| {
                        Self::Deck(name.clone(), language, task.mode, task.cards)
                    })
                };
                deck_names(task).flat_map(in_each_language).collect()
            }
            Activity::Triangle(_) | Activity::Drawing => return None,
        };
        candidates
            .into_iter()
            .find(|name| name.activity().as_ref() == Some(activity))
    }

    fn activity(&self) -> Option<Activity> {
        Some(match self {
            Self::Level(name) => Activity::Mosaic(MosaicTask(bundled(name)?.level()?)),
            Self::Course(name, language) => Activity::Program(
                CourseTask::named(name)?
                    .task(Language::from_name(language)?)?
                    .into(),
            ),
            Self::Deck(name, language, mode, cards) => {
                let language = Language::from_name(language)?;
                Activity::Deck(DeckTask {
                    cards: *cards,
                    ..DeckTask::new(&named_deck(name, language)?, *mode, language)?
                })
            }
        })
    }
}

/// A topic's voices tell the languages of its sides.
fn deck_names(task: &DeckTask) -> impl Iterator<Item = String> {
    let sides = task.voices.0.map(|voice| {
        if let Voice::In(language) = voice {
            Some(language)
        } else {
            None
        }
    });
    let topics = Topic::all(sides).map(|topic| topic.to_string());
    BuiltIn::ALL
        .iter()
        .map(|deck| deck.name().into())
        .chain(topics)
}
