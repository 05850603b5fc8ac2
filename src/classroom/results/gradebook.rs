//! A lesson's results as a table of pupils by tasks.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use super::rows::{Child, children, placed};
use super::submission::MOST_ANSWERS;
use super::{Mark, Marker, RowEdit, Submission, Tally};
use crate::classroom::Class;
use crate::classroom::lesson::{Lesson, Task};
use crate::classroom::tasks::Activity;
use crate::engine::Id;
use crate::formats::text::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub task: u32,
    pub title: String,
    pub is_extra: bool,
    /// Whether the task has left the lesson.
    pub is_removed: bool,
    /// One of its versions, which tells its kind. `None` where none is at hand.
    pub activity: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// More than one where the teacher has joined rows. The first stands for the row.
    pub pupils: Vec<Id>,
    pub name: String,
    /// The number in the class's list.
    pub listed: Option<u32>,
    /// The teacher's own.
    pub grade: Option<u8>,
    /// Counts the rows of this name, from 1.
    pub namesake: usize,
    /// By column, the best of all that was handed in.
    pub marks: Vec<Rc<Mark>>,
}

impl Row {
    pub fn pupil(&self) -> Id {
        self.pupils[0]
    }

    /// The name, with a number for each namesake after the first.
    pub fn label(&self) -> String {
        match self.namesake {
            1 => self.name.clone(),
            number => format!("{} ({number})", self.name),
        }
    }

    /// Extras included.
    pub fn done(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_done()).count()
    }

    pub fn stars(&self) -> usize {
        self.marks.iter().map(|mark| mark.stars).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

impl Gradebook {
    pub fn new(
        lesson: Option<&Lesson>,
        class: Option<&Class>,
        submissions: &[Rc<Submission>],
        edits: &[RowEdit],
        marker: &mut Marker,
    ) -> Self {
        let columns = columns(lesson, submissions);
        let mut namesakes = HashMap::new();
        let row = |child: Child| {
            let marks = columns
                .iter()
                .map(|column| best_mark(&child, column.task, lesson, marker))
                .collect();
            let namesake = namesakes.entry(fold(&child.name)).or_insert(0);
            *namesake += 1;
            let graded = edits
                .iter()
                .filter(|edit| edit.grade.is_some() && child.pupils.contains(&edit.pupil));
            Row {
                listed: child.listed,
                grade: graded.max().and_then(|edit| edit.grade),
                pupils: child.pupils,
                name: child.name,
                namesake: *namesake,
                marks,
            }
        };
        let mut children = children(submissions, edits);
        if let Some(class) = class {
            children = placed(children, class);
        }
        let rows = children.into_iter().map(row).collect();
        Self { columns, rows }
    }

    pub fn row(&self, pupil: Id) -> Option<&Row> {
        self.rows.iter().find(|row| row.pupils.contains(&pupil))
    }

    pub fn row_of_listed(&self, number: u32) -> Option<&Row> {
        self.rows.iter().find(|row| row.listed == Some(number))
    }

    /// The pupils who have not handed in.
    pub fn missing<'a>(&self, class: &'a Class) -> Vec<&'a str> {
        let missing = class
            .pupils
            .iter()
            .filter(|pupil| self.row_of_listed(pupil.number).is_none());
        missing.map(|pupil| pupil.name.as_str()).collect()
    }

    pub fn tally(&self, row: &Row) -> Tally {
        let mut tally = Tally::default();
        for (column, mark) in self.columns.iter().zip(&row.marks) {
            tally.count(!column.is_extra && !column.is_removed, mark.is_done());
        }
        tally
    }

    pub fn done(&self, column: usize) -> usize {
        self.rows
            .iter()
            .filter(|row| row.marks[column].is_done())
            .count()
    }
}

/// The lesson's tasks, and then those that have left it after somebody had worked on them.
fn columns(lesson: Option<&Lesson>, submissions: &[Rc<Submission>]) -> Vec<Column> {
    let of_task = |task: &Task| Column {
        task: task.id,
        title: task.title.clone(),
        is_extra: task.is_extra,
        is_removed: false,
        activity: Some(task.activity.clone()),
    };
    let mut columns: Vec<Column> = lesson
        .iter()
        .flat_map(|lesson| &lesson.tasks)
        .map(of_task)
        .collect();

    // The order of arrival must not decide the order of the columns.
    let mut submissions: Vec<&Rc<Submission>> = submissions.iter().collect();
    submissions
        .sort_by_key(|result| Reverse((result.answers.len(), result.revision, &result.answers)));
    for answer in submissions.iter().flat_map(|result| &result.answers) {
        let is_wanted = lesson.is_none() || answer.tries > 0 || answer.stars > 0;
        let has_room = columns.len() < MOST_ANSWERS;
        match columns.iter_mut().find(|column| column.task == answer.task) {
            Some(column) if column.title.is_empty() => column.title.clone_from(&answer.title),
            None if is_wanted && has_room => {
                let kept = lesson
                    .and_then(|lesson| lesson.versions().find(|known| known.0 == answer.task));
                columns.push(Column {
                    task: answer.task,
                    title: answer.title.clone(),
                    is_extra: false,
                    is_removed: lesson.is_some(),
                    activity: kept.map(|known| known.2.clone()),
                });
            }
            _ => {}
        }
    }
    columns
}

/// A checked mark comes before an unchecked one, then more stars, and then the later answer.
fn best_mark(child: &Child, task: u32, lesson: Option<&Lesson>, marker: &mut Marker) -> Rc<Mark> {
    let answers = child.submissions.iter().filter_map(|result| {
        let answer = result.answers.iter().find(|answer| answer.task == task)?;
        Some((marker.mark(answer, lesson), result.revision, answer))
    });
    let best = answers
        .max_by_key(|(mark, revision, answer)| (mark.standing, mark.stars, *revision, *answer));
    best.map(|best| best.0).unwrap_or_default()
}
