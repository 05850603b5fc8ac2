use serde::{Deserialize, Serialize};

use super::{Lesson, MOST_TASKS};
use crate::classroom::classes::ListedPupil;
use crate::engine::{Header, Id, RecordError};
use crate::formats::json::{self, Document};

/// A lesson as a pupil gets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handout {
    pub title: String,
    pub lesson: Lesson,
}

impl Document for Handout {
    const HEADER: Header<'static> = Header {
        kind: "handout",
        version: 2,
    };

    fn is_within_limits(&self) -> bool {
        self.lesson.tasks.len() <= MOST_TASKS
    }
}

impl Handout {
    /// The newer edition, with the versions of both. The order does not matter, nor does repeating
    /// it.
    pub fn merged(&self, other: &Self) -> Self {
        let (newer, older) = if self.rank() < other.rank() {
            (other, self)
        } else {
            (self, other)
        };
        let mut merged = newer.clone();
        merged.lesson.keep_versions_of(&older.lesson);
        merged
    }

    /// Links without an edition cannot say which is newer, but lessons mostly grow.
    fn rank(&self) -> (u64, usize, Id) {
        let present = Self {
            title: self.title.clone(),
            lesson: self.lesson.for_pupils(),
        };
        (
            self.lesson.edition,
            self.lesson.tasks.len(),
            Id::of(present.to_text()),
        )
    }
}

/// As much of a handout as the question for a name shows. Reading it needs no game's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub lesson: Id,
    pub title: String,
    pub instruction: String,
    pub names: Vec<ListedPupil>,
}

impl Cover {
    /// # Errors
    /// When the text is no handout.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Outer {
            title: String,
            lesson: Inner,
        }

        #[derive(Deserialize)]
        struct Inner {
            key: Id,
            instruction: String,
            #[serde(default)]
            names: Vec<ListedPupil>,
        }

        let Outer { title, lesson } = json::read(Handout::HEADER, text)?;
        Ok(Self {
            lesson: lesson.key,
            title,
            instruction: lesson.instruction,
            names: lesson.names,
        })
    }
}

impl From<&Handout> for Cover {
    fn from(Handout { title, lesson }: &Handout) -> Self {
        Self {
            lesson: lesson.key,
            title: title.clone(),
            instruction: lesson.instruction.clone(),
            names: lesson.names.clone(),
        }
    }
}
