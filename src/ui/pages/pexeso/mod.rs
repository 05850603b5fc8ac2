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

pub use dealing::{deck_at_hand, find_deck, keep_pictures};
pub use decks::{deck_choices, deck_picker};
pub use game::Memory;

pub const GAME: GameEntry = GameEntry {
    page: Page::new(routes::PEXESO, texts::TITLE, |visit| html! { <Host<game::Memory> {visit} /> })
        .with_help(texts::RULES, texts::KEYS),
    pitch: texts::PITCH,
    invitation: invitation::<game::Memory>,
    art: board::art,
};
