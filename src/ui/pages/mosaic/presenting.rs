//! Mozaika at the projector.

use yew::prelude::*;

use super::opening::title;
use super::pieces::Queue;
use crate::classroom::calls::{self, row_name};
use crate::engine::Rules;
use crate::games::mosaic::{Colour, Steering};
use crate::i18n::{mosaic as texts, presenting};
use crate::ui::app::in_part;
use crate::ui::pages::presenting::{Presentation, calling, presenter};
use crate::ui::play::View;

/// So many names fit along a side and can still be read. A larger board names every few.
const MOST_NAMES: usize = 20;
/// So many pieces fit the panel at their smallest.
const LONGEST_QUEUE: usize = 300;

in_part! { presenting, pub fn panel(view: View<Steering>) -> Html {
    presenter(presentation(&view))
}}

in_part! { presenting, pub fn axes(view: View<Steering>) -> Html {
    coordinates(&view)
}}

fn presentation(view: &View<Steering>) -> Presentation {
    let language = view.app.language();
    let play = view.play();
    let game = play.session().game();
    let colours: Vec<Colour> = game.queue().iter().copied().take(LONGEST_QUEUE).collect();
    let piece_size = match colours.len() {
        ..=14 => "2rem",
        15..=50 => "1.2rem",
        _ => "0.55rem",
    };
    let details = html! {
        if game.is_over() {
            <p class="hura">{ texts::HURA.get(language) }</p>
        } else {
            <div style={format!("--piece:{piece_size}")}>
                <Queue {colours} />
            </div>
        }
    };
    Presentation {
        turns: calls::mosaic::turns(&play),
        headline: title(play.session().setup(), language),
        players: Vec::new(),
        is_over: game.is_over(),
        shows_result: game.is_over(),
        has_points: true,
        has_piles: false,
        is_held: play.controller.is_playing_solution,
        allows_teams: view.terms.allows_choices,
        prompt: (play.session().cursor() == 0).then_some(presenting::HOW_TO_CALL_CELL),
        details,
        oncall: calling(view, calls::mosaic::inputs),
        oncomputer: None,
    }
}

fn coordinates(view: &View<Steering>) -> Html {
    let board = view.play().session().game().board().clone();
    let step = board.rows().max(board.cols()).div_ceil(MOST_NAMES);
    let side = |count: usize, name: fn(usize) -> String| {
        html! {
            <div>
                for index in 0..count {
                    <b>{ (index % step == 0).then(|| name(index)) }</b>
                }
            </div>
        }
    };
    html! {
        <div class="axes" aria-hidden="true">
            { side(board.cols(), |column| (column + 1).to_string()) }
            { side(board.rows(), row_name) }
        </div>
    }
}
