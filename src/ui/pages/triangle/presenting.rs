//! Trojuholník at the projector.

use yew::prelude::*;

use super::settings::set_company;
use super::status::{headline, standings};
use crate::classroom::calls;
use crate::engine::{Company, Rules};
use crate::games::triangle::Colouring;
use crate::i18n::{presenting, triangle as texts};
use crate::ui::app::in_part;
use crate::ui::pages::presenting::{Presentation, ScoreRow, calling, presenter};
use crate::ui::play::View;

in_part! { presenting, pub fn panel(view: View<Colouring>) -> Html {
    presenter(presentation(&view))
}}

fn presentation(view: &View<Colouring>) -> Presentation {
    let language = view.app.language();
    let play = view.play();
    let game = play.session().game();
    let is_puzzle = play.session().setup().puzzle.is_some();
    let (headline, reason) = headline(&play, language);
    let players = standings(&play, language)
        .into_iter()
        .map(|standing| ScoreRow {
            in_this_game: usize::from(game.is_over() && standing.leads),
            side: Some(standing.seat),
            standing,
        });
    let company = |has_computer| {
        if has_computer {
            Company::Computer
        } else {
            Company::Together
        }
    };
    Presentation {
        turns: calls::triangle::turns(&play),
        headline,
        players: players.collect(),
        is_over: game.is_over(),
        shows_result: game.is_over() && play.context.replay.is_none(),
        has_points: !is_puzzle,
        has_piles: false,
        is_held: play.controller.thinking.is_computers_turn(),
        allows_teams: view.terms.allows_choices,
        prompt: (play.session().cursor() < 2).then_some(presenting::HOW_TO_CALL_LINE),
        details: html! {
            <p class="prompt">
                { reason.as_deref().unwrap_or(texts::closer(game.closer()).get(language)) }
            </p>
        },
        oncall: calling(view, calls::triangle::inputs),
        oncomputer: (!is_puzzle).then(|| set_company(view).reform(company)),
    }
}
