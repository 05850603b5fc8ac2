//! The end of a game, in the middle of the stage.

use std::cmp::Reverse;

use yew::prelude::*;

use super::scores::ScoreRow;
use crate::i18n::{common, presenting as texts, tournament};
use crate::ui::app::use_language;
use crate::ui::components::{Button, Look, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Vec<ScoreRow>,
}

/// It can be closed, to look at the board under it.
#[component]
pub fn Podium(Props { rows }: &Props) -> Html {
    let language = use_language();
    let is_closed = use_state(|| false);
    let mut rows = rows.clone();
    if rows.iter().any(|row| row.standing.is_computer) {
        join_people(&mut rows, texts::THE_CLASS.get(language));
    }
    rows.sort_by_key(|row| Reverse(row.in_this_game));
    let rank = |row: &ScoreRow| {
        1 + rows
            .iter()
            .filter(|other| other.in_this_game > row.in_this_game)
            .count()
    };
    let close = is_closed.setter();

    html! {
        <section class="game-podium" aria-label={tournament::PODIUM.get(language)}>
            if !*is_closed {
                <div data-testid="podium">
                    <Button
                        icon={icons::CLOSE}
                        label={common::CLOSE}
                        look={Look::Compact}
                        onpress={move |()| close.set(true)}
                    />
                    <ol>
                        for (index, row) in rows.iter().enumerate() {
                            // The winner stands in the middle.
                            <li
                                class={row.standing.colour()}
                                data-rank={rank(row).to_string()}
                                style={format!("--rank:{};order:{}", rank(row), if index % 2 == 1 { -(index as isize) } else { 0 })}
                            >
                                { row.standing.mascot() }
                                <span dir="auto">{ &row.standing.name }</span>
                                <b class="step">{ format!("{}.", rank(row)) }</b>
                            </li>
                        }
                    </ol>
                </div>
            }
        </section>
    }
}

/// Against the computer, the teams win or lose together.
fn join_people(rows: &mut Vec<ScoreRow>, name: &str) {
    let (people, computers): (Vec<_>, Vec<_>) =
        rows.drain(..).partition(|row| !row.standing.is_computer);
    if let Some(mut class) = people.first().cloned() {
        class.in_this_game = people.iter().map(|row| row.in_this_game).sum();
        if people.len() > 1 {
            class.standing.name = name.into();
        }
        rows.push(class);
    }
    rows.extend(computers);
}
