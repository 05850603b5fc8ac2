//! Whose turn it is, and each player's colour, mascot and points.

use yew::prelude::*;

use super::flag;
use crate::formats::names::told_apart;
use crate::i18n::common;
use crate::ui::app::use_language;

macro_rules! mascot {
    ($name:literal) => {
        include_str!(concat!("../../../static/pictures/mascots/", $name, ".svg"))
    };
}

/// By seat, with the class of its colour. None is in the default deck, where it would mislead.
const TEAMS: [(&str, &str); 6] = [
    ("blue", mascot!("whale")),
    ("red", mascot!("ladybird")),
    ("green", mascot!("turtle")),
    ("yellow", mascot!("cat")),
    ("violet", mascot!("octopus")),
    ("orange", mascot!("fox")),
];
pub const ROBOT: &str = mascot!("robot");

#[derive(Clone, PartialEq)]
pub struct Standing {
    pub seat: usize,
    pub is_computer: bool,
    /// An SVG in place of the seat's mascot.
    pub character: Option<&'static str>,
    pub name: String,
    pub points: usize,
    /// Whether the player is to move, or has won.
    pub leads: bool,
}

impl Standing {
    pub fn colour(&self) -> &'static str {
        TEAMS[self.seat % TEAMS.len()].0
    }

    pub fn mascot(&self) -> Html {
        let svg = if self.is_computer {
            ROBOT
        } else {
            TEAMS[self.seat % TEAMS.len()].1
        };
        html! {
            <b key={self.seat} class="mascot" aria-hidden="true">
                { Html::from_html_unchecked(self.character.unwrap_or(svg).into()) }
            </b>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub headline: String,
    pub players: Vec<Standing>,
    #[prop_or(true)]
    pub has_points: bool,
}

#[component]
pub fn Scoreboard(
    Props {
        headline,
        players,
        has_points,
    }: &Props,
) -> Html {
    let language = use_language();
    let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
    let mut leaders = players.iter().filter(|player| player.leads);
    let leader = leaders.next().filter(|_| leaders.next().is_none());
    html! {
        <>
            <div class={classes!("turn", leader.map(Standing::colour))}>
                <>{ leader.map(Standing::mascot) }</>
                <p class="headline">{ headline }</p>
            </div>
            <ul
                class={classes!("players", (players.len() > 2).then_some("many"))}
                aria-label={common::PLAYERS.get(language)}
            >
                for player in players {
                    <li
                        key={player.seat}
                        class={player.colour()}
                        data-player={(player.seat + 1).to_string()}
                        data-score={player.points.to_string()}
                        aria-current={flag(player.leads)}
                    >
                        { player.mascot() }
                        <span>{ told_apart(&player.name, &names) }</span>
                        if *has_points {
                            <span class="points">{ player.points }</span>
                        }
                    </li>
                }
            </ul>
        </>
    }
}
