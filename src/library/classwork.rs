//! The lessons that were handed to this device, and each pupil's work on them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::item::received_id;
use super::{Content, Database, Item, Kind, Library, Refused, earlier};
use crate::classroom::{Carried, Handout, Work};
use crate::engine::Id;

/// The teacher as a pupil. Her work is never stored.
pub const PREVIEW: Id = Id::ZERO;

impl<D: Database> Library<D> {
    pub fn received(&self, lesson: Id) -> Option<Rc<Handout>> {
        match &self.get(received_id(lesson))?.content {
            Content::Received(handout) => Some(handout.clone()),
            _ => None,
        }
    }

    /// A newer edition updates the lesson, and an older one rolls nothing back.
    pub fn receive(&self, handout: Handout) {
        self.merge_in(Item::of_handout(handout));
    }

    pub fn receive_work(&self, Carried { work, handout }: Carried) {
        if let Some(handout) = handout {
            self.receive(handout);
        }
        self.open_work(work);
    }

    pub fn has_work(&self) -> bool {
        self.items().iter().any(|item| item.work().is_some())
    }

    /// The one opened last first.
    pub fn works(&self) -> Vec<Rc<Work>> {
        let mut works: Vec<Rc<Work>> = self
            .items()
            .iter()
            .filter_map(|item| item.work().cloned())
            .collect();
        works.sort_by_key(|work| Reverse(work.opened_at));
        works
    }

    pub fn work(&self, pupil: Id) -> Option<Rc<Work>> {
        if pupil == PREVIEW {
            self.state.borrow().preview.clone()
        } else {
            self.get(pupil)?.work().cloned()
        }
    }

    /// Makes it the work that was opened last.
    pub fn open_work(&self, work: Work) {
        let work = Work {
            opened_at: self.local.next_time(),
            ..work
        };
        if work.pupil == PREVIEW {
            self.set_preview(Some(work));
        } else {
            self.merge_in(Item::of_work(work));
        }
    }

    /// `change` is told the time. Work that has been deleted stays so.
    pub fn change_work(&self, pupil: Id, change: impl FnOnce(&mut Work, u64)) {
        let Some(mut work) = self.work(pupil).map(Rc::unwrap_or_clone) else {
            return;
        };
        change(&mut work, self.local.next_time());
        if pupil == PREVIEW {
            self.set_preview(Some(work));
        } else {
            self.change(pupil, |item| item.content = Content::Work(Rc::new(work)));
        }
    }

    pub fn end_preview(&self) {
        self.set_preview(None);
    }

    /// With the lessons that it was done on.
    ///
    /// # Errors
    /// When the database refuses.
    pub async fn delete_works(&self) -> Result<(), Refused> {
        earlier::delete_classwork(&self.local);
        self.delete_for_good(|item| matches!(item.content.kind(), Kind::Work | Kind::Received))
            .await
            .map(drop)
    }

    fn set_preview(&self, work: Option<Work>) {
        self.state.borrow_mut().preview = work.map(Rc::new);
        (self.on_change)();
    }
}
