//! One task of the lesson, with its settings.

use yew::prelude::*;

use super::plan::Plan;
use crate::classroom::{Activity, Task};
use crate::engine::Named;
use crate::games::pexeso::{MAX_CARDS, Mode};
use crate::games::triangle::{Closer, Strength};
use crate::i18n::{common, lesson as texts, pexeso, triangle};
use crate::ui::app::use_language;
use crate::ui::components::{
    Button, Checkbox, Look, Select, TextField, icons, named_choices, plain_numbers,
};
use crate::ui::pages::lesson::Emblem;

const PAIR_COUNTS: [usize; 5] = [6, 8, 12, 18, 24];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    pub number: usize,
    pub is_last: bool,
    pub task: Task,
}

fn adjusting<T>(
    plan: &Plan,
    task: &Task,
    change: impl Fn(&mut Activity, T) + 'static,
) -> Callback<T> {
    let (id, before) = (task.id, task.activity.clone());
    plan.changing(None, move |lesson, value| {
        let mut activity = before.clone();
        change(&mut activity, value);
        lesson.set_activity(id, activity);
    })
}

#[component]
pub fn TaskRow(&Props { ref plan, number, is_last, ref task }: &Props) -> Html {
    let (language, id) = (use_language(), task.id);
    let settings = match &task.activity {
        Activity::Deck { pairs, mode, cards, .. } => {
            let most = pairs.len().min(MAX_CARDS / 2);
            let counts = PAIR_COUNTS.into_iter().filter(|&count| count < most).chain([most]);
            let set_mode = adjusting(plan, task, |activity, index: usize| {
                if let Activity::Deck { mode, .. } = activity {
                    *mode = Mode::ALL[index]
                }
            });
            let set_pairs = adjusting(plan, task, |activity, pairs: usize| {
                if let Activity::Deck { cards, .. } = activity {
                    *cards = 2 * pairs
                }
            });
            let modes = (0..)
                .zip(named_choices(|mode| pexeso::mode(mode).get(language)))
                .map(|(index, choice)| choice.map(|_| index));
            html! {
                <>
                    <Select<usize> label={pexeso::HOW} testid="task-mode" choices={modes.collect::<Vec<_>>()} chosen={*mode as usize} onchange={set_mode} />
                    <Select<usize> label={texts::SIZE} testid="task-pairs" choices={plain_numbers(counts)} chosen={most.min(cards / 2)} onchange={set_pairs} />
                </>
            }
        }
        Activity::Triangle(setup) if setup.puzzle.is_none() => {
            let (vertices, closer, strength) = (setup.vertices, setup.closer, setup.strength);
            html! {
                <>
                    <Select<Strength> label={triangle::STRENGTH} choices={named_choices(|strength| triangle::strength(strength).get(language))} chosen={strength} onchange={adjusting(plan, task, move |activity, strength| *activity = Activity::against_computer(vertices, closer, strength))} />
                    <Select<Closer> label={texts::CLOSER} choices={named_choices(|closer| if closer == Closer::Loses { texts::LOSES } else { texts::WINS }.get(language))} chosen={closer} onchange={adjusting(plan, task, move |activity, closer| *activity = Activity::against_computer(vertices, closer, strength))} />
                </>
            }
        }
        other => html! { <p class="quiet">{texts::kind(other).get(language)}</p> },
    };
    html! {
        <li class="planned" data-planned={number.to_string()}>
            <Emblem activity={task.activity.clone()} />
            <TextField label={texts::task_title(number)} value={task.title.clone()} oninput={plan.changing(Some(id), move |lesson, title| lesson.tasks[number - 1].title = title)} />
            <div class="row planned-settings">{settings}</div>
            <div class="item-actions">
                <Checkbox label={texts::EXTRA} checked={task.is_extra} onchange={plan.changing(None, move |lesson, is_extra| lesson.tasks[number - 1].is_extra = is_extra)} />
                <Button icon={icons::UP} label={texts::UP} look={Look::Compact} testid="task-up" disabled={number == 1} once=true onpress={plan.changing(None, move |lesson, ()| lesson.shift(id, -1))} />
                <Button icon={icons::DOWN} label={texts::DOWN} look={Look::Compact} testid="task-down" disabled={is_last} once=true onpress={plan.changing(None, move |lesson, ()| lesson.shift(id, 1))} />
                <Button icon={icons::BIN} label={common::DELETE} look={Look::Compact} testid="task-remove" once=true onpress={plan.changing(None, move |lesson, ()| lesson.tasks.retain(|task| task.id != id))} />
            </div>
        </li>
    }
}
