use std::rc::Rc;

use yew::Html;

use super::Heading;
use crate::library::Settings;

/// What a game's page says and offers around the board.
#[derive(Clone, PartialEq)]
pub struct Terms {
    pub heading: Heading,
    /// A line beside the board.
    pub goal: Option<String>,
    /// The way to the games before and after it.
    pub steps: Option<Html>,
    pub allows_help: bool,
    /// Whether the players may choose the level, the opponent and the settings, and share the game.
    pub allows_choices: bool,
    /// Whether the last move stands, because the result has been recorded elsewhere.
    pub ends_for_good: bool,
}

impl Terms {
    pub fn free(heading: Heading) -> Self {
        Self {
            heading,
            goal: None,
            steps: None,
            allows_help: true,
            allows_choices: true,
            ends_for_good: false,
        }
    }

    /// The device's settings as they hold in this game. The teaching marks would give a task away.
    pub(super) fn settings(&self, own: &Rc<Settings>) -> Rc<Settings> {
        if self.allows_choices {
            return own.clone();
        }
        Rc::new(Settings {
            mark_closing: false,
            mark_values: false,
            warn_when_lost: self.allows_help,
            ..Settings::clone(own)
        })
    }
}
