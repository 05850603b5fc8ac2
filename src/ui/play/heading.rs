//! What a page tells the bar above it.

use yew::Callback;

use crate::i18n::Text;
use crate::routes::Route;

#[derive(Clone, PartialEq)]
pub struct Heading {
    pub title: Text,
    pub help: Option<Help>,
    /// In place of the way home.
    pub back: Option<Back>,
}

impl Heading {
    pub fn new(title: Text) -> Self {
        Self {
            title,
            help: None,
            back: None,
        }
    }

    pub fn with_help(title: Text, rules: Text, keys: Text) -> Self {
        Self {
            title,
            help: Some(Help {
                rules,
                keys,
                further: None,
            }),
            back: None,
        }
    }

    /// For a task or a match, which offers no way but back.
    pub fn leading_back(self, back: Back) -> Self {
        let help = self.help.map(|help| Help {
            further: None,
            ..help
        });
        Self {
            title: self.title,
            help,
            back: Some(back),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Help {
    pub rules: Text,
    pub keys: Text,
    /// A page that the rules lead on to, with its title.
    pub further: Option<(Text, Route)>,
}

#[derive(Clone, PartialEq)]
pub struct Back {
    pub label: Text,
    pub testid: &'static str,
    pub onpress: Callback<()>,
}
