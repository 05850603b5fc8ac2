use yew::prelude::*;

use super::adding::Adding;
use super::plan::Plan;
use super::row::TaskRow;
use crate::classroom::{Activity, Ready};
use crate::engine::{History, Id, Named};
use crate::formats::query::Query;
use crate::games::pexeso::Mode;
use crate::i18n::{common, lesson as texts, pexeso, results};
use crate::routes::{Paper, Route};
use crate::ui::app::{App, Dialog, use_app, use_language, use_store};
use crate::ui::components::{Button, Checkbox, Look, TextArea, TextField, icons};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard, UndoRedo};

/// No task has it as its id.
const INSTRUCTION_FIELD: u32 = u32::MAX;

use crate::ui::play::handing_out::{self, hand_out};

pub fn open(app: &App, id: Option<Id>) -> Html {
    html! { <Planner key={app.current_visit().number} {id} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Option<Id>,
}

#[component]
pub fn Planner(Props { id }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let plan = use_memo((), |()| Plan::for_launch(&app, *id));
    use_store(&plan.open);
    let (plan, lesson) = (Plan::clone(&plan), plan.lesson());
    let with = |act: fn(&Plan)| {
        let plan = plan.clone();
        Callback::from(move |()| act(&plan))
    };
    let saved = |act: fn(&App, Id)| {
        let plan = plan.clone();
        app.callback(move |app, ()| plan.id().into_iter().for_each(|id| act(app, id)))
    };
    let (renamed, drawn) = (plan.clone(), plan.clone());
    let ask_to_draw = move |is_asked: bool| match is_asked {
        true => _ = drawn.add(texts::DRAWING.get(language), Activity::Drawing),
        false => drawn
            .change(None, |lesson| lesson.tasks.retain(|task| task.activity != Activity::Drawing)),
    };
    let modes: Vec<Mode> = lesson
        .tasks
        .iter()
        .filter_map(
            |task| if let Activity::Deck { mode, .. } = task.activity { Some(mode) } else { None },
        )
        .collect();
    let (is_empty, can_undo, can_redo) = (
        lesson.tasks.is_empty(),
        plan.open.get().history.can_undo(),
        plan.open.get().history.can_redo(),
    );
    html! {
        <Frame heading={Heading::with_help(texts::TITLE, texts::RULES, texts::KEYS)} dialog={DialogContent { title: texts::ADD, body: html! { <Adding plan={plan.clone()} /> } }}>
            <div class="stack planner">
                <div class="row library-actions">
                    <Button icon={icons::SHARE} label={texts::HAND_OUT} look={Look::Primary} testid="share" disabled={is_empty} onpress={saved(hand_out)} />
                    <Button icon={icons::PERSON} label={texts::PREVIEW} testid="preview" disabled={is_empty} once=true onpress={saved(handing_out::preview)} />
                    <Button icon={icons::TABLE} label={results::TITLE} testid="results" disabled={is_empty} once=true onpress={app.going_to(Route::Results(lesson.key))} />
                    <Button icon={icons::PRINT} label={pexeso::PRINT} testid="to-print" disabled={is_empty} once=true onpress={saved(|app, id| app.go(Route::Print(Paper::Lesson, Query::of("lesson", id))))} />
                    <UndoRedo {can_undo} {can_redo} onundo={with(|plan| plan.step(History::undo))} onredo={with(|plan| plan.step(History::redo))} />
                </div>
                <div><NoticeBoard /></div>
                <div class="plan-head">
                    <TextField label={common::NAME} testid="lesson-title" value={plan.name()} placeholder={texts::TITLE.get(language)} oninput={Callback::from(move |name| renamed.rename(name))} />
                    <TextArea label={texts::INSTRUCTION} testid="lesson-instruction" wraps=true value={lesson.instruction.clone()} oninput={plan.changing(Some(INSTRUCTION_FIELD), |lesson, text| lesson.instruction = text)} />
                    <div>
                        <Checkbox label={texts::ALLOW_HELP} checked={lesson.allows_help} onchange={plan.changing(None, |lesson, on| lesson.allows_help = on)} />
                        <Checkbox label={texts::ASK_TO_DRAW} checked={lesson.tasks.iter().any(|task| task.activity == Activity::Drawing)} onchange={ask_to_draw} />
                    </div>
                </div>
                <ol class="plan">
                    for (number, task) in (1..).zip(&lesson.tasks) { <TaskRow plan={plan.clone()} {number} is_last={number == lesson.tasks.len()} task={task.clone()} /> }
                </ol>
                if !modes.is_empty() && !modes.contains(&Mode::Match) { <p class="quiet">{texts::ONLY_MATCHING.get(language)}</p> }
                <Button icon={icons::ADD} label={texts::ADD} look={if is_empty { Look::Primary } else { Look::Plain }} testid="add-task" onpress={app.callback(|app, ()| app.show(Dialog::AddTask))} />
                if is_empty {
                    <h3>{texts::READY.get(language)}</h3>
                    <div class="row library-actions">
                        for &ready in Ready::ALL {
                            <Button icon={icons::LESSON} label={texts::ready_title(ready)} testid={ready.name()} once=true onpress={{ let plan = plan.clone(); move |()| plan.take(ready) }} />
                        }
                    </div>
                }
            </div>
        </Frame>
    }
}
