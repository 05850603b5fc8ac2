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
use crate::ui::app::{Card, GameEntry, Page, PageView, in_part, routes};
use crate::ui::play::{Host, invitation};

pub use diagram::Diagram;
pub use game::Trojuholnik;

pub const GAME: GameEntry = GameEntry {
    page: Page {
        further: Some(&why::WHY),
        ..Page::new(routes::TRIANGLE, texts::TITLE, || Box::pin(page()))
            .with_help(texts::RULES, texts::KEYS)
    },
    card: || Box::pin(card()),
};

in_part! { trojuholnik, fn page() -> PageView {
    |visit| html! { <Host<Trojuholnik> {visit} /> }
}}

in_part! { menus, fn card() -> Card {
    Card {
        pitch: texts::PITCH,
        invitation:
        invitation::<Trojuholnik>,
        art: why::art,
    }
}}
