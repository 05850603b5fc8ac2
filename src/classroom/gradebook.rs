//! A lesson's results as a table of pupils by tasks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::{Activity, Answer, Lesson, Mark, Standing, Submission};
use crate::decks::Pair;
use crate::engine::Id;

/// Remembers its marks, so that one more result does not replay all the others.
#[derive(Default)]
pub struct Marker(HashMap<(Answer, bool), Rc<Mark>>);

impl Marker {
    fn mark(&mut self, answer: &Answer, activity: Option<&Activity>) -> Rc<Mark> {
        self.0
            .entry((answer.clone(), activity.is_some()))
            .or_insert_with(|| Rc::new(Mark::of(answer, activity)))
            .clone()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub task: u32,
    pub title: String,
    pub is_extra: bool,
    /// `None` where the lesson, or this task of it, is not at hand.
    pub activity: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub submission: Rc<Submission>,
    /// By column.
    pub marks: Vec<Rc<Mark>>,
}

impl Row {
    pub fn done(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_done()).count()
    }

    pub fn stars(&self) -> usize {
        self.marks.iter().map(|mark| mark.stars).sum()
    }

    pub fn answer(&self, task: u32) -> Option<&Answer> {
        self.submission
            .answers
            .iter()
            .find(|answer| answer.task == task)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    pub columns: Vec<Column>,
    /// Each pupil's latest result.
    pub rows: Vec<Row>,
}

impl Gradebook {
    pub fn new(
        lesson: Option<&Lesson>,
        submissions: &[Rc<Submission>],
        marker: &mut Marker,
    ) -> Self {
        let mut latest: BTreeMap<Id, &Rc<Submission>> = BTreeMap::new();
        for submission in submissions {
            let known = latest.entry(submission.pupil).or_insert(submission);
            *known = if submission.revision > known.revision {
                submission
            } else {
                known
            };
        }
        let tasks = lesson.iter().flat_map(|lesson| &lesson.tasks);
        let mut columns: Vec<Column> = tasks
            .map(|task| Column {
                task: task.id,
                title: task.title.clone(),
                is_extra: task.is_extra,
                activity: Some(task.activity.clone()),
            })
            .collect();
        // A task that has since left the lesson stays in the table if somebody worked on it.
        for answer in latest.values().flat_map(|submission| &submission.answers) {
            if (lesson.is_none() || answer.tries > 0)
                && columns.iter().all(|column| column.task != answer.task)
                && columns.len() < 2 * super::MOST_TASKS
            {
                columns.push(Column {
                    task: answer.task,
                    title: answer.title.clone(),
                    is_extra: false,
                    activity: None,
                });
            }
        }
        let row = |submission: &Rc<Submission>| {
            let mut row = Row {
                submission: submission.clone(),
                marks: Vec::new(),
            };
            let mark = |column: &Column| {
                row.answer(column.task)
                    .map(|answer| marker.mark(answer, column.activity.as_ref()))
                    .unwrap_or_default()
            };
            row.marks = columns.iter().map(mark).collect();
            row
        };
        Self {
            rows: latest.into_values().map(row).collect(),
            columns,
        }
    }

    /// The lesson's tasks, and those that have left it since this pupil had them.
    pub fn total(&self, row: &Row) -> usize {
        self.columns
            .iter()
            .zip(&row.marks)
            .filter(|(column, mark)| {
                column.activity.is_some()
                    || mark.standing != Standing::Untouched
                    || self.lacks_lesson()
            })
            .count()
    }

    pub fn lacks_lesson(&self) -> bool {
        self.columns.iter().all(|column| column.activity.is_none())
    }

    pub fn done(&self, column: usize) -> usize {
        self.rows
            .iter()
            .filter(|row| row.marks[column].is_done())
            .count()
    }

    /// The columns that gave trouble, with how many pupils began each and how many of them
    /// struggled: did not finish, tried again or took help.
    pub fn hardest_tasks(&self) -> Vec<(usize, usize, usize)> {
        let count = |column: usize| {
            let begun = || {
                self.rows
                    .iter()
                    .map(|row| &row.marks[column])
                    .filter(|mark| mark.standing != Standing::Untouched)
            };
            (
                column,
                begun().count(),
                begun()
                    .filter(|mark| !mark.is_done() || mark.tries > 1 || mark.helped)
                    .count(),
            )
        };
        let mut hardest: Vec<_> = (0..self.columns.len())
            .map(count)
            .filter(|counted| counted.2 > 0)
            .collect();
        hardest.sort_by_key(|&(column, begun, struggled)| {
            Reverse((struggled, begun - self.done(column)))
        });
        hardest
    }

    /// Each with the number of pupils who matched it wrongly.
    pub fn hardest_words(&self) -> Vec<(&Pair, usize)> {
        let mut words: Vec<(&Pair, usize, Id)> = Vec::new();
        for row in &self.rows {
            for pair in row.marks.iter().flat_map(|mark| &mark.missed) {
                match words.iter_mut().find(|word| word.0 == pair) {
                    Some(word) => {
                        *word = (
                            pair,
                            word.1 + usize::from(word.2 != row.submission.pupil),
                            row.submission.pupil,
                        )
                    }
                    None => words.push((pair, 1, row.submission.pupil)),
                }
            }
        }
        words.sort_by_key(|word| Reverse(word.1));
        words.into_iter().map(|word| (word.0, word.1)).collect()
    }
}
