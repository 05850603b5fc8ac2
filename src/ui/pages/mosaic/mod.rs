//! Mozaika's page, and the pieces of it that the editor and programming use too.

mod endless;
mod game;
mod levels;
mod opening;
mod panel;
mod pieces;
mod scene;
mod stage;
mod touch;

use yew::html;

use crate::games::mosaic::bundled;
use crate::i18n::mosaic as texts;
use crate::ui::app::{Card, GameEntry, Page, PageView, in_part, routes};
use crate::ui::components::Thumbnail;
use crate::ui::play::{Host, invitation};

pub use game::Mozaika;
pub use levels::level_picker;
pub use opening::{hosted_text, title};
pub use pieces::{Pieces, Queue, coming};
pub use scene::{Marks, Scene, cell_class, place_under, position};
pub use stage::spoken;
pub use touch::Touch;

pub const GAME: GameEntry = GameEntry {
    page: Page::new(routes::MOSAIC, texts::TITLE, || Box::pin(page()))
        .with_help(texts::RULES, texts::KEYS),
    card: || Box::pin(card()),
};

in_part! { mozaika, fn page() -> PageView {
    |visit| html! { <Host<Mozaika> {visit} /> }
}}

in_part! { menus, fn card() -> Card {
    Card {
        pitch: texts::PITCH,
        invitation:
        invitation::<Mozaika>,
        art: || html! { if let Some(level) = bundled("17-raketa").and_then(|file| file.level()) { <Thumbnail board={level.board().clone()} /> } },
    }
}}
