use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::entry::Entry;
use super::held::Held;
use super::players::Players;
use super::rounds::RoundView;
use super::standings::{Podium, Standings};
use super::teams::Teams;
use crate::classroom::tournament::Format;
use crate::i18n::{pexeso, tournament as texts};
use crate::library::Kind;
use crate::platform::page;
use crate::ui::app::{Dialog, Launch, Visit, routes, use_app, use_language, use_library};
use crate::ui::components::{Button, Link, icons};
use crate::ui::play::{Frame, NoticeBoard, Picker};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn TournamentPage(Props { visit }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    use_library();
    use_memo(visit.clone(), |visit| {
        if let Launch::Item(id) = *visit.launch {
            app.library().set_last_edited(Kind::Tournament, Some(id))
        }
    });
    let running = Held::current(&app);
    let shown = running.clone().filter(|_| !matches!(*visit.launch, Launch::New));
    let current = shown.as_ref().map(|held| held.event.current_round());
    use_effect_with(current, |&current| {
        page::reveal(if current == Some(Some(0)) {
            ".tournament-tools"
        } else {
            ".round.current h2, .podium"
        })
    });
    let picker = Picker {
        title: texts::TEAMS,
        testid: "teams",
        content: html! { <Teams has_roster={shown.is_none()} /> },
    };
    let Some(held) = shown else {
        return html! {
            <Frame {picker}>
                <div class="stack planner">
                    <div><NoticeBoard /></div>
                    <Entry />
                    if running.is_some() { <Button icon={icons::LEFT} label={texts::BACK} testid="to-tournament" onpress={app.callback(|app, ()| app.go(routes::TOURNAMENT, Launch::query("")))} /> }
                </div>
            </Frame>
        };
    };
    let (event, players) = (&held.event, Rc::new(held.event.players.clone()));
    html! {
        <Frame is_game=true {picker} detail={(texts::PLAYERS, html! { <Players held={held.clone()} /> })}>
            <div class="tournament" data-tournament={if current == Some(None) { "over" } else { "playing" }}>
                <div class="row tournament-tools">
                    <h2 dir="auto">{&held.name}</h2>
                    <Button icon={icons::PEOPLE} label={texts::PLAYERS} testid="players" onpress={app.callback(|app, ()| app.show(Some(Dialog::Detail)))} />
                    <Button icon={icons::PRINT} label={pexeso::PRINT} testid="print" once=true onpress={|()| _ = window().print()} />
                    <Link icon={icons::ADD} label={texts::NEW} to={routes::TOURNAMENT} fresh=true />
                </div>
                <div class="rounds">
                    <div class="unprinted"><NoticeBoard /></div>
                    <div>if current == Some(None) { <Podium {event} /> } else { <p class="quiet unprinted">{texts::HOW.get(language)}</p> }</div>
                    for (number, round) in event.rounds.iter().enumerate() {
                        <RoundView id={held.id} {number} round={round.clone()} scores={round.matches.iter().map(|played| event.score(played)).collect::<Vec<_>>()} players={&players} is_current={current == Some(Some(number))} allows_draws={event.format != Format::Knockout} />
                    }
                </div>
                <Standings {event} />
            </div>
        </Frame>
    }
}
