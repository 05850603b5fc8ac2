//! Trojuholník's page.

mod board;
mod diagram;
mod figure;
mod game;
mod puzzles;
mod remarks;
mod settings;
mod status;
mod why;

use yew::html;

use crate::i18n::triangle as texts;
use crate::ui::app::{GameEntry, Page, routes};
use crate::ui::play::{Host, invitation};

pub use diagram::Diagram;
pub use game::Trojuholnik;

pub const GAME: GameEntry = GameEntry {
    page: Page {
        further: Some(&why::WHY),
        ..Page::new(
            routes::TRIANGLE,
            texts::TITLE,
            |visit| html! { <Host<game::Trojuholnik> {visit} /> },
        )
        .with_help(texts::RULES, texts::KEYS)
    },
    pitch: texts::PITCH,
    invitation: invitation::<game::Trojuholnik>,
    art: why::art,
};
