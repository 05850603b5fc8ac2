//! The class list as random teams for Pexeso.

use yew::prelude::*;

use crate::classroom::{read_roster, teams};
use crate::engine::Chance;
use crate::formats::query::Query;
use crate::games::pexeso::{MAX_PLAYERS, Pexeso};
use crate::i18n::{mosaic, tournament as texts};
use crate::library::{Saves, TeamDraw};
use crate::platform::page;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Dialog, use_app, use_language, use_local};
use crate::ui::components::{Button, Look, RosterField, Select, icons, plain_numbers};
use crate::ui::play::Picker;

/// `has_roster` tells whether the page behind the dialog has the class list on it.
pub fn teams_picker(has_roster: bool) -> Picker {
    Picker {
        dialog: Dialog::Teams,
        title: texts::TEAMS,
        testid: "teams",
        content: html! {
            <Teams {has_roster} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    has_roster: bool,
}

#[component]
fn Teams(&Props { has_roster }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let rosters = use_local().rosters();

    let count = rosters.teams.count.clamp(2, MAX_PLAYERS);
    let teams = teams(
        read_roster(&rosters.current),
        count,
        &mut Chance::new(rosters.teams.seed),
    );
    let names: Vec<String> = (1..=teams.len())
        .map(|number| texts::team(number).get(language))
        .collect();
    let draw = app.callback(|app, count| {
        app.local().set_teams(TeamDraw {
            count,
            seed: page::random(),
        })
    });
    let players = names.join(",");
    let play = app.callback(move |app, ()| play(app, &players));

    html! {
        <div class="stack wide">
            <div class="row bottom">
                <Select<usize>
                    label={texts::TEAM_COUNT}
                    testid="team-count"
                    choices={plain_numbers(2..=MAX_PLAYERS)}
                    chosen={count}
                    onchange={&draw}
                />
                <Button
                    icon={icons::SHUFFLE}
                    label={mosaic::SHUFFLE}
                    testid="shuffle-teams"
                    onpress={draw.reform(move |()| count)}
                />
                <Button
                    icon={icons::PLAY}
                    label={texts::PLAY_TEAMS}
                    look={Look::Primary}
                    testid="play-teams"
                    disabled={teams.len() < 2}
                    once=true
                    onpress={play}
                />
            </div>
            <div class="teams">
                for (index, members) in teams.iter().enumerate() {
                    <section data-team={(index + 1).to_string()}>
                        <h3>{ &names[index] }</h3>
                        <ul>
                            for member in members {
                                <li dir="auto">{ member }</li>
                            }
                        </ul>
                    </section>
                }
            </div>
            if !has_roster {
                <RosterField />
            } else if teams.is_empty() {
                <p class="tip">{ texts::ROSTER_FIRST.get(language) }</p>
            }
        </div>
    }
}

/// The deck that waits on the table stays.
fn play(app: &App, players: &str) {
    let waiting = Saves::<Pexeso>::new(app.local().clone()).waiting();
    let deck = waiting.as_ref().map_or("", |game| &game.setup().table.deck);
    app.go(Route::Pexeso(Opening::Asked(
        Query::of("players", players).with("deck", deck),
    )));
}
