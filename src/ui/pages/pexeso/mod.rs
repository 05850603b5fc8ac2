//! Pexeso's page.

mod board;
mod dealing;
mod decks;
mod game;
mod practice;
mod settings;
mod start;
mod status;

use yew::html;

use crate::i18n::pexeso as texts;
use crate::ui::app::{GameEntry, Page, routes};
use crate::ui::play::{Host, invitation};

pub use dealing::find_deck;
pub use decks::deck_picker;

pub const GAME: GameEntry = GameEntry {
    page: Page::new(routes::PEXESO, texts::TITLE, |visit| html! { <Host<game::Memory> {visit} /> })
        .with_help(texts::RULES, texts::KEYS),
    pitch: texts::PITCH,
    invitation: invitation::<game::Memory>,
    art: board::art,
};
