//! The rows of large names and points.

use yew::prelude::*;

use crate::classroom::{Teams, Turns};
use crate::engine::Language;
use crate::formats::names::told_apart;
use crate::i18n::{common, presenting as texts};
use crate::ui::components::{Standing, flag};

#[derive(Clone, PartialEq)]
pub struct ScoreRow {
    /// Its points may run on from earlier games.
    pub standing: Standing,
    pub in_this_game: usize,
    /// Which of two colours it plays, where that is so.
    pub side: Option<usize>,
}

/// The teams, and after them the computer if it plays.
pub fn team_rows(
    teams: &Teams,
    turns: &Turns,
    players: &[ScoreRow],
    language: Language,
) -> Vec<ScoreRow> {
    let computers = players.iter().filter(|player| player.standing.is_computer);
    let is_computers_turn = computers.clone().any(|computer| computer.standing.leads);
    let rows = teams
        .teams
        .iter()
        .enumerate()
        .map(|(index, team)| ScoreRow {
            standing: Standing {
                seat: team.mascot,
                is_computer: false,
                character: None,
                name: texts::team_name(team.mascot).get(language).into(),
                points: team.points,
                leads: index == teams.team_to_move() && !is_computers_turn,
            },
            in_this_game: teams.points_in_game(index, turns),
            side: teams.side_of(index),
        });
    rows.chain(computers.cloned()).collect()
}

/// `finder` is the row that a pair which has just been found flies to.
pub fn score_list(
    rows: &[ScoreRow],
    has_piles: bool,
    finder: Option<usize>,
    language: Language,
) -> Html {
    let names: Vec<&str> = rows.iter().map(|row| row.standing.name.as_str()).collect();
    html! {
        <ul class="team-scores" aria-label={common::PLAYERS.get(language)}>
            for (index, ScoreRow { standing, in_this_game, side }) in rows.iter().enumerate() {
                <li
                    class={classes!(standing.colour(), (finder == Some(index)).then_some("finder"))}
                    data-player={(index + 1).to_string()}
                    data-score={standing.points.to_string()}
                    aria-current={flag(standing.leads)}
                >
                    { standing.mascot() }
                    <span class="name" dir="auto">{ told_apart(&standing.name, &names) }</span>
                    if let Some(side) = *side {
                        <svg class="side-line" viewBox="0 -50 200 100" aria-hidden="true">
                            <path class={classes!("line", ["blue", "red"][side])} d="M25 0H175" />
                        </svg>
                    }
                    if has_piles {
                        <span class="pile">
                            for _ in 0..*in_this_game {
                                <i />
                            }
                        </span>
                    }
                    <span class="points">{ standing.points }</span>
                </li>
            }
        </ul>
    }
}
