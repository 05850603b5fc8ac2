//! A pair as a question whose answer is written.

use super::built_in::face_name;
use super::face::{Face, Pair};
use crate::engine::{Language, Named};

impl Pair {
    /// The back, unless only the front has words to write.
    pub fn written_side(&self) -> usize {
        let is_written =
            |face: &Face| face.shows_words() && !matches!(face, Face::Sound { alone: true, .. });
        usize::from(is_written(&self.0[1]) || !is_written(&self.0[0]))
    }

    pub fn prompt(&self) -> &Face {
        &self.0[1 - self.written_side()]
    }

    pub fn answer(&self) -> &Face {
        &self.0[self.written_side()]
    }

    /// A built-in picture may be named in any of the app's languages.
    pub fn accepted_answers(&self) -> impl Iterator<Item = &str> {
        let languages = if self.answer().text().is_some() {
            &Language::ALL[..1]
        } else {
            Language::ALL
        };
        languages
            .iter()
            .map(|&language| face_name(self.answer(), language))
    }

    /// Whether showing the prompt would show the answer.
    pub fn is_dictation(&self) -> bool {
        self.prompt().shows_words() && self.prompt().text() == self.answer().text()
    }

    /// Whether the two sides are the same, so that there is nothing to learn.
    pub fn is_twins(&self) -> bool {
        self.0[0] == self.0[1]
    }
}
