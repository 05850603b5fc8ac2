//! The illustrated argument that six vertices never draw, and the home page's picture.

use trojhra::games::triangle::Edge;
use trojhra::i18n::triangle as texts;
use yew::prelude::*;

use super::board::{self, VIEW_BOX};
use crate::ui::frame::{Frame, notices};
use crate::ui::icons;
use crate::ui::route::Route;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, link, sections};

/// A board with lines that need not come from a game. Each list is like `1-2 3-4`.
fn figure(vertices: usize, blue: &str, red: &str, thick: &str) -> Html {
    let line = |edge: Edge| {
        let is_in = |list: &str| list.split(' ').any(|listed| Edge::parse(listed) == Some(edge));
        let class = match (is_in(blue), is_in(red), is_in(thick)) {
            (true, _, false) => "line blue",
            (true, _, true) => "line blue thick",
            (_, true, false) => "line red",
            (_, true, true) => "line red thick",
            _ => "line",
        };
        board::along(class, edge, vertices)
    };
    html! {
        <svg class="figure" viewBox={VIEW_BOX} aria-hidden="true">
            {for Edge::all(vertices).map(line).chain((0..vertices).map(|vertex| board::disc(vertex, vertices)))}
        </svg>
    }
}

pub fn art() -> Html {
    figure(6, "1-3 3-5 1-5", "1-2 2-4 5-6", "1-3 3-5 1-5")
}

pub fn why(shell: &Shell) -> Html {
    let figures = vec![
        figure(5, "1-2 2-3 3-4 4-5 1-5", "1-3 3-5 2-5 2-4 1-4", ""),
        figure(6, "1-3 1-4 1-5", "1-2 1-6", ""),
        figure(6, "1-3 1-4 1-5 3-4", "", "1-3 1-4 3-4"),
        figure(6, "1-3 1-4 1-5", "3-4 4-5 3-5", "3-4 4-5 3-5"),
    ];
    let body = [
        notices(shell),
        sections(texts::WHY_STEPS, figures),
        link(icons::LEFT, texts::BACK_TO_GAME, Route::Triangle),
    ];
    Frame { body: group("article illustrated", body), ..Frame::default() }.view(shell)
}
