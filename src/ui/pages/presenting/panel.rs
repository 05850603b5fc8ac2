use yew::prelude::*;

use super::call::CallLine;
use super::countdown::Countdown;
use super::playing_class::{PlayingClass, change_teams, use_playing_class};
use super::podium::Podium;
use super::scores::{ScoreRow, score_list, team_rows};
use super::teams_dialog::teams_dialog;
use crate::classroom::Turns;
use crate::classroom::calls::BadCall;
use crate::engine::{Controller, Language, Play, Sound};
use crate::i18n::{Text, presenting as texts};
use crate::ui::app::{App, Dialog, use_app, use_dialog, use_language, use_settings};
use crate::ui::components::{Button, Modal, Standing, icons};
use crate::ui::play::{NoticeBoard, View};

/// What a game tells the panel.
#[derive(Clone, PartialEq)]
pub struct Presentation {
    pub turns: Turns,
    /// Whose turn it is or who has won, for a game without teams.
    pub headline: String,
    pub players: Vec<ScoreRow>,
    /// Whether the game has ended, and whether its end is on show rather than its replay.
    pub is_over: bool,
    pub shows_result: bool,
    /// Whether points are given, and whether they are pairs of cards.
    pub has_points: bool,
    pub has_piles: bool,
    /// Whether the class is waiting for the computer, or for cards to turn back.
    pub is_held: bool,
    pub allows_teams: bool,
    /// What the teacher can do next.
    pub prompt: Option<Text>,
    /// The game's own piece of the panel, such as a queue.
    pub details: Html,
    pub oncall: Callback<String, Result<(), BadCall>>,
    /// Starts or ends a game of the class against the computer.
    pub oncomputer: Option<Callback<bool>>,
}

type ReadCall<C> = fn(&str, &Play<C>) -> Result<Vec<<C as Controller>::Input>, BadCall>;

/// Plays what a game reads from a call.
pub fn calling<C: Controller>(
    view: &View<C>,
    read: ReadCall<C>,
) -> Callback<String, Result<(), BadCall>> {
    let view = view.clone();
    Callback::from(move |call: String| {
        let inputs = read(&call, &view.play())?;
        inputs
            .into_iter()
            .for_each(|input| view.inputs().emit(input));
        Ok(())
    })
}

pub fn presenter(game: Presentation) -> Html {
    html! {
        <Panel {game} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Presentation,
}

#[component]
fn Panel(Props { game }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let seconds = use_settings().turn_seconds;
    let dialog = use_dialog();
    let turns = &game.turns;
    let playing = use_playing_class(game.allows_teams.then_some(turns));
    let playing = playing.filter(|playing| !playing.class.teams.teams.is_empty());
    let teams = playing.as_ref().map(|playing| &playing.class.teams);
    let mut rows = teams.map_or_else(
        || game.players.clone(),
        |teams| team_rows(teams, turns, &game.players, language),
    );
    for row in rows.iter_mut().filter(|_| game.is_over && teams.is_some()) {
        row.standing.leads = false;
    }
    let finder = teams
        .zip(turns.points.last())
        .filter(|_| !game.is_held)
        .map(|(teams, &turn)| teams.team_at(turn));

    let class = playing.as_ref().map(|playing| playing.id);
    let at_end = turns.clone();
    let call_next = app.callback(move |app, ()| {
        app.play(Sound::Pick);
        if let Some(class) = class {
            change_teams(app, class, &at_end, |teams, _| teams.call_next_member());
        }
    });

    html! {
        <div class="presenter">
            { whose_turn(game, playing.as_ref(), &rows, language) }
            if seconds > 0 && !game.is_over {
                <Countdown
                    {seconds}
                    turn={(turns.game, turns.finished, turns.points.len())}
                    is_held={game.is_held}
                    onend={call_next}
                />
            }
            if game.has_points && !rows.is_empty() {
                { score_list(&rows, game.has_piles, finder, language) }
            }
            { game.details.clone() }
            if let Some(prompt) = game.prompt.filter(|_| !game.is_over) {
                <p class="quiet" data-testid="prompt">{ prompt.get(language) }</p>
            }
            if game.allows_teams {
                { tools(&app, game) }
            }
            <CallLine oncall={&game.oncall} />
            if game.shows_result && game.has_points && rows.len() > 1 {
                <Podium {rows} />
            }
            if dialog == Some(Dialog::Teams) {
                <Modal title={texts::TEAMS} onclose={app.callback(|app, ()| app.close_dialog())}>
                    <NoticeBoard in_dialog=true />
                    { teams_dialog(turns.clone()) }
                </Modal>
            }
        </div>
    }
}

/// With teams, the pupil who speaks now and the one who is next.
fn whose_turn(
    game: &Presentation,
    playing: Option<&PlayingClass>,
    rows: &[ScoreRow],
    language: Language,
) -> Html {
    let mut leaders = rows
        .iter()
        .map(|row| &row.standing)
        .filter(|standing| standing.leads);
    let leader = leaders.next().filter(|_| leaders.next().is_none());
    let speaking = playing.filter(|_| leader.is_some_and(|leader| !leader.is_computer));
    let speaker = speaking.and_then(|playing| playing.name_of(playing.class.teams.speaker()?));
    let next = playing.filter(|_| !game.is_over).and_then(|playing| {
        let teams = &playing.class.teams;
        playing.name_of(if speaking.is_some() {
            teams.next_speaker()
        } else {
            teams.speaker()
        }?)
    });
    let headline = match (playing, leader) {
        (None, _) => &game.headline,
        (Some(_), Some(leader)) => &leader.name,
        (Some(_), None) => texts::GAME_OVER.get(language),
    };

    html! {
        <div class={classes!("turn", leader.map(Standing::colour))}>
            <>{ leader.map(Standing::mascot) }</>
            <div aria-live="polite">
                <p class="headline" dir="auto" data-speaker={speaker.clone()}>
                    { speaker.as_deref().unwrap_or(headline) }
                </p>
                if let Some(next) = next {
                    <p class="up-next" data-testid="next-speaker">
                        { texts::up_next(next).get(language) }
                    </p>
                }
            </div>
        </div>
    }
}

fn tools(app: &App, game: &Presentation) -> Html {
    let has_computer = game
        .players
        .iter()
        .any(|player| player.standing.is_computer);
    html! {
        <div class="presenter-tools">
            <Button
                icon={icons::PEOPLE}
                label={texts::TEAMS}
                testid="teams"
                onpress={app.showing(Dialog::Teams)}
            />
            if let Some(oncomputer) = &game.oncomputer {
                <Button
                    icon={icons::ROBOT}
                    label={texts::AGAINST_COMPUTER}
                    testid="class-against-computer"
                    pressed={has_computer}
                    once=true
                    onpress={oncomputer.reform(move |()| !has_computer)}
                />
            }
        </div>
    }
}
