//! What a page tells the bar above it.

use yew::{Callback, Html};

use crate::i18n::Text;
use crate::routes::Route;

#[derive(Clone, PartialEq)]
pub struct Heading {
    pub title: Text,
    pub help: Option<Help>,
    /// In place of the way home.
    pub back: Option<Back>,
    pub pupil: Option<PupilControls>,
}

/// In a lesson, the button with the pupil's name and the dialog that it opens.
#[derive(Clone, PartialEq)]
pub struct PupilControls {
    pub button: Html,
    pub dialog: Html,
}

impl Heading {
    pub fn new(title: Text) -> Self {
        Self {
            title,
            help: None,
            back: None,
            pupil: None,
        }
    }

    pub fn with_help(title: Text, rules: Text, keys: Text) -> Self {
        Self {
            title,
            help: Some(Help {
                rules,
                keys,
                further: None,
                example: None,
            }),
            back: None,
            pupil: None,
        }
    }

    /// For a task or a match, which offers no way but back.
    pub fn leading_back(self, back: Back) -> Self {
        let help = self.help.map(|help| Help {
            further: None,
            example: None,
            ..help
        });
        Self {
            help,
            back: Some(back),
            ..Self::new(self.title)
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Help {
    pub rules: Text,
    pub keys: Text,
    /// A page that the rules lead on to, with its title.
    pub further: Option<(Text, Route)>,
    /// Below the rules.
    pub example: Option<Html>,
}

#[derive(Clone, PartialEq)]
pub struct Back {
    pub label: Text,
    pub testid: &'static str,
    pub onpress: Callback<()>,
}
