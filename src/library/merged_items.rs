//! Two states of one record. For most items both are kept, but a copy of a lesson or of a pupil's
//! work would part it from its results, so these become one.

use std::rc::Rc;

use super::{Content, Item};

impl Item {
    /// Has this item's id and stamp. `None` for the kinds that cannot be merged.
    pub(super) fn merged_with(&self, other: &Self) -> Option<Self> {
        let content = match (&self.content, &other.content) {
            (Content::Lesson(own), Content::Lesson(theirs)) if own.key == theirs.key => {
                let is_newer = (own.edition, self.stamp) >= (theirs.edition, other.stamp);
                let (newer, older) = if is_newer {
                    (self, theirs)
                } else {
                    (other, own)
                };
                let mut merged = Self {
                    id: self.id,
                    stamp: self.stamp,
                    ..newer.clone()
                };
                if let Content::Lesson(lesson) = &mut merged.content {
                    Rc::make_mut(lesson).keep_versions_of(older);
                }
                return Some(merged);
            }
            (Content::Received(own), Content::Received(theirs)) => {
                Content::Received(own.merged(theirs).into())
            }
            (Content::Work(own), Content::Work(theirs)) => Content::Work(own.merged(theirs).into()),
            (Content::Row(own), Content::Row(theirs)) => Content::Row(own.max(theirs).clone()),
            (Content::Class(own), Content::Class(theirs)) => {
                let (newer, older) = if self.stamp >= other.stamp {
                    (self, theirs)
                } else {
                    (other, own)
                };
                let content = Content::Class(newer.class_list()?.with_placings_of(older).into());
                return Some(Self {
                    id: self.id,
                    stamp: self.stamp,
                    content,
                    ..newer.clone()
                });
            }
            (Content::Summary(_), Content::Summary(_)) => self.content.clone(),
            _ => return None,
        };
        Some(Self {
            content,
            ..self.clone()
        })
    }
}
