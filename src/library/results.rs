//! The results that a teacher has collected. Each is an item named after its content, so that any
//! number of tabs can add them at once.

use std::rc::Rc;

use super::{Content, Database, Item, Library, Refused};
use crate::classroom::Submission;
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
        let mut items = self.items();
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

    /// The latest item that holds the lesson, even if it lies in the bin.
    pub fn lesson(&self, key: Id) -> Option<Rc<Item>> {
        let items = self
            .items()
            .into_iter()
            .filter(|item| matches!(&item.content, Content::Lesson(lesson) if lesson.key == key));
        items.max_by_key(|item| (!item.binned, item.stamp))
    }

    /// They hold pupils' names, so they do not wait in the bin.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn delete_results(&self, lesson: Id) -> Result<(), Refused> {
        let items = self.items().into_iter().filter(
            |item| matches!(&item.content, Content::Result(result) if result.lesson == lesson),
        );
        let ids: Vec<Id> = items
            .map(|item| {
                self.stage(Item {
                    binned: true,
                    ..Item::clone(&item)
                })
                .item
                .id
            })
            .collect();
        self.purge(&ids).await
    }
}
