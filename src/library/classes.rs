//! The teacher's classes, and what belongs to each.

use std::cmp::Reverse;
use std::rc::Rc;

use super::catalogue::Library;
use super::database::{Database, Refused};
use super::item::{Content, Item, Kind};
use super::results::lesson_of_marks;
use crate::classroom::{Class, Lesson, ListedPupil};
use crate::engine::Id;
use crate::formats::text::plain;

impl<D: Database> Library<D> {
    /// In the order of their names.
    pub fn classes(&self) -> Vec<Rc<Item>> {
        let mut classes = self.listed(Kind::Class);
        classes.sort_by_key(|item| plain(&item.name));
        classes
    }

    pub fn class(&self, id: Id) -> Option<Rc<Class>> {
        self.get(id)?.class_list().cloned()
    }

    pub fn change_class(&self, id: Id, change: impl FnOnce(&mut Class)) {
        self.change(id, |item| {
            if let Content::Class(class) = &mut item.content {
                change(Rc::make_mut(class));
            }
        });
    }

    /// The class of the lesson with this key.
    pub fn class_of(&self, lesson: Id) -> Option<Rc<Item>> {
        self.get(self.own_lesson(lesson)?.class?)
    }

    /// The one that was changed last comes first.
    pub fn lessons_of(&self, class: Id) -> Vec<Rc<Item>> {
        let mut lessons = self.listed(Kind::Lesson);
        lessons.retain(|item| item.class == Some(class));
        lessons.sort_by_key(|item| Reverse(item.lesson().map(|lesson| lesson.edition)));
        lessons
    }

    /// A lesson that has one class's results stays with that class, and the other gets a copy.
    /// Returns the lesson that is now for `class`.
    pub fn give_to_class(&self, lesson: Id, class: Option<Id>) -> Option<Rc<Item>> {
        let item = self.get(lesson)?;
        let has_results = self.result_count(item.lesson()?.key) > 0;
        if has_results && class.is_some() && item.class.is_some_and(|own| Some(own) != class) {
            return Some(self.copy(&Item {
                class,
                ..Item::clone(&item)
            }));
        }
        self.change(lesson, |item| item.class = class);
        self.get(lesson)
    }

    /// Its names, results and tournaments go for good, and its lessons stay.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn delete_class(&self, class: Id) -> Result<(), Refused> {
        self.refresh(None).await;
        let mut lessons = self.items();
        lessons.retain(|item| item.class == Some(class) && item.lesson().is_some());
        let keys: Vec<Id> = lessons
            .iter()
            .filter_map(|item| Some(item.lesson()?.key))
            .collect();
        self.read_every_result_of(&keys).await;
        let belongs = |item: &Item| match &item.content {
            Content::Received(handout) => keys.contains(&handout.lesson.key),
            Content::Work(work) => keys.contains(&work.lesson),
            Content::Tournament(_) => item.class == Some(class),
            _ => {
                item.id == class
                    || lesson_of_marks(item).is_some_and(|lesson| keys.contains(&lesson))
            }
        };
        self.delete_for_good(belongs).await?;
        lessons
            .iter()
            .for_each(|item| self.change(item.id, |item| item.class = None));
        self.flush().await
    }

    /// The names that a lesson's link holds. There are none unless the teacher has chosen so.
    pub(super) fn names_for(&self, lesson: &Lesson, class: Option<Id>) -> Vec<ListedPupil> {
        let class = class
            .filter(|_| lesson.shows_names)
            .and_then(|class| self.class(class));
        class.map(|class| class.short_names()).unwrap_or_default()
    }
}
