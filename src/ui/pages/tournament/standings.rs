use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::tournament::{Format, Place, Tournament};
use crate::i18n::tournament as texts;
use crate::ui::app::use_language;
use crate::ui::components::Confetti;

/// More stand in two columns, so that a whole class fits a projector.
const MOST_IN_ONE_COLUMN: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub event: Rc<Tournament>,
}

fn points(halves: usize) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

#[component]
pub fn Standings(Props { event }: &Props) -> Html {
    let language = use_language();
    html! {
        <section class="standings" tabindex="0" aria-label={texts::STANDINGS.get(language)}>
            <h2>{texts::STANDINGS.get(language)}</h2>
            <ol class={classes!((event.players.len() > MOST_IN_ONE_COLUMN).then_some("crowded"))}>
                for Place { rank, player, played, halves } in event.standings() {
                    <li class={classes!(event.players[player].has_left.then_some("gone"))} data-standing={event.players[player].name.clone()} data-rank={rank.to_string()} title={texts::points(points(halves), played).get(language)}>
                        <span>{rank}{"."}</span><span dir="auto">{&event.players[player].name}</span>if event.format != Format::Knockout { <b>{points(halves)}</b> }
                    </li>
                }
            </ol>
            <p class="quiet">{texts::tie_break(event.format).get(language)}</p>
        </section>
    }
}

#[component]
pub fn Podium(Props { event }: &Props) -> Html {
    let (language, standings) = (use_language(), event.standings());
    let at = |rank: usize| {
        standings
            .iter()
            .filter(move |place| place.rank == rank)
            .map(|place| &event.players[place.player])
            .filter(|entrant| !entrant.has_left)
    };
    html! {
        <section class="podium" data-testid="podium" aria-label={texts::PODIUM.get(language)}>
            <Confetti />
            for rank in (1..=3).filter(|&rank| at(rank).next().is_some()) {
                <div class={format!("place-{rank}")}>for entrant in at(rank) { <p dir="auto">{&entrant.name}</p> }<b>{rank}</b></div>
            }
        </section>
    }
}
