use yew::prelude::*;

use super::adding::Adding;
use super::open_lesson::{Field, OpenLesson, untitled_task};
use super::row::TaskRow;
use crate::classroom::tasks::TaskKind;
use crate::classroom::{Activity, Lesson, Ready, Task};
use crate::engine::{Id, Named};
use crate::formats::query::Query;
use crate::i18n::{lesson as texts, pexeso, results};
use crate::routes::{Paper, Route, Subject};
use crate::ui::app::{App, Dialog, use_dialog, use_language};
use crate::ui::components::{Button, Checkbox, Look, TextArea, icons};
use crate::ui::pages::editing::{carry_on, name_field, undo_redo, use_open_item};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard, handing_out};
use crate::with_kind;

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
    let (title, replaced) = match use_dialog() {
        Some(Dialog::ReplaceTask(id)) => (texts::REPLACE, Some(id)),
        _ => (texts::ADD, None),
    };
    let dialog = DialogContent {
        title,
        body: html! {
            <Adding plan={plan.clone()} {replaced} />
        },
    };
    use_effect_with((plan.clone(), plan.item()), |(plan, _)| plan.catch_up());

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
                            change={plan.app.library().change_of_source(task, language)}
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
        plan.add(untitled_task(Activity::Drawing, plan.app.language()));
    } else {
        plan.change(None, |lesson| lesson.tasks.retain(|task| !is_drawing(task)));
    }
}

/// Whether the lesson has decks, but none in the one mode that tests the words.
fn lacks_matching(lesson: &Lesson) -> bool {
    let activities = || lesson.tasks.iter().map(|task| &task.activity);
    let tests_words = |activity: &Activity| with_kind!(activity, |kind| kind.tests_words());
    activities().any(|activity| !activity.pairs().is_empty()) && !activities().any(tests_words)
}
