//! One task of the lesson, with its settings.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::open_lesson::{Field, OpenLesson};
use crate::classroom::{NewTask, Task};
use crate::engine::History;
use crate::i18n::{common, lesson as texts};
use crate::platform::page;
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
            <div class="card-top">
                { handle(plan, id, number) }
                { task_picture(&task.activity) }
                <span class="quiet">{ texts::minutes(task.activity.minutes()).get(language) }</span>
            </div>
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
            <Checkbox label={texts::EXTRA} checked={task.is_extra} onchange={onextra} />
            <div class="item-actions">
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
                    look={Look::Compact}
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

/// The task moves as its handle is dragged over the others, or by the arrow keys.
fn handle(plan: &OpenLesson, id: u32, number: usize) -> Html {
    let onpointerdown = plan.callback(move |plan, _: PointerEvent| drag(plan.clone(), id));
    let onkeydown = plan.callback(move |plan, event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" | "ArrowLeft" => -1,
            "ArrowDown" | "ArrowRight" => 1,
            _ => return,
        };
        event.prevent_default();
        plan.change(None, |lesson| lesson.shift(id, by));
        // Moving an element takes the focus from it.
        Timeout::new(0, move || page::focus_value("data-handle", id)).forget();
    });
    let label = texts::move_task(number).get(plan.app.language());
    html! {
        <button
            class="button handle"
            data-handle={id.to_string()}
            aria-label={label}
            {onpointerdown}
            {onkeydown}
        >
            { format!("⠿ {number}") }
        </button>
    }
}

/// It listens on the window, because a card that changes its place loses the pointer.
fn drag(plan: OpenLesson, id: u32) {
    plan.step(History::end_run);
    let following = EventListener::new(&window(), "pointermove", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let number =
            page::value_at(under, "data-planned").and_then(|number| number.parse::<isize>().ok());
        let own = plan.value().tasks.iter().position(|task| task.id == id);
        if let Some((number, own)) = number.zip(own) {
            plan.change(Some(Field::Place(id)), |lesson| {
                lesson.shift(id, number - 1 - own as isize)
            });
        }
    });
    let listeners = Rc::new(RefCell::new(vec![following]));
    for name in ["pointerup", "pointercancel"] {
        let all = listeners.clone();
        listeners
            .borrow_mut()
            .push(EventListener::once(&window(), name, move |_| {
                drop(all.take())
            }));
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
