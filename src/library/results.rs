//! The results that a teacher has collected. Each is an item named after its content, so that any
//! number of tabs can add them at once.

use std::rc::Rc;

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
            if self.get(item.id).is_some_and(|known| !known.binned) {
                collected.known += 1;
            } else {
                collected.new += 1;
                self.journal(&self.stage(item));
            }
        }
        (self.on_change)();
        collected
    }

    /// In the order in which they came.
    pub fn results(&self) -> Vec<Rc<Submission>> {
        self.results_among(self.items())
    }

    fn results_among(&self, mut items: Vec<Rc<Item>>) -> Vec<Rc<Submission>> {
        items.sort_by_key(|item| item.stamp);
        let result = |item: &Rc<Item>| {
            if let Content::Result(result) = &item.content {
                Some(result.clone())
            } else {
                None
            }
        };
        items
            .iter()
            .filter(|item| !item.binned)
            .filter_map(result)
            .collect()
    }

    /// The results of one lesson, in the order in which they came.
    pub fn results_of(&self, lesson: Id) -> Vec<Rc<Submission>> {
        let mut items = self.items();
        items.retain(|item| pupil_in(item, lesson).is_some());
        self.results_among(items)
    }

    pub fn row_edits(&self, lesson: Id) -> Vec<RowEdit> {
        let edit = |item: &Rc<Item>| match &item.content {
            Content::Row(edit) if edit.lesson == lesson => Some(edit.clone()),
            _ => None,
        };
        self.items().iter().filter_map(edit).collect()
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
        self.delete_for_good(|item| pupil_in(item, lesson).is_some())
            .await
            .map(drop)
    }

    /// Returns what [`Self::bring_back`] needs to undo it.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn delete_row(&self, lesson: Id, pupils: &[Id]) -> Result<Vec<Rc<Item>>, Refused> {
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

/// Whose row of this lesson's table the item belongs to.
fn pupil_in(item: &Item, lesson: Id) -> Option<Id> {
    match &item.content {
        Content::Result(result) if result.lesson == lesson => Some(result.pupil),
        Content::Row(edit) if edit.lesson == lesson => Some(edit.pupil),
        _ => None,
    }
}
