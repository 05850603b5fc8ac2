//! One round's pairings, each to be played here or scored by hand.

use std::rc::Rc;

use yew::prelude::*;

use super::game::play_match;
use super::held::change;
use crate::classroom::tournament::{Entrant, Round, Score};
use crate::engine::{Id, Named};
use crate::i18n::tournament as texts;
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Choice, Select};

fn words(score: Option<Score>) -> &'static str {
    score.map_or("–", |score| ["1 : 0", "½ : ½", "0 : 1"][score as usize])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Id,
    pub number: usize,
    pub round: Round,
    /// By match, with the wins over those who have left.
    pub scores: Vec<Option<Score>>,
    pub players: Rc<Vec<Entrant>>,
    pub is_current: bool,
    pub allows_draws: bool,
}

#[component]
pub fn RoundView(
    &Props { id, number, ref round, ref scores, ref players, is_current, allows_draws }: &Props,
) -> Html {
    let (app, language) = (use_app(), use_language());
    let choices: Vec<Option<Score>> = [None]
        .into_iter()
        .chain(
            Score::ALL
                .iter()
                .copied()
                .filter(|&score| allows_draws || score != Score::Draw)
                .map(Some),
        )
        .collect();
    let options: Vec<Choice<usize>> = (0..)
        .zip(&choices)
        .map(|(value, &score)| Choice {
            value,
            name: score.map_or("none", Named::name).into(),
            words: words(score).into(),
        })
        .collect();
    let line = |index: usize| {
        let (played, score, offered) = (&round.matches[index], scores[index], choices.clone());
        let [first, second] = played.players.map(|player| &players[player]);
        let record = app.callback(move |app, chosen: usize| {
            change(app, id, |tournament| tournament.record(number, index, offered[chosen]))
        });
        let side = |entrant: &Entrant, wins: Score| html! { <span class={classes!((score == Some(wins)).then_some("winner"), entrant.has_left.then_some("gone"))} dir="auto">{&entrant.name}</span> };
        html! {
            <li>
                <button
                    class="match"
                    data-match={format!("{}-{}", number + 1, index + 1)}
                    data-round={(number + 1).to_string()}
                    data-first={first.name.clone()}
                    data-second={second.name.clone()}
                    data-result={score.map(Named::name)}
                    data-once=""
                    onclick={app.callback(move |app, _| play_match(app, number, index))}
                >
                    {side(first, Score::First)}<b>{words(score)}</b>{side(second, Score::Second)}
                </button>
                <Select<usize> label={texts::result_of(&first.name, &second.name)} testid="match-result" choices={options.clone()} chosen={choices.iter().position(|&choice| choice == played.score).unwrap_or(0)} onchange={record} />
            </li>
        }
    };
    let resting: Vec<&str> =
        round.byes.iter().map(|&player| players[player].name.as_str()).collect();
    html! {
        <section class={classes!("round", is_current.then_some("current"))}>
            <h2>{texts::round(number + 1).get(language)}</h2>
            <ul>{for (0..round.matches.len()).map(line)}</ul>
            if !resting.is_empty() { <p class="quiet" data-testid="byes">{texts::byes(resting.join(", ")).get(language)}</p> }
        </section>
    }
}
