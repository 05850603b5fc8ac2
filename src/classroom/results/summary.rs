//! Points and grades, and a lesson's table in short.

use serde::{Deserialize, Serialize};

use super::gradebook::{Gradebook, Row};
use super::marking::Standing;
use crate::classroom::classes::Thresholds;
use crate::decks::Pair;
use crate::engine::Id;

const STARS_A_TASK: usize = 3;
/// A task that is still not done after so many tries needs the teacher.
const TRIES_WHEN_STUCK: u32 = 3;
const MOST_WORDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grading {
    /// The stars. Extras count, but only up to the most.
    pub points: usize,
    pub most: usize,
    /// The teacher's own grade.
    pub corrected: Option<u8>,
}

impl Grading {
    pub fn percent(self) -> usize {
        (100 * self.points).checked_div(self.most).unwrap_or(0)
    }

    pub fn grade(self, thresholds: Thresholds) -> u8 {
        self.corrected
            .unwrap_or_else(|| thresholds.grade(self.percent()))
    }
}

impl Gradebook {
    pub fn grading(&self, row: &Row) -> Grading {
        let tasks = match self.tally(row).required {
            0 => self.columns.len(),
            required => required,
        };
        let most = STARS_A_TASK * tasks;
        Grading {
            points: row.stars().min(most),
            most,
            corrected: row.grade,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilSummary {
    pub number: u32,
    pub grading: Grading,
    pub is_stuck: bool,
}

/// It holds no pupil's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub lesson: Id,
    /// For a lesson that is not in the library.
    pub title: String,
    /// Stands for all that it was made of.
    pub basis: Id,
    pub pupils: Vec<PupilSummary>,
    /// How many results wait for the teacher to say whose they are.
    pub unplaced: usize,
    /// With how many pupils struggled.
    pub hardest_task: Option<(String, usize)>,
    /// Each with how many pupils missed it.
    pub hardest_words: Vec<(Pair, usize)>,
}

impl Summary {
    pub fn new(lesson: Id, title: String, basis: Id, book: &Gradebook) -> Self {
        let pupil = |row: &Row| {
            let is_stuck = row
                .marks
                .iter()
                .any(|mark| mark.standing == Standing::Begun && mark.tries >= TRIES_WHEN_STUCK);
            Some(PupilSummary {
                number: row.listed?,
                grading: book.grading(row),
                is_stuck,
            })
        };
        let pupils: Vec<PupilSummary> = book.rows.iter().filter_map(pupil).collect();
        let hardest_task = book
            .hardest_tasks()
            .first()
            .map(|&(column, _, struggled)| (book.columns[column].title.clone(), struggled));
        let words = book.hardest_words().into_iter().take(MOST_WORDS);
        let hardest_words = words.map(|(pair, pupils)| (pair.clone(), pupils)).collect();
        Self {
            lesson,
            title,
            basis,
            unplaced: book.rows.len() - pupils.len(),
            pupils,
            hardest_task,
            hardest_words,
        }
    }

    pub fn pupil(&self, number: u32) -> Option<&PupilSummary> {
        self.pupils.iter().find(|pupil| pupil.number == number)
    }
}
