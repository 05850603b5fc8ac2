use std::rc::Rc;

use crate::classroom::Activity;
use crate::i18n::{Message, Text};
use crate::library::Item;

/// What the Share dialog holds.
#[derive(Default, PartialEq)]
pub struct Offer {
    /// The button's word, where that is not Share.
    pub title: Option<Text>,
    pub name: String,
    /// The route and query. `None` for a deck with pictures, which no link can hold.
    pub address: Option<String>,
    /// What the file holds, if more than the link.
    pub item: Option<Item>,
    /// What the link holds and what to do with it, where that is not the usual.
    pub about: Vec<Message>,
    /// The same as a task for a lesson, with its title.
    pub task: Option<(String, Rc<Activity>)>,
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Rules,
    Settings,
    Share(Rc<Offer>),
    /// The page's own: its levels or its decks.
    Page,
    /// About one thing on the page, such as a card.
    Detail,
}

#[derive(Clone, Default, PartialEq)]
pub struct Screen {
    pub dialog: Option<Dialog>,
    pub presenting: bool,
    pub is_menu_open: bool,
}
