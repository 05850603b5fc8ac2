//! A game that is played for a lesson or a tournament. It is kept there, and displaces no other game.

use std::rc::Rc;

use yew::Callback;

use crate::engine::{Rules, Session, Timeline};
use crate::i18n::Text;
use crate::library::Settings;

/// How the page looks meanwhile: no choices, no sharing, and a way back.
#[derive(Clone, PartialEq)]
pub struct Duty {
    /// The game's own title, rules and keys.
    pub title: Text,
    pub help: Option<(Text, Text)>,
    /// A line beside the board.
    pub goal: Option<String>,
    pub allows_help: bool,
    pub onhelp: Callback<()>,
    pub back: Text,
    pub back_testid: &'static str,
    pub onback: Callback<()>,
}

impl Duty {
    /// The marks of the teaching view would give the game away.
    pub(super) fn settings(own: &Settings) -> Settings {
        Settings { mark_closing: false, mark_values: false, warn_when_lost: true, ..own.clone() }
    }
}

type Keep<R> = Box<dyn Fn(&Session<R>)>;

pub struct Engagement<R: Rules> {
    pub duty: Rc<Duty>,
    pub timeline: Timeline<R>,
    pub bookmark: String,
    /// Hears of every change.
    pub keep: Keep<R>,
    /// The next try.
    pub again: Box<dyn Fn() -> Option<R::Setup>>,
}

impl<R: Rules> PartialEq for Engagement<R> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
