//! Mozaika's page, and the pieces of it that the editor and programming use too.

mod endless;
mod game;
mod levels;
mod opening;
mod panel;
mod pieces;
mod presenting;
mod sample;
mod scene;
mod stage;
mod touch;
mod ways;

use yew::Html;

use crate::games::mosaic::Mosaic;
use crate::ui::app::{App, Visit, in_part};
use crate::ui::play::{Assignment, assigned_game, game_page};

pub use game::Mozaika;
pub use levels::level_picker;
pub use opening::{hosted_text, keep_level, title};
pub use pieces::{Pieces, Queue, coming};
pub use scene::{Marks, Scene, cell_class, place_under, position};
pub use stage::spoken;
pub use touch::Touch;

in_part! { mozaika, pub fn open(app: App, visit: Visit) -> Html {
    game_page::<Mozaika>(app, visit)
}}

in_part! { mozaika, pub fn open_assigned(assignment: Assignment<Mosaic>) -> Html {
    assigned_game::<Mozaika>(assignment)
}}
