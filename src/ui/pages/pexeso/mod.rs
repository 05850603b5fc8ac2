//! Pexeso's page.

mod board;
mod dealing;
mod decks;
mod game;
mod practice;
mod settings;
mod sharing;
mod start;
mod status;

use yew::html;

use crate::i18n::pexeso as texts;
use crate::ui::app::{Card, GameEntry, Page, PageView, in_part, routes};
use crate::ui::play::{Host, invitation};

pub use dealing::{deck_at_hand, find_deck, keep_pictures};
pub use decks::{deck_choices, deck_picker};
pub use game::Memory;

pub const GAME: GameEntry = GameEntry {
    page: Page::new(routes::PEXESO, texts::TITLE, || Box::pin(page()))
        .with_help(texts::RULES, texts::KEYS),
    card: || Box::pin(card()),
};

in_part! { pexeso, fn page() -> PageView {
    |visit| html! { <Host<Memory> {visit} /> }
}}

in_part! { menus, fn card() -> Card {
    Card {
        pitch: texts::PITCH,
        invitation:
        invitation::<Memory>,
        art: board::art,
    }
}}
