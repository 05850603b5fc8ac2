//! Splits a class into teams, leaves out the absent, and sets the countdown.

use std::rc::Rc;

use yew::prelude::*;

use super::playing_class::{PlayingClass, change_teams, use_playing_class};
use crate::classroom::{Class, ListedPupil, MOST_TEAMS, Teams, Turns};
use crate::engine::{Id, Language};
use crate::i18n::{common, presenting as texts};
use crate::library::{Content, Item, TURN_TIMES};
use crate::platform::page;
use crate::ui::app::{App, in_part, use_app, use_language, use_library, use_settings};
use crate::ui::components::{Button, Select, Standing, icons, number_choices};
use crate::ui::pages::desk::{ClassPaste, ClassSelect};
use crate::ui::play::later;

pub fn teams_dialog(turns: Turns) -> Html {
    later("teams", move || Box::pin(content(turns.clone())))
}

in_part! { teacher, fn content(turns: Turns) -> Html {
    html! { <TeamsDialog {turns} /> }
}}

#[derive(PartialEq, Properties)]
struct Props {
    turns: Turns,
}

type Change = Box<dyn FnOnce(&mut Teams, &[u32])>;

#[component]
fn TeamsDialog(Props { turns }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    let has_classes = !use_library().classes().is_empty();
    let playing = use_playing_class(Some(turns));
    let pasted = use_state(Vec::new);
    let onnames = use_callback(pasted.setter(), |names, pasted| pasted.set(names));

    let class = playing.as_ref().map(|playing| playing.id);
    let names = Vec::clone(&pasted);
    let turns = turns.clone();
    let onchange = app.callback(move |app, change: Change| {
        let class = class.unwrap_or_else(|| keep_class(app, names.clone()));
        change_teams(app, class, &turns, change);
    });
    let time = |seconds| match seconds {
        0 => texts::NO_LIMIT.get(language).into(),
        _ => format!("{seconds} s"),
    };

    html! {
        <div class="stack wide">
            <div class="row">
                if has_classes {
                    <ClassSelect
                        chosen={class}
                        none={texts::NO_TEAMS}
                        onchange={app.setter(|settings, class| settings.playing_class = class)}
                    />
                }
                <Select<u32>
                    label={texts::TURN_TIME}
                    testid="turn-time"
                    choices={number_choices(TURN_TIMES, time)}
                    chosen={settings.turn_seconds}
                    onchange={app.setter(|settings, seconds| settings.turn_seconds = seconds)}
                />
            </div>
            if playing.is_none() {
                <ClassPaste names={Vec::clone(&pasted)} {onnames} />
            }
            { split_buttons(playing.is_some() || !pasted.is_empty(), &onchange, language) }
            if let Some(playing) = &playing {
                { team_cards(playing, &onchange, language) }
            }
        </div>
    }
}

/// Pasted names become a class, so that their teams are there next time.
fn keep_class(app: &App, names: Vec<String>) -> Id {
    let class = Content::Class(Rc::new(Class::default().with_names(names)));
    let id = app
        .library()
        .add(Item::new(texts::THE_CLASS.get(app.language()), class))
        .id;
    app.change_settings(|settings| settings.playing_class = Some(id));
    id
}

fn split_buttons(has_pupils: bool, onchange: &Callback<Change>, language: Language) -> Html {
    let split = |count: usize| {
        onchange.reform(move |()| -> Change {
            Box::new(move |teams, pupils| teams.split(pupils, count, &mut page::chance(None)))
        })
    };
    html! {
        <>
            <h3>{ texts::SPLIT.get(language) }</h3>
            <div class="row team-counts">
                for count in 1..=MOST_TEAMS {
                    <Button
                        icon={icons::SHUFFLE}
                        label={texts::team_count(count)}
                        testid="split"
                        disabled={!has_pupils}
                        once=true
                        onpress={split(count)}
                    />
                }
            </div>
        </>
    }
}

fn team_cards(playing: &PlayingClass, onchange: &Callback<Change>, language: Language) -> Html {
    let teams = &playing.class.teams;
    let team_of = |pupil: u32| {
        teams
            .teams
            .iter()
            .position(|team| team.members.contains(&pupil))
    };
    let names = playing.class.short_names();
    let members = |team: Option<usize>| {
        let pupils = names.iter().filter(|pupil| team_of(pupil.number) == team);
        pupils
            .map(|pupil| pupil_button(pupil, teams.is_here(pupil.number), onchange))
            .collect::<Html>()
    };
    let afresh = onchange.reform(|()| -> Change { Box::new(|teams, _| teams.start_afresh()) });

    html! {
        <>
            <p class="quiet">{ texts::TAP_THE_ABSENT.get(language) }</p>
            <div class="team-cards">
                for (index, team) in teams.teams.iter().enumerate() {
                    <section data-team={(index + 1).to_string()}>
                        { mascot_choice(index, team.mascot, onchange, language) }
                        { members(Some(index)) }
                    </section>
                }
            </div>
            <div class="team-cards">{ members(None) }</div>
            if teams.teams.iter().any(|team| team.points > 0) {
                <Button
                    icon={icons::RESTART}
                    label={texts::START_AFRESH}
                    testid="start-afresh"
                    once=true
                    onpress={afresh}
                />
            }
        </>
    }
}

fn mascot_choice(
    team: usize,
    mascot: usize,
    onchange: &Callback<Change>,
    language: Language,
) -> Html {
    let picture = Standing {
        seat: mascot,
        is_computer: false,
        character: None,
        name: String::new(),
        points: 0,
        leads: false,
    };
    let onmascot = onchange.reform(move |mascot| -> Change {
        Box::new(move |teams, _| teams.set_mascot(team, mascot))
    });
    html! {
        <header>
            { picture.mascot() }
            <Select<usize>
                label={texts::team_mascot(team + 1)}
                testid="mascot"
                choices={number_choices(0..MOST_TEAMS, |mascot| texts::team_name(mascot).get(language).into())}
                chosen={mascot}
                onchange={onmascot}
            />
        </header>
    }
}

fn pupil_button(pupil: &ListedPupil, is_here: bool, onchange: &Callback<Change>) -> Html {
    let number = pupil.number;
    let onpress = onchange
        .reform(move |()| -> Change { Box::new(move |teams, _| teams.set_here(number, !is_here)) });
    html! {
        <Button
            icon={if is_here { icons::CHECK } else { icons::CLOSE }}
            label={common::verbatim(&pupil.name)}
            testid="attendance"
            pressed={is_here}
            once=true
            {onpress}
        />
    }
}
