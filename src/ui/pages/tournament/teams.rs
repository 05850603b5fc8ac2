//! The class list as random teams for Pexeso.

use yew::prelude::*;

use crate::classroom::{read_roster, teams};
use crate::engine::Chance;
use crate::formats::query::Query;
use crate::games::pexeso::{MAX_PLAYERS, Pexeso};
use crate::i18n::{mosaic, tournament as texts};
use crate::library::Saves;
use crate::platform::page;
use crate::ui::app::{Launch, routes, use_app, use_language, use_local};
use crate::ui::components::{Button, Look, RosterField, Select, icons, plain_numbers};

/// The count and the seed, so that the same teams can be looked up during the game.
const DRAWN: &str = "trojhra.teams";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the page behind has the class list on it.
    pub has_roster: bool,
}

#[component]
pub fn Teams(&Props { has_roster }: &Props) -> Html {
    let (app, language, redraw) = (use_app(), use_language(), use_force_update());
    use_local();
    let (local, drawing) = (&app.library().local, redraw.clone());
    let draw = app.callback(move |app, count: usize| {
        app.library().local.set_tab_value(DRAWN, &format!("{count} {}", page::random()));
        drawing.force_update();
    });
    let drawn = local.tab_value(DRAWN).and_then(|text| {
        text.split_once(' ')
            .and_then(|(count, seed)| Some((count.parse().ok()?, seed.parse().ok()?)))
    });
    use_effect_with(drawn.is_none(), {
        let draw = draw.clone();
        move |&is_new| {
            if is_new {
                draw.emit(2)
            }
        }
    });
    let (count, seed) = drawn.unwrap_or((2, 0));
    let teams = teams(read_roster(&local.rosters().current), count, &mut Chance::new(seed));
    let names: Vec<String> =
        (1..=teams.len()).map(|number| texts::team(number).get(language)).collect();
    let play = app.callback(move |app, ()| {
        // The deck that waits on the table stays.
        let deck = Saves::<Pexeso>::new(app.library().local.clone())
            .waiting()
            .map(|game| game.setup().table.deck.clone());
        app.go(
            routes::PEXESO,
            Launch::Query(
                Query::default()
                    .with("players", &names.join(","))
                    .with("deck", &deck.unwrap_or_default()),
            ),
        );
    });
    html! {
        <div class="stack wide">
            <div class="row bottom">
                <Select<usize> label={texts::TEAM_COUNT} testid="team-count" choices={plain_numbers(2..=MAX_PLAYERS)} chosen={count} onchange={&draw} />
                <Button icon={icons::SHUFFLE} label={mosaic::SHUFFLE} testid="shuffle-teams" onpress={draw.reform(move |()| count)} />
                <Button icon={icons::PLAY} label={texts::PLAY_TEAMS} look={Look::Primary} testid="play-teams" disabled={teams.len() < 2} once=true onpress={play} />
            </div>
            <div class="teams">
                for (number, team) in (1..).zip(&teams) {
                    <section data-team={number.to_string()}><h3>{texts::team(number).get(language)}</h3><ul>for name in team { <li dir="auto">{name}</li> }</ul></section>
                }
            </div>
            if teams.is_empty() && has_roster { <p class="tip">{texts::ROSTER_FIRST.get(language)}</p> }
            if !has_roster { <RosterField /> }
        </div>
    }
}
