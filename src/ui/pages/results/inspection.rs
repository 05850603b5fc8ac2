//! One pupil's answer to one task, move by move.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::table::describe;
use crate::classroom::{Activity, Gradebook, Mark, Standing};
use crate::decks::{Pair, face_name};
use crate::engine::{Id, Language};
use crate::games::mosaic::program::Script;
use crate::i18n::{common, results as texts};
use crate::platform::remote::Remote;
use crate::ui::app::use_language;
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::tasks::TaskViews;
use crate::ui::play::DialogContent;
use crate::with_kind;

/// A pupil's drawing or program, for the teacher to play.
#[derive(Clone, PartialEq)]
pub struct PupilsTask {
    pub title: String,
    pub activity: Activity,
    pub script: Option<Script>,
}

pub fn pair_name(pair: &Pair, language: Language) -> String {
    pair.0
        .each_ref()
        .map(|face| face_name(face, language))
        .join(" – ")
}

pub fn answer_dialog(
    book: &Gradebook,
    pupil: Id,
    task: u32,
    onplay: &Callback<PupilsTask>,
) -> Option<DialogContent> {
    let row = book.row(pupil)?;
    let at = book.columns.iter().position(|column| column.task == task)?;
    let body = html! {
        <Inspection
            name={row.label()}
            title={book.columns[at].title.clone()}
            mark={row.marks[at].clone()}
            {onplay}
        />
    };
    Some(DialogContent {
        title: texts::SOLUTION,
        body,
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    name: String,
    title: String,
    mark: Rc<Mark>,
    onplay: Callback<PupilsTask>,
}

#[component]
fn Inspection(
    Props {
        name,
        title,
        mark,
        onplay,
    }: &Props,
) -> Html {
    let language = use_language();
    let chosen_step = use_state(|| usize::MAX);
    let replay = use_memo(mark.clone(), |mark| {
        with_kind!(mark.activity.as_ref()?, |kind| kind
            .inspection(&mark.attempt))
    });

    let replay = Option::as_ref(&replay);
    let steps = replay.map_or(0, |replay| replay.moves);
    let to_play =
        replay
            .and_then(|replay| replay.to_play.clone())
            .map(|(label, activity, script)| {
                (
                    label,
                    PupilsTask {
                        title: format!("{name} · {title}"),
                        activity,
                        script,
                    },
                )
            });
    let step = steps.min(*chosen_step);
    let missed: Vec<String> = mark
        .missed
        .iter()
        .map(|pair| pair_name(pair, language))
        .collect();

    html! {
        <div class="stack inspection">
            <p>
                <b dir="auto">{ name }</b>
                { format!(" · {title} · {}", describe(mark, language)) }
            </p>
            if mark.standing == Standing::Flagged {
                <p class="warning">{ texts::FLAGGED.get(language) }</p>
            }
            if !missed.is_empty() {
                <p>{ format!("{}: {}", texts::HARDEST_WORDS.get(language), missed.join(", ")) }</p>
            }
            if let Some(replay) = replay {
                <div class="stage">{ (replay.picture)(step, language) }</div>
            }
            if steps > 0 {
                { step_controls(step, steps, chosen_step.setter().to_callback(), language) }
            }
            if let Some((label, task)) = to_play {
                <Button
                    icon={icons::PLAY}
                    {label}
                    look={Look::Primary}
                    testid="play-answer"
                    once=true
                    onpress={onplay.reform(move |()| task.clone())}
                />
            }
        </div>
    }
}

fn step_controls(step: usize, steps: usize, onstep: Callback<usize>, language: Language) -> Html {
    let back = onstep.reform(move |()| step.saturating_sub(1));
    let next = onstep.reform(move |()| step + 1);
    let slide = onstep.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
    });

    html! {
        <div class="row">
            <Button
                icon={icons::LEFT}
                label={common::PREVIOUS}
                look={Look::Compact}
                testid="replay-back"
                remote={Remote::Back}
                disabled={step == 0}
                onpress={back}
            />
            <input
                type="range"
                max={steps.to_string()}
                value={step.to_string()}
                aria-label={texts::MOVE.get(language)}
                oninput={slide}
            />
            <Button
                icon={icons::RIGHT}
                label={common::NEXT}
                look={Look::Compact}
                testid="replay-next"
                remote={Remote::Next}
                disabled={step == steps}
                onpress={next}
            />
            <span role="status">{ common::replay_step(step, steps).get(language) }</span>
        </div>
    }
}
