//! The results that a teacher has collected. Each is an item named after its content, so that any
//! number of tabs can add them at once.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::item::{Kind, RESULTS_PREFIX};
use super::{Content, Database, Item, Library, Refused};
use crate::classroom::{RowEdit, Submission};
use crate::engine::Id;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Collected {
    pub new: usize,
    pub known: usize,
}

impl<D: Database> Library<D> {
    pub fn collect(&self, submissions: Vec<Submission>) -> Collected {
        let mut collected = Collected::default();
        for submission in submissions {
            let item = Item::new("", Content::Result(Rc::new(submission)));
            if self.state.borrow().result_keys.contains(&item.key()) {
                collected.known += 1;
            } else {
                collected.new += 1;
                self.journal(&self.stage(item));
            }
        }
        (self.on_change)();
        collected
    }

    /// Reads the results of one lesson into memory, or those of all.
    pub async fn read_results(&self, lesson: Option<Id>) {
        let mut keys = self.result_keys(lesson);
        keys.retain(|key| {
            key.rsplit('/')
                .next()
                .and_then(|id| self.get(id.parse().ok()?))
                .is_none()
        });
        if !keys.is_empty() {
            self.refresh(Some(&keys)).await;
        }
    }

    pub fn result_count(&self, lesson: Id) -> usize {
        self.result_keys(Some(lesson)).len()
    }

    /// The keys of the lessons that have a result.
    pub fn lessons_with_results(&self) -> BTreeSet<Id> {
        let state = self.state.borrow();
        state
            .result_keys
            .iter()
            .filter_map(|key| key.split('/').nth(1)?.parse().ok())
            .collect()
    }

    /// Those that have been read, in the order in which they came.
    pub fn results_of(&self, lesson: Id) -> Vec<Rc<Submission>> {
        let mut items = self.listed(Kind::Result);
        items.sort_by_key(|item| item.stamp);
        let result = |item: &Rc<Item>| match &item.content {
            Content::Result(result) if result.lesson == lesson => Some(result.clone()),
            _ => None,
        };
        items.iter().filter_map(result).collect()
    }

    pub(super) fn result_keys(&self, lesson: Option<Id>) -> Vec<String> {
        let prefix = lesson.map_or(String::new(), |lesson| format!("{RESULTS_PREFIX}{lesson}/"));
        let state = self.state.borrow();
        state
            .result_keys
            .range(prefix.clone()..)
            .take_while(|key| key.starts_with(&prefix))
            .cloned()
            .collect()
    }

    /// Another tab may have added results that this one has not heard of.
    pub(super) async fn read_every_result_of(&self, lessons: &[Id]) {
        self.refresh(None).await;
        let keys: Vec<String> = lessons
            .iter()
            .flat_map(|&lesson| self.result_keys(Some(lesson)))
            .collect();
        self.refresh(Some(&keys)).await;
    }

    pub fn row_edits(&self, lesson: Id) -> Vec<RowEdit> {
        let edit = |item: &Rc<Item>| match &item.content {
            Content::Row(edit) if edit.lesson == lesson => Some(edit.clone()),
            _ => None,
        };
        self.listed(Kind::Row).iter().filter_map(edit).collect()
    }

    /// Returns the edit from before, with which it can be undone.
    pub fn edit_row(&self, lesson: Id, pupil: Id, change: impl FnOnce(&mut RowEdit)) -> RowEdit {
        let known = self
            .row_edits(lesson)
            .into_iter()
            .find(|edit| edit.pupil == pupil);
        let before = known.unwrap_or(RowEdit {
            lesson,
            pupil,
            ..RowEdit::default()
        });
        let mut edit = before.clone();
        change(&mut edit);
        self.local.catch_up(before.at);
        edit.at = self.local.next_time();
        self.merge_in(Item::of_row(edit));
        before
    }

    /// All that makes a lesson's table, for a file.
    pub fn items_of_results(&self, lesson: Id) -> Vec<Item> {
        let items = self
            .items()
            .into_iter()
            .filter(|item| pupil_in(item, lesson).is_some());
        items.map(Rc::unwrap_or_clone).collect()
    }

    /// # Errors
    /// When the database refuses.
    pub async fn delete_results(&self, lesson: Id) -> Result<(), Refused> {
        self.read_every_result_of(&[lesson]).await;
        self.delete_for_good(|item| lesson_of_marks(item) == Some(lesson))
            .await
            .map(drop)
    }

    /// Returns what [`Self::bring_back`] needs to undo it.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn delete_row(&self, lesson: Id, pupils: &[Id]) -> Result<Vec<Rc<Item>>, Refused> {
        self.read_every_result_of(&[lesson]).await;
        self.delete_for_good(|item| {
            pupil_in(item, lesson).is_some_and(|pupil| pupils.contains(&pupil))
        })
        .await
    }

    pub fn bring_back(&self, items: &[Rc<Item>]) {
        items
            .iter()
            .for_each(|item| self.merge_in(Item::clone(item)));
    }
}

/// The lesson whose table the item belongs to.
pub(super) fn lesson_of_marks(item: &Item) -> Option<Id> {
    match &item.content {
        Content::Result(result) => Some(result.lesson),
        Content::Row(edit) => Some(edit.lesson),
        Content::Summary(summary) => Some(summary.lesson),
        _ => None,
    }
}

/// Whose row of this lesson's table the item belongs to.
fn pupil_in(item: &Item, lesson: Id) -> Option<Id> {
    match &item.content {
        Content::Result(result) if result.lesson == lesson => Some(result.pupil),
        Content::Row(edit) if edit.lesson == lesson => Some(edit.pupil),
        _ => None,
    }
}
