//! Hints, the replay's finding, and the legend of the teaching marks.

use yew::prelude::*;

use super::board::CLOSES;
use super::lessons::lessons;
use crate::engine::{Language, Named, Play, Rules};
use crate::games::triangle::{
    Choice, Colouring, Computer, EXACT_UP_TO, LineValues, Strength, Value,
};
use crate::i18n::{Message, triangle as texts};
use crate::ui::app::{use_language, use_settings};
use crate::ui::play::{View, ViewProps};

#[component]
pub fn Remarks(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let values = Value::ALL
        .iter()
        .rev()
        .filter(|_| settings.mark_values && play.session().setup().puzzle.is_none())
        .map(|&value| (value.name(), texts::value(value)));
    let setup = play.session().setup();
    let marks = values.chain(settings.mark_closing.then_some((CLOSES, texts::CLOSES)));
    let plays_perfectly = setup.computer != Computer::None && setup.strength == Strength::Perfect;
    let exactness = match play.controller.computed {
        _ if setup.vertices <= EXACT_UP_TO => texts::EXACT,
        Some((
            Choice {
                proved: Some(_), ..
            },
            _,
        )) => texts::EXACT_NOW,
        _ => texts::ESTIMATING,
    };
    html! {
        <>
            <div role="status">{ remark(view, language) }</div>
            <div class="legend">
                for (mark, words) in marks {
                    <span>
                        <svg viewBox="0 -25 200 50" aria-hidden="true">
                            <path class="line" data-mark={mark} d="M10 0H190" />
                        </svg>
                        { words.get(language) }
                    </span>
                }
            </div>
            if plays_perfectly && setup.puzzle.is_none() {
                <p class="quiet">{ exactness.get(language) }</p>
            }
        </>
    }
}

/// The computer's line in large numbers, from when it lights the first end until a person answers.
pub fn computers_move(play: &Play<Colouring>) -> Html {
    let session = play.session();
    let last = session
        .cursor()
        .checked_sub(1)
        .filter(|&last| session.setup().is_computer(session.setup().mover(last)));
    let drawn = last
        .filter(|_| !session.game().is_over())
        .map(|last| (session.played()[last], 2));
    let words = match play.controller.coming.or(drawn) {
        Some((edge, 1)) => format!("{} –", edge.ends()[0]),
        Some((edge, 2)) => format!("{} – {}", edge.ends()[0], edge.ends()[1]),
        _ => return Html::default(),
    };
    html! {
        <p class="computers-move" data-testid="computers-move" aria-hidden="true">{ words }</p>
    }
}

/// The one thing most worth saying about the position.
fn remark(view: &View<Colouring>, language: Language) -> Html {
    let play = view.play();
    let thinking = &play.controller.thinking;
    if play.context.replay.is_some() && view.terms.allows_help {
        return view.later("lessons", |view| Box::pin(lessons(view)));
    }
    let tip = match (play.controller.refused, thinking.hint) {
        (Some((edge, _)), _) => {
            let chosen = play.controller.selected.map(texts::still_chosen);
            let sentences: Vec<Message> = [texts::taken(edge)].into_iter().chain(chosen).collect();
            return html! {
                <p class="warning">{ Message::join(&sentences, language) }</p>
            };
        }
        (_, Some(Choice { edge, proved })) => match proved {
            Some(Value::Win) => texts::hint_wins(edge),
            Some(Value::Draw) => texts::hint_draws(edge),
            Some(Value::Loss) => texts::hint_loses(edge),
            None => texts::hint_guess(edge),
        },
        _ if thinking.is_busy() && play.controller.accepts_moves(&play.context) => {
            texts::SEARCHING.into()
        }
        _ if thinking.values.as_ref().is_some_and(LineValues::has_gaps) => texts::UNSOLVED.into(),
        _ => return Html::default(),
    };
    html! {
        <p class="tip">{ tip.get(language) }</p>
    }
}
