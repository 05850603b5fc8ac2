//! What the seat in the address stands for.

use crate::classroom::{Handout, Work};
use crate::library::PREVIEW;
use crate::routes::Seat;
use crate::ui::app::AppLibrary;

/// A lesson, and whoever is doing it.
#[derive(Clone, PartialEq)]
pub struct OpenLesson {
    pub seat: Seat,
    pub handout: Handout,
    /// `None` until somebody has given a name.
    pub work: Option<Work>,
}

impl OpenLesson {
    /// `None` when the lesson or the pupil is not on this device.
    pub fn find(library: &AppLibrary, seat: Seat) -> Option<Self> {
        let local = &library.local;
        Some(match seat {
            Seat::Empty(lesson) => Self {
                seat,
                handout: local.handout(lesson)?,
                work: None,
            },
            Seat::Pupil(pupil) => {
                let work = local.work(pupil)?;
                Self {
                    seat,
                    handout: local.handout(work.lesson)?,
                    work: Some(work),
                }
            }
            Seat::Preview(item) => {
                let handout = library.get(item)?.handout()?;
                let work = local
                    .work(PREVIEW)
                    .filter(|work| work.lesson == handout.lesson.key);
                Self {
                    seat,
                    handout,
                    work,
                }
            }
        })
    }

    pub fn is_preview(&self) -> bool {
        matches!(self.seat, Seat::Preview(_))
    }
}
