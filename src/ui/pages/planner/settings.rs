//! What holds for the whole lesson: its name, its class and the way back for its results.

use yew::prelude::*;

use super::open_lesson::{Field, OpenLesson, untitled_task};
use crate::classroom::{Activity, Form, Lesson, Task};
use crate::engine::{Id, Language};
use crate::i18n::{classes, lesson as texts, returning};
use crate::routes::Route;
use crate::ui::components::{Checkbox, TextArea, TextField};
use crate::ui::pages::desk::ClassSelect;
use crate::ui::pages::editing::name_field;

pub fn lesson_settings(plan: &OpenLesson, lesson: &Lesson) -> Html {
    let class = plan.item().and_then(|item| item.class);
    let oninstruction = plan.callback(|plan, text| {
        plan.change(Some(Field::Instruction), |lesson| lesson.instruction = text);
    });
    html! {
        <div class="box plan-head">
            <div class="row">
                { name_field(plan, Some("lesson-title"), plan.callback(OpenLesson::rename)) }
                <ClassSelect chosen={class} onchange={plan.callback(choose_class)} />
            </div>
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
                if class.is_some() {
                    <Checkbox
                        label={classes::SHOW_NAMES}
                        checked={lesson.shows_names}
                        onchange={plan.changing(|lesson, on| lesson.shows_names = on)}
                    />
                }
            </div>
            { form_field(plan, lesson) }
        </div>
    }
}

fn choose_class(plan: &OpenLesson, class: Option<Id>) {
    let app = &plan.app;
    plan.save();
    let given = plan
        .id()
        .and_then(|id| app.library().give_to_class(id, class));
    if let Some(copy) = given.filter(|item| Some(item.id) != plan.id()) {
        app.go(Route::Planner(Some(copy.id)));
        app.note(classes::COPIED_FOR_CLASS);
    }
}

fn form_field(plan: &OpenLesson, lesson: &Lesson) -> Html {
    let language = plan.app.language();
    let oninput = plan.callback(|plan, link: String| {
        plan.change(Some(Field::Form), |lesson| {
            lesson.form = Some(link).filter(|link| !link.is_empty())
        });
    });
    html! {
        <div class="form-field">
            <TextField
                label={returning::FORM_LINK}
                testid="form-link"
                placeholder="https://"
                value={lesson.form.clone().unwrap_or_default()}
                {oninput}
            />
            if let Some(Ok(form)) = lesson.form.as_deref().map(Form::parse) {
                <p class="good">{ returning::form_is_set(&form.site).get(language) }</p>
            }
            <details>
                <summary>{ returning::HOW_TO_FORM.get(language) }</summary>
                <ol class="form-guide">
                    for (picture, step) in guide_pictures(language).into_iter().zip(returning::FORM_STEPS.get(language).lines()) {
                        <li>
                            <div class="mock-form" aria-hidden="true">{ picture }</div>
                            { step }
                        </li>
                    }
                </ol>
            </details>
        </div>
    }
}

/// What she will see in the form's own editor, in outline.
fn guide_pictures(language: Language) -> [Html; 3] {
    [
        html! {
            <>
                <b>{ "Trojhra" }</b>
                <i />
                <i />
            </>
        },
        html! {
            <>
                <b>{ "⋮" }</b>
                <i />
                <mark>{ returning::PREFILL.get(language) }</mark>
            </>
        },
        html! {
            <>
                <u>{ "trojhra" }</u>
                <mark>{ returning::GET_LINK.get(language) }</mark>
            </>
        },
    ]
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
