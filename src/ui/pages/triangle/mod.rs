//! Trojuholník's page.

mod board;
mod diagram;
mod dragging;
mod figure;
mod game;
mod ladder;
mod lessons;
mod presenting;
mod puzzle_dialog;
mod puzzles;
mod remarks;
mod settings;
mod status;
mod why;

use yew::Html;

use crate::games::triangle::Triangle;
use crate::ui::app::{App, Visit, in_part};
use crate::ui::play::{Assignment, assigned_game, game_page};

pub use diagram::Diagram;
pub use game::Trojuholnik;

pub use ladder::strength_choices;
pub use why::WhyNoDraw;

in_part! { trojuholnik, pub fn open(app: App, visit: Visit) -> Html {
    game_page::<Trojuholnik>(app, visit)
}}

in_part! { trojuholnik, pub fn open_assigned(assignment: Assignment<Triangle>) -> Html {
    assigned_game::<Trojuholnik>(assignment)
}}
