//! What a pupil hands in.

use serde::{Deserialize, Serialize};

use super::MOST_TASKS;
use crate::engine::{Header, Id};
use crate::formats::json::Document;

/// Of a name or a title, in bytes.
const LONGEST_TEXT: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attempt {
    /// Of the deal.
    pub seed: u32,
    /// The moves, the program, or the drawn level's file.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Drawn when the name is typed, which keeps namesakes apart.
    pub pupil: Id,
    pub lesson: Id,
    pub title: String,
    /// Grows with the pupil's work, so no clock decides which result is later.
    pub revision: u32,
    pub answers: Vec<Answer>,
}

impl Document for Submission {
    const HEADER: Header<'static> = Header {
        kind: "submission",
        version: 1,
    };

    fn is_within_limits(&self) -> bool {
        let mut texts = [&self.name, &self.title]
            .into_iter()
            .chain(self.answers.iter().map(|answer| &answer.title));
        self.answers.len() <= MOST_TASKS && texts.all(|text| text.len() <= LONGEST_TEXT)
    }
}

/// As much of a text as a submission holds.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_TEXT / 4).collect()
}
