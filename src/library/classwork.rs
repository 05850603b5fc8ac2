//! The lessons that were handed to this device, and each pupil's work on them.

use super::Local;
use crate::classroom::{Handout, Work};
use crate::engine::Id;

const WORK: &str = "trojhra.work.";
const HANDOUT: &str = "trojhra.handout.";
/// The teacher as a pupil. Her work is never stored.
pub const PREVIEW: Id = Id::ZERO;

fn handout_key(lesson: Id) -> String {
    format!("{HANDOUT}{lesson}")
}

impl Local {
    pub fn handout(&self, lesson: Id) -> Option<Handout> {
        self.document(&handout_key(lesson))
    }

    pub fn has_work(&self) -> bool {
        self.keys().iter().any(|key| key.starts_with(WORK))
    }

    /// With the lessons that it was done on.
    pub fn delete_works(&self) {
        let keys = self.keys().into_iter();
        keys.filter(|key| key.starts_with(WORK) || key.starts_with(HANDOUT))
            .for_each(|key| self.remove(&key));
    }

    /// The one opened last first.
    pub fn works(&self) -> Vec<Work> {
        let pupils = self
            .keys()
            .into_iter()
            .filter_map(|key| key.strip_prefix(WORK)?.parse().ok());
        let mut works: Vec<Work> = pupils.filter_map(|pupil| self.work(pupil)).collect();
        works.sort_by_key(|work| std::cmp::Reverse(work.opened_at));
        works
    }

    pub fn work(&self, pupil: Id) -> Option<Work> {
        if pupil == PREVIEW {
            self.preview.borrow().clone()
        } else {
            self.document(&format!("{WORK}{pupil}"))
        }
    }

    /// Starts from what is stored, so that the work of a second tab is kept.
    pub fn change_work(&self, pupil: Id, change: impl FnOnce(&mut Work)) {
        if let Some(mut work) = self.work(pupil) {
            change(&mut work);
            self.set_work(&work);
        }
    }

    /// It takes the place of the same lesson from before, and the work on it goes on.
    pub fn hand_out(&self, handout: &Handout) {
        self.set_document(&handout_key(handout.lesson.key), handout);
    }

    pub fn end_preview(&self) {
        self.preview.take();
    }

    /// Makes it the work that was opened last.
    pub fn open_work(&self, work: Work) {
        self.set_work(&Work {
            opened_at: self.next_time(),
            ..work
        });
    }

    /// A task that is done in either is done.
    pub(super) fn merge_work(&self, other: Work) {
        let mut work = self.work(other.pupil).unwrap_or_else(|| other.clone());
        for (task, theirs) in other.tasks {
            if work
                .tasks
                .get(&task)
                .is_none_or(|own| own.stars() < theirs.stars())
            {
                work.revision = work.revision.max(other.revision);
                work.change(task, |own| *own = theirs);
            }
        }
        self.set_work(&work);
    }

    fn set_work(&self, work: &Work) {
        if work.pupil == PREVIEW {
            self.preview.replace(Some(work.clone()));
            (self.on_change)()
        } else {
            self.set_document(&format!("{WORK}{}", work.pupil), work)
        }
    }
}
