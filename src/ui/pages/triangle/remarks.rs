//! Hints, the replay's finding, and the legend of the teaching marks.

use yew::prelude::*;

use super::board::CLOSES;
use crate::engine::{Command, Named};
use crate::games::triangle::{
    Choice, Colouring, Computer, EXACT_UP_TO, Finding, LineValues, Strength, Value,
};
use crate::i18n::triangle as texts;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{Button, icons};
use crate::ui::play::{Request, ViewProps};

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
            <div role="status">
                <Remark view={view.clone()} />
            </div>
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

/// The one thing most worth saying about the position.
#[component]
fn Remark(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let language = use_language();
    let play = view.play();
    let thinking = &play.controller.thinking;
    let replay = play.context.replay.filter(|_| view.terms.allows_help);
    let tip = match (
        play.controller.refused,
        thinking.hint,
        replay.and(thinking.finding),
    ) {
        (Some((edge, _)), ..) => {
            return html! {
                <p class="warning">{ texts::taken(edge).get(language) }</p>
            };
        }
        (_, Some(Choice { edge, proved }), _) => match proved {
            Some(Value::Win) => texts::hint_wins(edge),
            Some(Value::Draw) => texts::hint_draws(edge),
            Some(Value::Loss) => texts::hint_loses(edge),
            None => texts::hint_guess(edge),
        },
        (.., Some(Finding::ThrownAway { index, better, .. })) => {
            let words = texts::thrown_away(index + 1, play.session().played()[index], better);
            let show = view.ask(move |()| Request::Command(Command::Replay(Some(index + 1))));
            return html! {
                <div class="tip">
                    <p>{ words.get(language) }</p>
                    <Button
                        icon={icons::HINT}
                        label={texts::SHOW_MOVE}
                        testid="show-mistake"
                        onpress={show}
                    />
                </div>
            };
        }
        (.., Some(Finding::NoChance)) => texts::NO_CHANCE.into(),
        (.., Some(Finding::TooDeep)) => texts::TOO_DEEP.into(),
        _ if thinking.is_busy()
            && (play.controller.accepts_moves(&play.context) || replay.is_some()) =>
        {
            texts::SEARCHING.into()
        }
        _ if thinking.values.as_ref().is_some_and(LineValues::has_gaps) => texts::UNSOLVED.into(),
        _ => return Html::default(),
    };
    html! {
        <p class="tip">{ tip.get(language) }</p>
    }
}
