use yew::prelude::*;

use super::adding::Adding;
use super::open_lesson::OpenLesson;
use super::row::TaskRow;
use super::settings::lesson_settings;
use crate::classroom::tasks::TaskKind;
use crate::classroom::{Activity, Form, Lesson, Ready};
use crate::engine::{Id, Language, Named};
use crate::formats::query::Query;
use crate::i18n::{lesson as texts, pexeso, results, returning};
use crate::routes::{Paper, Route, Subject};
use crate::ui::app::{App, Dialog, use_dialog, use_language};
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::desk::{Section, desk, empty_page, menu, page_head};
use crate::ui::pages::editing::{carry_on, undo_redo, use_open_item};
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

    let form_error = lesson
        .form
        .as_deref()
        .and_then(|link| Form::parse(link).err());
    let content = html! {
        <>
            { page_head(&length(&lesson, language), actions(plan, &lesson)) }
            <div>
                <NoticeBoard problems={Vec::from_iter(form_error.map(returning::form_error))} />
            </div>
            { lesson_settings(plan, &lesson) }
            if is_empty {
                { ready_lessons(plan) }
            }
            <ol
                class="plan"
            >
                for (number, task) in (1..).zip(&lesson.tasks) {
                    <TaskRow
                        key={task.id}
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
            { carry_on(plan) }
        </>
    };
    html! {
        <Frame {heading} {dialog}>{ desk(Section::Lessons, content, language) }</Frame>
    }
}

fn length(lesson: &Lesson, language: Language) -> String {
    match lesson.tasks.len() {
        0 => texts::NEW.get(language).into(),
        count => format!(
            "{} · {}",
            texts::tasks(count).get(language),
            texts::minutes(lesson.minutes()).get(language)
        ),
    }
}

/// Adding comes first, and then handing out.
fn actions(plan: &OpenLesson, lesson: &Lesson) -> Html {
    let disabled = lesson.tasks.is_empty();
    let look = |is_primary: bool| {
        if is_primary {
            Look::Primary
        } else {
            Look::Plain
        }
    };
    let with_id = |act: fn(&App, Id)| {
        plan.callback(move |plan, ()| plan.id().into_iter().for_each(|id| act(&plan.app, id)))
    };
    let onprint = with_id(|app, id| app.go(Route::Print(Paper::Lesson, Query::of("lesson", id))));
    let rare = html! {
        <>
            <Button
                icon={icons::PERSON}
                label={texts::PREVIEW}
                testid="preview"
                {disabled}
                once=true
                onpress={with_id(handing_out::preview)}
            />
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="to-print"
                {disabled}
                once=true
                onpress={onprint}
            />
        </>
    };
    html! {
        <>
            <div class="row icons-only">{ undo_redo(plan) }</div>
            <Button
                icon={icons::ADD}
                label={texts::ADD}
                look={look(disabled)}
                testid="add-task"
                onpress={plan.app.showing(Dialog::AddTask)}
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
                icon={icons::SHARE}
                label={texts::HAND_OUT}
                look={look(!disabled)}
                testid="share"
                {disabled}
                onpress={with_id(handing_out::hand_out)}
            />
            { menu(rare, None, plan.app.language()) }
        </>
    }
}

fn ready_lessons(plan: &OpenLesson) -> Html {
    let buttons = html! {
        <div class="row">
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
    };
    empty_page(icons::PICTURE, texts::READY, buttons, plan.app.language())
}

/// Whether the lesson has decks, but none in the one mode that tests the words.
fn lacks_matching(lesson: &Lesson) -> bool {
    let activities = || lesson.tasks.iter().map(|task| &task.activity);
    let tests_words = |activity: &Activity| with_kind!(activity, |kind| kind.tests_words());
    activities().any(|activity| !activity.pairs().is_empty()) && !activities().any(tests_words)
}
