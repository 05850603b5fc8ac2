//! One round's pairings, each to be played here or scored by hand.

use std::rc::Rc;

use yew::prelude::*;

use super::changing::change;
use super::names::shown_names;
use super::score_select::{ScoreSelect, score_words};
use crate::classroom::tournament::{Contest, Entrant, Format, Round, Score, Tournament};
use crate::engine::{Chance, Id, Language, Named};
use crate::i18n::tournament as texts;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::pages::pexeso::deck_at_hand;

/// A knockout's rounds stand side by side as a bracket.
pub fn rounds(app: &App, id: Id, tournament: &Tournament) -> Html {
    let is_bracket = tournament.format == Format::Knockout;
    let names = Rc::new(shown_names(tournament, is_bracket));
    let allows_draws = !is_bracket && can_be_drawn(app, &tournament.contest);
    let current = tournament.current_round();
    // The component gets only its own round, so that a result redraws no other.
    let round_view = |(number, round): (usize, &Round)| {
        html! {
            <RoundView
                key={number}
                {id}
                {number}
                round={round.clone()}
                scores={round.matches.iter().map(|played| tournament.score(played)).collect::<Vec<_>>()}
                players={tournament.players.clone()}
                names={&names}
                is_current={current == Some(number)}
                {is_bracket}
                {allows_draws}
            />
        }
    };
    html! {
        <div class={classes!(is_bracket.then_some("bracket"))}>
            <>{ for tournament.rounds.iter().enumerate().map(round_view) }</>
            if is_bracket && current.is_some() {
                { rounds_to_come(tournament, app.language()) }
            }
        </div>
    }
}

/// Six vertices always hold a triangle, and an odd number of pairs cannot be halved.
fn can_be_drawn(app: &App, contest: &Contest) -> bool {
    match contest {
        Contest::Triangle { vertices } => *vertices < 6,
        Contest::Pexeso { deck, cards } => {
            let dealt = deck_at_hand(app, deck).map_or(cards / 2, |deck| {
                deck.draw(cards / 2, &mut Chance::new(0)).len()
            });
            dealt.is_multiple_of(2)
        }
    }
}

/// The empty places of a bracket.
fn rounds_to_come(tournament: &Tournament, language: Language) -> Html {
    let winners = tournament
        .rounds
        .last()
        .map_or(1, |round| round.matches.len() + round.byes.len());
    let sizes = (0..winners.next_power_of_two().ilog2())
        .rev()
        .map(|power| 1 << power);
    html! {
        for (number, matches) in (tournament.rounds.len() + 1..).zip(sizes) {
            <section class="round">
                <h2>{ texts::round(number).get(language) }</h2>
                <ul aria-hidden="true">
                    for _ in 0..matches {
                        <li>
                            <p class="slot-to-fill" />
                        </li>
                    }
                </ul>
            </section>
        }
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
    /// By player, as they are shown.
    names: Rc<Vec<String>>,
    is_current: bool,
    is_bracket: bool,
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
        .map(|&player| props.names[player].as_str())
        .collect();

    html! {
        <section class={classes!("round", props.is_current.then_some("current"))}>
            <h2>{ texts::round(props.number + 1).get(language) }</h2>
            <ul>
                for name in resting.iter().filter(|_| props.is_bracket) {
                    <li>
                        <p class="slot-to-fill" dir="auto">{ texts::byes(name).get(language) }</p>
                    </li>
                }
                <>
                    { for (0..props.round.matches.len()).map(|index| match_line(&app, props, index)) }
                </>
            </ul>
            if !resting.is_empty() && !props.is_bracket {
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
        <li key={format!("{:?}", played.players)}>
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
                { player_name(props, played.players[0], score == Some(Score::First)) }
                <b>{ score_words(score) }</b>
                { player_name(props, played.players[1], score == Some(Score::Second)) }
            </button>
            <ScoreSelect
                label={texts::result_of(&first.name, &second.name)}
                score={played.score}
                allows_draws={props.allows_draws}
                onscore={record}
            />
        </li>
    }
}

fn player_name(props: &Props, player: usize, has_won: bool) -> Html {
    let class = classes!(
        has_won.then_some("winner"),
        props.players[player].has_left.then_some("gone")
    );
    html! {
        <span {class} dir="auto">{ &props.names[player] }</span>
    }
}
