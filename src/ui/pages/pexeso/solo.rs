//! A child alone: boards that grow, each with its stars and its best result.

use yew::prelude::*;

use super::dealing::set_table;
use crate::games::pexeso::{SOLO_BOARDS, Turning, best_key, stars};
use crate::i18n::{common, pexeso as texts};
use crate::platform::remote::Remote;
use crate::ui::components::{Button, Look, Stars, flag, icons};
use crate::ui::play::View;

pub fn boards(view: &View<Turning>) -> Html {
    let language = view.app.language();
    let progress = view.app.local().progress();
    let play = view.play();
    let table = &play.session().setup().table;
    let board = |cards: usize| {
        let best = progress.best(&best_key(&table.deck, cards));
        let earned = best.map_or(0, |turns| stars(cards / 2, turns as usize));
        html! {
            <button
                class="button"
                data-board={cards.to_string()}
                data-once=""
                title={texts::board_of(cards).get(language)}
                aria-pressed={flag(cards == table.cards)}
                onclick={set_table(&view.app, view, move |table, _| table.cards = cards)}
            >
                <b>{ cards }</b>
                <span role="img" aria-label={common::stars(earned).get(language)}>
                    { format!("{:☆<3}", "★".repeat(earned)) }
                </span>
            </button>
        }
    };
    html! {
        <div class="picks solo-boards" role="group" aria-label={common::BOARD_SIZE.get(language)}>
            { for SOLO_BOARDS.map(board) }
        </div>
    }
}

pub fn best_result(view: &View<Turning>) -> Option<Html> {
    let language = view.app.language();
    let play = view.play();
    let table = Some(&play.session().setup().table).filter(|table| table.is_solo())?;
    let best = view
        .app
        .local()
        .progress()
        .best(&best_key(&table.deck, play.controller.view.cards.len()))?;
    Some(html! {
        <h3 class="best">{ texts::solo_best(texts::turns(best).get(language)).get(language) }</h3>
    })
}

/// The stars, and the way to the next board unless the deck has run out.
pub fn result(view: &View<Turning>) -> Html {
    let play = view.play();
    let cards = play.controller.view.cards.len();
    let has_more = view.terms.allows_choices && cards == play.session().setup().table.cards;
    let larger = SOLO_BOARDS
        .into_iter()
        .find(|&larger| larger > cards)
        .filter(|_| has_more);
    html! {
        <div class="result">
            <Stars count={stars(cards / 2, play.controller.view.turns())} />
            if let Some(larger) = larger {
                <Button
                    icon={icons::RIGHT}
                    label={texts::LARGER_BOARD}
                    look={Look::Primary}
                    testid="larger-board"
                    remote={Remote::Next}
                    once=true
                    onpress={set_table(&view.app, view, move |table, ()| table.cards = larger)}
                />
            }
            { best_result(view) }
        </div>
    }
}
