//! One task of the lesson, with its settings.

use yew::prelude::*;

use super::open_lesson::{Field, OpenLesson};
use crate::classroom::{Activity, Task};
use crate::engine::Language;
use crate::games::pexeso::{MAX_CARDS, Mode};
use crate::games::triangle::{Closer, Setup, Strength};
use crate::i18n::{common, lesson as texts, pexeso, triangle};
use crate::ui::app::use_language;
use crate::ui::components::{
    Button, Checkbox, Look, Select, TextField, icons, named_choices, plain_numbers,
};
use crate::ui::pages::lesson::TaskPicture;

const PAIR_COUNTS: [usize; 5] = [6, 8, 12, 18, 24];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: OpenLesson,
    pub number: usize,
    pub is_last: bool,
    pub task: Task,
}

#[component]
pub fn TaskRow(
    &Props {
        ref plan,
        number,
        is_last,
        ref task,
    }: &Props,
) -> Html {
    let language = use_language();

    let id = task.id;
    let ontitle = plan.callback(move |plan, title| {
        plan.change(Some(Field::Title(id)), |lesson| {
            lesson.tasks[number - 1].title = title
        });
    });
    let onextra =
        plan.changing(move |lesson, is_extra| lesson.tasks[number - 1].is_extra = is_extra);
    let onshift = plan.changing(move |lesson, by| lesson.shift(id, by));
    let onremove = plan.changing(move |lesson, ()| lesson.tasks.retain(|task| task.id != id));
    let onchange = plan.changing(move |lesson, activity| lesson.set_activity(id, activity));
    let settings = match &task.activity {
        Activity::Deck {
            pairs, mode, cards, ..
        } => deck_settings(
            &task.activity,
            pairs.len(),
            *mode,
            *cards,
            &onchange,
            language,
        ),
        Activity::Triangle(setup) if setup.puzzle.is_none() => {
            triangle_settings(setup, &onchange, language)
        }
        other => html! {
            <p class="quiet">{ texts::kind(other).get(language) }</p>
        },
    };

    html! {
        <li class="planned" data-planned={number.to_string()}>
            <TaskPicture activity={task.activity.clone()} />
            <TextField
                label={texts::task_title(number)}
                value={task.title.clone()}
                oninput={ontitle}
            />
            <div class="row planned-settings">{ settings }</div>
            <div class="item-actions">
                <Checkbox label={texts::EXTRA} checked={task.is_extra} onchange={onextra} />
                <Button
                    icon={icons::UP}
                    label={texts::UP}
                    look={Look::Compact}
                    testid="task-up"
                    disabled={number == 1}
                    once=true
                    onpress={onshift.reform(|()| -1)}
                />
                <Button
                    icon={icons::DOWN}
                    label={texts::DOWN}
                    look={Look::Compact}
                    testid="task-down"
                    disabled={is_last}
                    once=true
                    onpress={onshift.reform(|()| 1)}
                />
                <Button
                    icon={icons::BIN}
                    label={common::DELETE}
                    look={Look::Compact}
                    testid="task-remove"
                    once=true
                    onpress={onremove}
                />
            </div>
        </li>
    }
}

fn deck_settings(
    activity: &Activity,
    pair_count: usize,
    mode: Mode,
    cards: usize,
    onchange: &Callback<Activity>,
    language: Language,
) -> Html {
    let most = pair_count.min(MAX_CARDS / 2);
    let counts = PAIR_COUNTS
        .into_iter()
        .filter(|&count| count < most)
        .chain([most]);
    let before = activity.clone();
    let onchange = onchange.reform(move |(new_mode, new_cards)| {
        let mut activity = before.clone();
        if let Activity::Deck { mode, cards, .. } = &mut activity {
            *mode = new_mode;
            *cards = new_cards;
        }
        activity
    });
    html! {
        <>
            <Select<Mode>
                label={pexeso::HOW}
                testid="task-mode"
                choices={named_choices(|mode| pexeso::mode(mode).get(language))}
                chosen={mode}
                onchange={onchange.reform(move |mode| (mode, cards))}
            />
            <Select<usize>
                label={texts::SIZE}
                testid="task-pairs"
                choices={plain_numbers(counts)}
                chosen={most.min(cards / 2)}
                onchange={onchange.reform(move |pairs: usize| (mode, 2 * pairs))}
            />
        </>
    }
}

fn triangle_settings(setup: &Setup, onchange: &Callback<Activity>, language: Language) -> Html {
    let vertices = setup.vertices;
    let closer = setup.closer;
    let strength = setup.strength;
    let onstrength =
        onchange.reform(move |strength| Activity::against_computer(vertices, closer, strength));
    let oncloser =
        onchange.reform(move |closer| Activity::against_computer(vertices, closer, strength));
    let fate = |closer| match closer {
        Closer::Loses => texts::LOSES.get(language),
        Closer::Wins => texts::WINS.get(language),
    };
    html! {
        <>
            <Select<Strength>
                label={triangle::STRENGTH}
                choices={named_choices(|strength| triangle::strength(strength).get(language))}
                chosen={strength}
                onchange={onstrength}
            />
            <Select<Closer>
                label={texts::CLOSER}
                choices={named_choices(fate)}
                chosen={closer}
                onchange={oncloser}
            />
        </>
    }
}
