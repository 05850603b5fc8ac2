//! The lessons that were handed to this device, and each pupil's work on them.

use serde::{Deserialize, Serialize};

use super::Local;
use crate::classroom::{Handout, Work};
use crate::engine::{Header, Id};
use crate::formats::json::Document;

const WORK: &str = "trojhra.work.";
const HANDOUT: &str = "trojhra.handout.";
const SEAT: &str = "trojhra.seat";
/// The teacher as a pupil. Her work lasts only as long as the tab.
pub const PREVIEW: Id = Id::ZERO;

/// Who sits at this tab, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub lesson: Id,
    pub pupil: Option<Id>,
    pub task: Option<u32>,
}

impl Document for Seat {
    const HEADER: Header<'static> = Header { kind: "seat", version: 1 };
}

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
        let pupils = self.keys().into_iter().filter_map(|key| key.strip_prefix(WORK)?.parse().ok());
        let mut works: Vec<Work> = pupils.filter_map(|pupil| self.work(pupil)).collect();
        works.sort_by_key(|work| std::cmp::Reverse(work.opened_at));
        works
    }

    pub fn work(&self, pupil: Id) -> Option<Work> {
        if pupil == PREVIEW {
            Work::from_text(&self.tab_value(WORK)?).ok()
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
    /// Whoever worked on the lesson last on this device is offered to carry on.
    pub fn hand_out(&self, handout: &Handout) {
        let lesson = handout.lesson.key;
        let own = self
            .seat()
            .filter(|seat| seat.lesson == lesson)
            .and_then(|seat| seat.pupil)
            .filter(|&pupil| pupil != PREVIEW);
        let last =
            || self.works().into_iter().find(|work| work.lesson == lesson).map(|work| work.pupil);
        self.set_seat(Seat { lesson, pupil: own.or_else(last), task: None });
        self.set_document(&handout_key(lesson), handout);
    }

    pub fn preview(&self, handout: &Handout) {
        self.hand_out(handout);
        self.set_tab_value(WORK, "");
        self.set_seat(Seat { lesson: handout.lesson.key, pupil: Some(PREVIEW), task: None });
    }

    /// Seats a pupil at this tab.
    pub fn open_work(&self, work: Work) {
        self.set_seat(Seat { lesson: work.lesson, pupil: Some(work.pupil), task: None });
        self.set_work(&Work { opened_at: self.next_time(), ..work });
    }

    /// This tab's, or else that of whoever worked last.
    pub fn seat(&self) -> Option<Seat> {
        let last = || {
            self.works().first().map(|work| Seat {
                lesson: work.lesson,
                pupil: Some(work.pupil),
                task: None,
            })
        };
        self.tab_value(SEAT).and_then(|text| Seat::from_text(&text).ok()).or_else(last)
    }

    pub fn set_seat(&self, seat: Seat) {
        self.set_tab_value(SEAT, &seat.to_text());
    }

    /// A task that is done in either is done.
    pub(super) fn merge_work(&self, other: Work) {
        let mut work = self.work(other.pupil).unwrap_or_else(|| other.clone());
        for (task, theirs) in other.tasks {
            if work.tasks.get(&task).is_none_or(|own| own.stars() < theirs.stars()) {
                work.revision = work.revision.max(other.revision);
                work.change(task, |own| *own = theirs);
            }
        }
        self.set_work(&work);
    }

    fn set_work(&self, work: &Work) {
        if work.pupil == PREVIEW {
            self.set_tab_value(WORK, &work.to_text())
        } else {
            self.set_document(&format!("{WORK}{}", work.pupil), work)
        }
    }
}
