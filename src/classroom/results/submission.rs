//! What a pupil hands in.

use serde::{Deserialize, Serialize};

use crate::classroom::lesson::MOST_TASKS;
use crate::classroom::tasks::Attempt;
use crate::engine::{Header, Id};
use crate::formats::json::Document;

/// Of a name or a title, in bytes.
const LONGEST_TEXT: usize = 2000;
/// Done tasks that have left the lesson are handed in too.
pub(super) const MOST_ANSWERS: usize = 5 * MOST_TASKS;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Answer {
    pub task: u32,
    /// With the stars, what is shown where the lesson is not at hand. No stars means not done.
    pub title: String,
    pub stars: u8,
    pub tries: u32,
    pub helped: bool,
    pub attempt: Attempt,
    /// In matching, the first finished attempt if it is another. Its misses tell the hard words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// First, so that even a link that is cut off tells whose it is.
    pub name: String,
    /// How often the pupil has corrected the name, if ever.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renames: Option<u32>,
    /// Drawn when the name is typed, which keeps namesakes apart.
    pub pupil: Id,
    pub lesson: Id,
    pub title: String,
    /// Grows with the pupil's work. Of two answers that are as good, it tells the later one.
    pub revision: u32,
    pub answers: Vec<Answer>,
}

impl Document for Submission {
    const HEADER: Header<'static> = Header {
        kind: "submission",
        version: 2,
    };

    fn is_within_limits(&self) -> bool {
        let titles = self.answers.iter().map(|answer| &answer.title);
        let mut texts = [&self.name, &self.title].into_iter().chain(titles);
        self.answers.len() <= MOST_ANSWERS && texts.all(|text| text.len() <= LONGEST_TEXT)
    }
}

impl Submission {
    /// For a QR code, which is read where the lesson is. A phone's screen has little room.
    pub fn shortened_for_code(&self) -> Self {
        let begun = self
            .answers
            .iter()
            .filter(|answer| answer.tries > 0 || answer.stars > 0);
        Self {
            answers: begun
                .map(|answer| Answer {
                    title: String::new(),
                    ..answer.clone()
                })
                .collect(),
            ..self.clone()
        }
    }
}

/// Everyone who worked on one computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle(pub Vec<Submission>);

impl Document for Bundle {
    const HEADER: Header<'static> = Header {
        kind: "submissions",
        version: 1,
    };

    fn is_within_limits(&self) -> bool {
        self.0.iter().all(Submission::is_within_limits)
    }
}

/// As much of a text as a submission holds.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_TEXT / 4).collect()
}
