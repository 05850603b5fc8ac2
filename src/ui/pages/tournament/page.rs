use yew::prelude::*;

use super::cross_table::cross_table;
use super::entry::NewTournament;
use super::players::Players;
use super::rounds::rounds;
use super::standings::{podium, standings};
use crate::classroom::tournament::Format;
use crate::engine::Id;
use crate::i18n::{errors, pexeso, tournament as texts};
use crate::platform::page;
use crate::routes::Route;
use crate::ui::app::{Dialog, use_app, use_dialog, use_language, use_library};
use crate::ui::components::{Button, Link, icons};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Id,
}

#[component]
pub fn TournamentPage(&Props { id }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let item = use_library().get(id).filter(|item| !item.binned);
    let dialog = use_dialog();
    let tournament = item.as_ref().and_then(|item| item.tournament());
    let current_round = tournament.and_then(|tournament| tournament.current_round());
    use_effect_with(current_round, |&round| match round {
        Some(0) => page::reveal(".tournament-tools"),
        _ => page::reveal(".round.current h2, .podium"),
    });
    let Some((item, tournament)) = item.as_ref().zip(tournament) else {
        return html! {
            <NewTournament problem={errors::NO_SUCH_ITEM} />
        };
    };

    let dialog = (dialog == Some(Dialog::Players)).then(|| DialogContent {
        title: texts::PLAYERS,
        body: html! {
            <Players {id} {tournament} />
        },
    });
    let is_over = current_round.is_none();

    html! {
        <Frame heading={Heading::new(texts::TITLE)} is_game=true {dialog}>
            <div class="tournament" data-tournament={if is_over { "over" } else { "playing" }}>
                <div class="row tournament-tools">
                    <h2 dir="auto">{ &item.name }</h2>
                    <Button
                        icon={icons::PEOPLE}
                        label={texts::PLAYERS}
                        testid="players"
                        onpress={app.showing(Dialog::Players)}
                    />
                    <Button
                        icon={icons::PRINT}
                        label={pexeso::PRINT}
                        testid="print"
                        once=true
                        onpress={|()| page::print()}
                    />
                    <Link icon={icons::ADD} label={texts::NEW} to={Route::NewTournament} />
                </div>
                <div class="rounds">
                    <div class="unprinted">
                        <NoticeBoard />
                    </div>
                    <div>
                        if is_over {
                            { podium(tournament, language) }
                        } else {
                            <p class="quiet unprinted">{ texts::HOW.get(language) }</p>
                        }
                    </div>
                    if tournament.format == Format::League {
                        { cross_table(tournament) }
                    }
                    { rounds(&app, id, tournament) }
                </div>
                { standings(tournament, language) }
            </div>
        </Frame>
    }
}
