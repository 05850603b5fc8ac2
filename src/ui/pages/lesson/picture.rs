use yew::prelude::*;

use crate::classroom::Activity;
use crate::engine::Rules;
use crate::games::pexeso::Mode;
use crate::games::triangle::Triangle;
use crate::ui::components::{Thumbnail, icons};
use crate::ui::pages::triangle::Diagram;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub activity: Activity,
}

/// A task's small picture.
#[component]
pub fn TaskPicture(Props { activity }: &Props) -> Html {
    html! {
        <div class="task-picture">
            { match activity {
                Activity::Mosaic(level) | Activity::Program { level, .. } => html! { <Thumbnail board={level.board().clone()} /> },
                Activity::Triangle(setup) => html! { <Diagram game={Triangle::start(setup)} /> },
                Activity::Deck { mode: Mode::Learn, .. } => icons::BOOK.into(),
                Activity::Deck { mode: Mode::Match, .. } => icons::LINKED.into(),
                Activity::Deck { .. } => icons::CARDS.into(),
                Activity::Drawing => icons::EDIT.into(),
            } }
        </div>
    }
}
