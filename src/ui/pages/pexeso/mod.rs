//! Pexeso's page.

mod board;
mod dealing;
mod decks;
mod game;
mod practice;
mod presenting;
mod settings;
mod sharing;
mod solo;
mod start;
mod status;
mod writing;

use yew::Html;

use crate::games::pexeso::Pexeso;
use crate::ui::app::{App, Visit, in_part};
use crate::ui::play::{Assignment, assigned_game, game_page};

pub use dealing::{deck_at_hand, find_deck, keep_pictures};
pub use decks::{deck_choices, deck_picker};
pub use game::Memory;
pub use start::mode_icon;

in_part! { pexeso, pub fn open(app: App, visit: Visit) -> Html {
    game_page::<Memory>(app, visit)
}}

in_part! { pexeso, pub fn open_assigned(assignment: Assignment<Pexeso>) -> Html {
    assigned_game::<Memory>(assignment)
}}
