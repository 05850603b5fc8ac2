use yew::prelude::*;

use super::adding::Adding;
use super::open_lesson::{Field, OpenLesson};
use super::row::TaskRow;
use crate::classroom::{Activity, Lesson, Ready, Task};
use crate::engine::{Id, Named};
use crate::formats::query::Query;
use crate::games::pexeso::Mode;
use crate::i18n::{lesson as texts, pexeso, results};
use crate::routes::{Paper, Route, Subject};
use crate::ui::app::{App, Dialog, use_language};
use crate::ui::components::{Button, Checkbox, Look, TextArea, icons};
use crate::ui::pages::editing::{carry_on, name_field, undo_redo, use_open_item};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard, handing_out};

pub fn open(app: &App, id: Option<Id>) -> Html {
    let plan = OpenLesson::show(app, id.map(Subject::Item));
    html! {
        <Planner {plan} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    plan: OpenLesson,
}

#[component]
fn Planner(Props { plan }: &Props) -> Html {
    let language = use_language();
    let lesson = use_open_item(plan);

    let is_empty = lesson.tasks.is_empty();
    let heading = Heading::with_help(texts::TITLE, texts::RULES, texts::KEYS);
    let dialog = DialogContent {
        title: texts::ADD,
        body: html! {
            <Adding plan={plan.clone()} />
        },
    };

    html! {
        <Frame {heading} {dialog}>
            <div class="stack planner">
                { actions(plan, &lesson) }
                <div>
                    <NoticeBoard />
                </div>
                { head(plan, &lesson) }
                <ol class="plan">
                    for (number, task) in (1..).zip(&lesson.tasks) {
                        <TaskRow
                            plan={plan.clone()}
                            {number}
                            is_last={number == lesson.tasks.len()}
                            task={task.clone()}
                        />
                    }
                </ol>
                if lacks_matching(&lesson) {
                    <p class="quiet">{ texts::ONLY_MATCHING.get(language) }</p>
                }
                <Button
                    icon={icons::ADD}
                    label={texts::ADD}
                    look={if is_empty { Look::Primary } else { Look::Plain }}
                    testid="add-task"
                    onpress={plan.app.showing(Dialog::AddTask)}
                />
                if is_empty {
                    <h3>{ texts::READY.get(language) }</h3>
                    { ready_lessons(plan) }
                }
                { carry_on(plan) }
            </div>
        </Frame>
    }
}

fn actions(plan: &OpenLesson, lesson: &Lesson) -> Html {
    let disabled = lesson.tasks.is_empty();
    let with_id = |act: fn(&App, Id)| {
        plan.callback(move |plan, ()| {
            if let Some(id) = plan.id() {
                act(&plan.app, id);
            }
        })
    };
    let onprint = with_id(|app, id| app.go(Route::Print(Paper::Lesson, Query::of("lesson", id))));
    html! {
        <div class="row library-actions">
            <Button
                icon={icons::SHARE}
                label={texts::HAND_OUT}
                look={Look::Primary}
                testid="share"
                {disabled}
                onpress={with_id(handing_out::hand_out)}
            />
            <Button
                icon={icons::PERSON}
                label={texts::PREVIEW}
                testid="preview"
                {disabled}
                once=true
                onpress={with_id(handing_out::preview)}
            />
            <Button
                icon={icons::TABLE}
                label={results::TITLE}
                testid="results"
                {disabled}
                once=true
                onpress={plan.app.going_to(Route::Results(lesson.key))}
            />
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="to-print"
                {disabled}
                once=true
                onpress={onprint}
            />
            { undo_redo(plan) }
        </div>
    }
}

fn head(plan: &OpenLesson, lesson: &Lesson) -> Html {
    let oninstruction = plan.callback(|plan, text| {
        plan.change(Some(Field::Instruction), |lesson| lesson.instruction = text);
    });
    html! {
        <div class="plan-head">
            { name_field(plan, Some("lesson-title"), plan.callback(OpenLesson::rename)) }
            <TextArea
                label={texts::INSTRUCTION}
                testid="lesson-instruction"
                wraps=true
                value={lesson.instruction.clone()}
                oninput={oninstruction}
            />
            <div>
                <Checkbox
                    label={texts::ALLOW_HELP}
                    checked={lesson.allows_help}
                    onchange={plan.changing(|lesson, on| lesson.allows_help = on)}
                />
                <Checkbox
                    label={texts::ASK_TO_DRAW}
                    checked={lesson.tasks.iter().any(is_drawing)}
                    onchange={plan.callback(ask_to_draw)}
                />
            </div>
        </div>
    }
}

fn ready_lessons(plan: &OpenLesson) -> Html {
    html! {
        <div class="row library-actions">
            for &ready in Ready::ALL {
                <Button
                    icon={icons::LESSON}
                    label={texts::ready_title(ready)}
                    testid={ready.name()}
                    once=true
                    onpress={plan.callback(move |plan, ()| plan.take(ready))}
                />
            }
        </div>
    }
}

fn is_drawing(task: &Task) -> bool {
    task.activity == Activity::Drawing
}

fn ask_to_draw(plan: &OpenLesson, is_asked: bool) {
    if is_asked {
        plan.add(texts::DRAWING.get(plan.app.language()), Activity::Drawing);
    } else {
        plan.change(None, |lesson| lesson.tasks.retain(|task| !is_drawing(task)));
    }
}

/// Whether the lesson has decks, but none in the one mode that tests the words.
fn lacks_matching(lesson: &Lesson) -> bool {
    let mode = |task: &Task| match task.activity {
        Activity::Deck { mode, .. } => Some(mode),
        _ => None,
    };
    let modes: Vec<Mode> = lesson.tasks.iter().filter_map(mode).collect();
    !modes.is_empty() && !modes.contains(&Mode::Match)
}
