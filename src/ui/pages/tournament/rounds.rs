//! One round's pairings, each to be played here or scored by hand.

use yew::prelude::*;

use super::changing::change;
use crate::classroom::tournament::{Entrant, Format, Round, Score, Tournament};
use crate::engine::{Id, Named};
use crate::i18n::tournament as texts;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Choice, Select};

/// The component gets only its own round, so that a result redraws no other.
pub fn round_view(id: Id, tournament: &Tournament, number: usize) -> Html {
    let round = tournament.rounds[number].clone();
    let scores: Vec<_> = round
        .matches
        .iter()
        .map(|played| tournament.score(played))
        .collect();
    html! {
        <RoundView
            {id}
            {number}
            {round}
            {scores}
            players={tournament.players.clone()}
            is_current={tournament.current_round() == Some(number)}
            allows_draws={tournament.format != Format::Knockout}
        />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: Id,
    /// From 0.
    number: usize,
    round: Round,
    /// By match, with the wins over those who have left.
    scores: Vec<Option<Score>>,
    players: Vec<Entrant>,
    is_current: bool,
    allows_draws: bool,
}

#[component]
fn RoundView(props: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let resting: Vec<&str> = props
        .round
        .byes
        .iter()
        .map(|&player| props.players[player].name.as_str())
        .collect();

    html! {
        <section class={classes!("round", props.is_current.then_some("current"))}>
            <h2>{ texts::round(props.number + 1).get(language) }</h2>
            <ul>
                for index in 0..props.round.matches.len() {
                    { match_line(&app, props, index) }
                }
            </ul>
            if !resting.is_empty() {
                <p class="quiet" data-testid="byes">
                    { texts::byes(resting.join(", ")).get(language) }
                </p>
            }
        </section>
    }
}

fn match_line(app: &App, props: &Props, index: usize) -> Html {
    let id = props.id;
    let round = props.number;
    let played = &props.round.matches[index];
    let score = props.scores[index];
    let [first, second] = played.players.map(|player| &props.players[player]);
    let play = app.going_to(Route::Match {
        tournament: id,
        round,
        index,
    });
    let record = app.callback(move |app, score| {
        change(app, id, |tournament| tournament.record(round, index, score))
    });

    html! {
        <li>
            <button
                class="match"
                data-match={format!("{}-{}", round + 1, index + 1)}
                data-round={(round + 1).to_string()}
                data-first={first.name.clone()}
                data-second={second.name.clone()}
                data-result={score.map(Named::name)}
                data-once=""
                onclick={play.reform(drop)}
            >
                { player_name(first, score == Some(Score::First)) }
                <b>{ score_words(score) }</b>
                { player_name(second, score == Some(Score::Second)) }
            </button>
            <Select<Option<Score>>
                label={texts::result_of(&first.name, &second.name)}
                testid="match-result"
                choices={score_choices(props.allows_draws)}
                chosen={played.score}
                onchange={record}
            />
        </li>
    }
}

fn player_name(entrant: &Entrant, has_won: bool) -> Html {
    let class = classes!(
        has_won.then_some("winner"),
        entrant.has_left.then_some("gone")
    );
    html! {
        <span {class} dir="auto">{ &entrant.name }</span>
    }
}

fn score_words(score: Option<Score>) -> &'static str {
    match score {
        None => "–",
        Some(Score::First) => "1 : 0",
        Some(Score::Draw) => "½ : ½",
        Some(Score::Second) => "0 : 1",
    }
}

fn score_choices(allows_draws: bool) -> Vec<Choice<Option<Score>>> {
    let scores = [
        None,
        Some(Score::First),
        Some(Score::Draw),
        Some(Score::Second),
    ]
    .into_iter();
    scores
        .filter(|&score| allows_draws || score != Some(Score::Draw))
        .map(|score| Choice::new(score, score.map_or("none", Named::name), score_words(score)))
        .collect()
}
