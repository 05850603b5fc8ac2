//! What the seat in the address stands for.

use std::rc::Rc;

use crate::classroom::{Handout, Work};
use crate::library::PREVIEW;
use crate::routes::Seat;
use crate::ui::app::AppLibrary;

/// A lesson, and whoever is doing it.
#[derive(Clone, PartialEq)]
pub struct OpenLesson {
    pub seat: Seat,
    pub handout: Rc<Handout>,
    /// `None` until somebody has given a name.
    pub work: Option<Rc<Work>>,
}

impl OpenLesson {
    /// `None` when the lesson or the pupil is not on this device.
    pub fn find(library: &AppLibrary, seat: Seat) -> Option<Self> {
        Some(match seat {
            Seat::Empty(lesson) => Self {
                seat,
                handout: library.received(lesson)?,
                work: None,
            },
            Seat::Pupil(pupil) => {
                let work = library.work(pupil)?;
                Self {
                    seat,
                    handout: library.received(work.lesson)?,
                    work: Some(work),
                }
            }
            Seat::Preview(item) => {
                let handout = Rc::new(library.get(item)?.handout()?);
                let work = library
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

    /// The same lesson, with nobody at it.
    pub fn empty_seat(&self) -> Seat {
        if self.is_preview() {
            self.seat
        } else {
            Seat::Empty(self.handout.lesson.key)
        }
    }

    pub fn is_preview(&self) -> bool {
        matches!(self.seat, Seat::Preview(_))
    }
}
