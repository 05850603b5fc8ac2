//! A lesson's table, and its summary for the class's page.

use std::cell::RefCell;
use std::rc::Rc;

use super::catalogue::Library;
use super::database::Database;
use super::item::{Content, Item, received_id};
use super::results::lesson_of_marks;
use crate::classroom::{Gradebook, Marker, Summary};
use crate::engine::Id;

impl<D: Database> Library<D> {
    /// Of the results that have been read.
    pub fn gradebook(&self, lesson: Id, marker: &mut Marker) -> Gradebook {
        let known = self.lesson_to_mark(lesson);
        let class = self.class_of(lesson);
        let class = class
            .as_ref()
            .and_then(|item| item.class_list())
            .map(Rc::as_ref);
        let lesson_itself = known.as_ref().map(|handout| &handout.lesson);
        Gradebook::new(
            lesson_itself,
            class,
            &self.results_of(lesson),
            &self.row_edits(lesson),
            marker,
        )
    }

    /// Changes whenever anything does that the lesson's table is made of.
    pub fn basis(&self, lesson: Id) -> Id {
        let stamps = [self.own_lesson(lesson), self.get(received_id(lesson))]
            .map(|item| item.map(|item| (item.stamp, item.class)));
        let class = self
            .class_of(lesson)
            .and_then(|item| Some(item.class_list()?.placing_id()));
        let parts = (
            stamps,
            class,
            self.result_keys(Some(lesson)),
            self.row_edits(lesson),
        );
        Id::of(serde_json::to_string(&parts).unwrap_or_default())
    }

    /// It may be out of date, which its basis tells.
    pub fn summary(&self, lesson: Id) -> Option<Rc<Summary>> {
        match &self.get(summary_id(lesson))?.content {
            Content::Summary(summary) => Some(summary.clone()),
            _ => None,
        }
    }

    pub fn has_fresh_summary(&self, lesson: Id) -> bool {
        let summary = self.summary(lesson);
        summary.map_or(self.result_count(lesson) == 0, |summary| {
            summary.basis == self.basis(lesson)
        })
    }

    pub async fn summarise(&self, lesson: Id, marker: &RefCell<Marker>) {
        self.read_results(Some(lesson)).await;
        if !self.has_fresh_summary(lesson) {
            let title = self
                .results_of(lesson)
                .last()
                .map(|result| result.title.clone())
                .unwrap_or_default();
            let summary = Summary::new(
                lesson,
                title,
                self.basis(lesson),
                &self.gradebook(lesson, &mut marker.borrow_mut()),
            );
            self.put(Item::with_id(
                summary_id(lesson),
                Content::Summary(Rc::new(summary)),
            ));
        }
    }

    /// The lesson whose results have changed last.
    pub fn last_marked(&self) -> Option<Id> {
        let with_results = self.lessons_with_results();
        let mut items = self.items();
        items.sort_by_key(|item| item.stamp);
        let lessons = items.iter().rev().filter_map(|item| lesson_of_marks(item));
        lessons
            .chain(with_results.first().copied())
            .find(|lesson| with_results.contains(lesson))
    }
}

fn summary_id(lesson: Id) -> Id {
    Id::of(format!("summary {lesson}"))
}
