use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Form, NewTask};
use crate::engine::Id;
use crate::i18n::{Message, Text};
use crate::import::RowId;
use crate::library::Item;
use crate::routes::Route;

/// What the Share dialog holds.
#[derive(Default, PartialEq)]
pub struct Offer {
    /// The button's word, where that is not Share.
    pub title: Option<Text>,
    pub name: String,
    /// Where the link leads. `None` for a deck with pictures, which no link can hold.
    pub route: Option<Route>,
    /// What the file holds, if more than the link.
    pub items: Vec<Item>,
    /// What the link holds and what to do with it, where that is not the usual.
    pub about: Vec<Message>,
    /// The same as a task for a lesson.
    pub task: Option<NewTask>,
    pub switch: Option<Switch>,
    /// A shorter link for the QR code.
    pub code_route: Option<Route>,
    /// The form that a result is handed in through.
    pub form: Option<Form>,
}

/// A choice of what else goes into a link.
#[derive(PartialEq)]
pub struct Switch {
    pub label: Text,
    pub is_on: bool,
    /// Makes the offer anew.
    pub onchange: Callback<bool>,
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Rules,
    Settings,
    Share(Rc<Offer>),
    Levels,
    Decks,
    /// The programming course.
    Tasks,
    Puzzles,
    /// What makes the editor's level a programming task.
    TaskForm,
    /// One card's picture and sound in the deck maker.
    Card {
        row: RowId,
        side: usize,
    },
    /// The mode in which the deck maker's deck is set as homework.
    Homework,
    AddTask,
    /// With the task's id.
    ReplaceTask(u32),
    /// Who is doing the lesson.
    Pupil,
    /// One pupil's row of the results.
    Row(Id),
    /// One pupil's answer to one task.
    Answer {
        pupil: Id,
        task: u32,
    },
    /// The camera, reading results.
    Scan,
    /// One column of marks, with the key of its lesson.
    Marks(Id),
    Thresholds,
    DeleteClass,
    DeleteResults,
    DeleteWork,
    Players,
    Teams,
}

#[derive(Clone, Default, PartialEq)]
pub struct Screen {
    pub dialog: Option<Dialog>,
    pub presenting: bool,
    pub is_menu_open: bool,
}
