//! Whose turn it is, who has won, and the running score.

use yew::prelude::*;

use super::ladder::character;
use crate::engine::{Language, Named, Play};
use crate::games::triangle::{Colouring, Ending, Player, Setup};
use crate::i18n::{common, triangle as texts};
use crate::ui::app::use_language;
use crate::ui::components::{Scoreboard, Standing};
use crate::ui::play::ViewProps;

pub fn name(setup: &Setup, player: Player, language: Language) -> &str {
    match setup.names[player as usize].trim() {
        _ if setup.is_computer(player) => texts::strength(setup.strength).get(language),
        "" => texts::player(player).get(language),
        name => name,
    }
}

/// The headline, and the reason for it once the game is over.
pub fn headline(play: &Play<Colouring>, language: Language) -> (String, Option<String>) {
    let game = play.session().game_after(play.context.step());
    let name = |player| name(play.session().setup(), player, language);
    let (headline, reason) = match game.ending() {
        Some(Ending::Draw) => (texts::DRAW.into(), Some(texts::DRAW_REASON.into())),
        Some(Ending::Won(winner)) => (
            common::winner_is(name(winner)),
            Some(texts::closed_by(name(game.turn()))),
        ),
        None if play.controller.thinking.is_computers_turn() => {
            (texts::thinking(name(game.turn())), None)
        }
        None => (common::turn_of(name(game.turn())), None),
    };
    (
        headline.get(language),
        reason.map(|reason| reason.get(language)),
    )
}

pub fn standings(play: &Play<Colouring>, language: Language) -> Vec<Standing> {
    let session = play.session();
    let game = session.game_after(play.context.step());
    let series = session.setup().after(session.game().ending());
    let standing = |&player: &Player| Standing {
        seat: player as usize,
        is_computer: series.is_computer(player),
        character: series
            .is_computer(player)
            .then(|| character(series.strength)),
        name: name(&series, player, language).into(),
        points: series.wins[player as usize] as usize,
        leads: game.ending().map_or(game.turn() == player, |ending| {
            ending == Ending::Won(player)
        }),
    };
    Player::ALL.iter().map(standing).collect()
}

#[component]
pub fn Status(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let language = use_language();
    let play = view.play();
    let session = play.session();
    let (headline, reason) = headline(&play, language);
    let game = session.game();
    let players = standings(&play, language);
    let has_points = session.setup().puzzle.is_none() && view.terms.allows_choices;

    html! {
        <>
            <Scoreboard {headline} {has_points} {players} />
            if let Some(reason) = reason {
                <p class="reason">{ reason }</p>
            }
            <p
                class="rule"
            >
                { texts::closer(game.closer()).get(language) }
            </p>
        </>
    }
}

pub fn spoken(play: &Play<Colouring>, language: Language) -> String {
    let session = play.session();
    let step = play.context.step();
    let is_live = play.context.replay.is_none();
    let moved = |index: usize| {
        texts::moved(
            name(session.setup(), session.setup().mover(index), language),
            session.played()[index],
        )
        .get(language)
    };
    let mut words: Vec<String> = Vec::from_iter(step.checked_sub(1).map(moved));
    if is_live {
        let (headline, reason) = headline(play, language);
        words.extend(reason.into_iter().chain([headline]));
    }
    words.join(" ")
}
