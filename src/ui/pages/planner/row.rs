//! One task of the lesson, with its settings.

use yew::prelude::*;

use super::open_lesson::{Field, OpenLesson};
use crate::classroom::{NewTask, Task};
use crate::i18n::{common, lesson as texts};
use crate::routes::Route;
use crate::ui::app::{Dialog, use_language};
use crate::ui::components::{Button, Checkbox, Look, TextField, icons};
use crate::ui::pages::tasks::{TaskViews, kind_name, task_picture};
use crate::with_kind;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: OpenLesson,
    pub number: usize,
    pub is_last: bool,
    pub task: Task,
    /// What its deck or level holds by now, where that differs.
    pub change: Option<NewTask>,
}

#[component]
pub fn TaskRow(
    &Props {
        ref plan,
        number,
        is_last,
        ref task,
        ref change,
    }: &Props,
) -> Html {
    let language = use_language();

    let id = task.id;
    let ontitle = plan.callback(move |plan, title| {
        plan.change(Some(Field::Title(id)), |lesson| {
            lesson.change_task(id, |task| task.title = title)
        });
    });
    let onextra = plan
        .changing(move |lesson, is_extra| lesson.change_task(id, |task| task.is_extra = is_extra));
    let onshift = plan.changing(move |lesson, by| lesson.shift(id, by));
    let onremove = plan.changing(move |lesson, ()| lesson.tasks.retain(|task| task.id != id));
    let onchange = plan
        .changing(move |lesson, activity| lesson.change_task(id, |task| task.correct(activity)));
    let settings = with_kind!(&task.activity, |kind| kind.settings(onchange, language));
    let has_editor = with_kind!(&task.activity, |kind| kind.has_editor());
    let editor = plan
        .id()
        .filter(|_| has_editor)
        .map(|lesson| Route::Correction(lesson, id));
    html! {
        <li class="planned" data-planned={number.to_string()}>
            { task_picture(&task.activity) }
            <TextField
                label={texts::task_title(number)}
                value={task.title.clone()}
                oninput={ontitle}
            />
            <div class="row planned-settings">
                if let Some(settings) = settings {
                    { settings }
                } else {
                    <p class="quiet">{ kind_name(&task.activity).get(language) }</p>
                }
            </div>
            <div class="item-actions">
                <Checkbox label={texts::EXTRA} checked={task.is_extra} onchange={onextra} />
                if let Some(editor) = editor {
                    <Button
                        icon={icons::EDIT}
                        label={texts::CORRECT}
                        testid="task-edit"
                        once=true
                        onpress={plan.app.going_to(editor)}
                    />
                }
                <Button
                    icon={icons::RESTART}
                    label={texts::REPLACE}
                    testid="task-replace"
                    once=true
                    onpress={plan.app.showing(Dialog::ReplaceTask(id))}
                />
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
            if let Some(change) = change {
                { change_offer(plan, id, change) }
            }
        </li>
    }
}

fn change_offer(plan: &OpenLesson, id: u32, change: &NewTask) -> Html {
    let source = change.source;
    let taken = change.clone();
    let take =
        plan.changing(move |lesson, ()| lesson.change_task(id, |task| task.follow(taken.clone())));
    let decline =
        plan.changing(move |lesson, ()| lesson.change_task(id, |task| task.source = source));
    html! {
        <div class="row tip source-change">
            <p>{ texts::source_changed(&change.title).get(plan.app.language()) }</p>
            <Button
                icon={icons::CHECK}
                label={texts::TAKE_CHANGE}
                testid="take-change"
                once=true
                onpress={take}
            />
            <Button
                icon={icons::CLOSE}
                label={texts::KEEP_TASK}
                testid="decline-change"
                once=true
                onpress={decline}
            />
        </div>
    }
}
