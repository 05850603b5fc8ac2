//! A game that is played for a lesson or a tournament. It is kept there, and displaces no other game.

use std::rc::Rc;

use yew::Callback;

use super::{Back, Heading};
use crate::engine::{Id, Rules, Session, Timeline};
use crate::library::Settings;

/// How the page looks meanwhile: no choices, no sharing, and a way back.
#[derive(Clone, PartialEq)]
pub struct Duty {
    pub heading: Heading,
    /// A line beside the board.
    pub goal: Option<String>,
    pub allows_help: bool,
    pub onhelp: Callback<()>,
    pub back: Back,
}

impl Duty {
    /// The marks of the teaching view would give the game away.
    pub(super) fn settings(own: &Settings) -> Settings {
        Settings { mark_closing: false, mark_values: false, warn_when_lost: true, ..own.clone() }
    }
}

type Keep<R> = Box<dyn Fn(&Session<R>, u32)>;

pub struct Engagement<R: Rules> {
    pub duty: Rc<Duty>,
    /// The try that is under way.
    pub present: Try<R>,
    /// Hears of every change, with the deal's seed.
    pub keep: Keep<R>,
    /// The try that follows the one with this seed.
    pub again: Box<dyn Fn(u32) -> Option<Try<R>>>,
}

impl<R: Rules> PartialEq for Engagement<R> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub struct Try<R: Rules> {
    pub seed: u32,
    pub timeline: Timeline<R>,
    pub bookmark: String,
}

impl<R: Rules> Try<R> {
    pub fn new(seed: u32, setup: R::Setup) -> Self {
        Self { seed, timeline: Timeline::new(setup), bookmark: String::new() }
    }
}

/// A host's way through an engagement. A try that was given up by a slip can be taken back.
pub(super) struct Tries<R: Rules> {
    pub engagement: Rc<Engagement<R>>,
    seed: u32,
    given_up: Option<Try<R>>,
}

impl<R: Rules> Tries<R> {
    pub fn new(engagement: Rc<Engagement<R>>) -> Self {
        Self { seed: engagement.present.seed, engagement, given_up: None }
    }

    pub fn resume(&mut self) -> Session<R> {
        self.begin(&self.engagement.clone().present)
    }

    pub fn again(&mut self, present: &Session<R>) -> Option<Session<R>> {
        let next = (self.engagement.again)(self.seed)?;
        if !present.is_untouched() {
            let (timeline, bookmark) = (Timeline::clone(present), present.bookmark().into());
            self.given_up =
                (!present.game().is_over()).then_some(Try { seed: self.seed, timeline, bookmark });
        }
        Some(self.begin(&next))
    }

    pub fn can_take_back(&self, present: &Session<R>) -> bool {
        self.given_up.is_some() && present.is_untouched()
    }

    pub fn take_back(&mut self) -> Option<Session<R>> {
        self.given_up.take().map(|given_up| self.begin(&given_up))
    }

    pub fn save(&self, session: &Session<R>) {
        (self.engagement.keep)(session, self.seed)
    }

    fn begin(&mut self, next: &Try<R>) -> Session<R> {
        self.seed = next.seed;
        let mut session = Session::new(Id::ZERO, next.timeline.clone());
        session.set_bookmark(next.bookmark.clone());
        session
    }
}
