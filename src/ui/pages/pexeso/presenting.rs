//! Pexeso at the projector.

use yew::prelude::*;

use super::board::shows_result;
use super::dealing::set_table;
use super::status::{headline, standing};
use crate::classroom::calls;
use crate::engine::{Company, Rules};
use crate::games::pexeso::{Mode, Seat, Turning};
use crate::i18n::presenting as texts;
use crate::ui::app::in_part;
use crate::ui::pages::presenting::{Presentation, ScoreRow, calling, presenter};
use crate::ui::play::View;

in_part! { presenting, pub fn panel(view: View<Turning>) -> Html {
    presenter(presentation(&view))
}}

fn presentation(view: &View<Turning>) -> Presentation {
    let language = view.app.language();
    let play = view.play();
    let seen = &play.controller.view;
    let table = &play.session().setup().table;
    let player = |seat: usize| ScoreRow {
        standing: standing(&play, seat, language),
        in_this_game: seen.scores[seat],
        side: None,
    };
    let prompt = match table.mode {
        _ if seen.is_mismatch() && play.context.options.mismatch_ms == 0 => {
            Some(texts::HOW_TO_CONTINUE)
        }
        Mode::Memory | Mode::Match if play.session().cursor() == 0 => Some(texts::HOW_TO_CALL_CARD),
        _ => None,
    };
    let oncomputer = set_table(&view.app, view, |table, has_computer| {
        table.set_company(if has_computer {
            Company::Computer
        } else {
            Company::Together
        })
    });
    Presentation {
        turns: calls::pexeso::turns(&play),
        headline: headline(&play, language),
        players: (0..seen.scores.len()).map(player).collect(),
        is_over: play.session().game().is_over(),
        shows_result: shows_result(&play),
        has_points: table.mode != Mode::Learn,
        has_piles: true,
        is_held: seen.is_mismatch()
            || play.controller.is_previewing
            || table.players[seen.turn].seat != Seat::Person,
        allows_teams: view.terms.allows_choices,
        prompt,
        details: Html::default(),
        oncall: calling(view, calls::pexeso::inputs),
        oncomputer: (table.mode == Mode::Memory).then_some(oncomputer),
    }
}
