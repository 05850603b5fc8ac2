//! Trojuholník's page.

mod board;
mod diagram;
mod dragging;
mod figure;
mod game;
mod puzzle_dialog;
mod puzzles;
mod remarks;
mod settings;
mod status;
mod why;

use yew::Html;

use crate::ui::app::{App, Visit, in_part};
use crate::ui::play::game_page;

pub use diagram::Diagram;
pub use game::Trojuholnik;

pub use why::WhyNoDraw;

in_part! { trojuholnik, pub fn open(app: App, visit: Visit) -> Html {
    game_page::<Trojuholnik>(app, visit)
}}
