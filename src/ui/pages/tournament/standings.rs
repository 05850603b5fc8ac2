use yew::prelude::*;

use super::names::{MOST_IN_ONE_COLUMN, shown_names};
use crate::classroom::tournament::{Entrant, Format, Place, Tournament};
use crate::engine::Language;
use crate::i18n::tournament as texts;
use crate::ui::components::Confetti;

pub fn points(halves: usize) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

pub fn standings(tournament: &Tournament, language: Language) -> Html {
    let title = texts::STANDINGS.get(language);
    let is_crowded = tournament.entered().len() > MOST_IN_ONE_COLUMN;
    let names = shown_names(tournament, tournament.format == Format::Knockout);
    html! {
        <section class="standings" tabindex="0" aria-label={title}>
            <h2>{ title }</h2>
            <ol class={classes!(is_crowded.then_some("crowded"))}>
                for place in tournament.standings() {
                    { standing(tournament, place, &names[place.player], language) }
                }
            </ol>
            <p class="quiet">{ texts::tie_break(tournament.format).get(language) }</p>
        </section>
    }
}

fn standing(tournament: &Tournament, place: Place, shown_name: &str, language: Language) -> Html {
    let Entrant { name, has_left, .. } = &tournament.players[place.player];
    let points = points(place.halves);
    html! {
        <li
            class={classes!(has_left.then_some("gone"))}
            data-standing={name.clone()}
            data-rank={place.rank.to_string()}
            title={texts::points(&points, place.played).get(language)}
        >
            <span>{ format!("{}.", place.rank) }</span>
            <span dir="auto">{ shown_name }</span>
            if tournament.format != Format::Knockout {
                <b>{ &points }</b>
            }
        </li>
    }
}

pub fn podium(tournament: &Tournament, language: Language) -> Html {
    let standings = tournament.standings();
    let at_rank = |rank: usize| {
        let places = standings.iter().filter(move |place| place.rank == rank);
        places.map(|place| &tournament.players[place.player])
    };

    html! {
        <section class="podium" data-testid="podium" aria-label={texts::PODIUM.get(language)}>
            <Confetti />
            for rank in (1..=3).filter(|&rank| at_rank(rank).next().is_some()) {
                <div class={format!("place-{rank}")}>
                    for entrant in at_rank(rank) {
                        <p dir="auto">{ &entrant.name }</p>
                    }
                    <b>{ rank }</b>
                </div>
            }
        </section>
    }
}
