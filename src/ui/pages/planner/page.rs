use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::adding::Adding;
use super::plan::{Plan, lesson_offer};
use super::row::TaskRow;
use crate::classroom::{Activity, Ready};
use crate::engine::{History, Id, Named};
use crate::games::pexeso::Mode;
use crate::i18n::{common, lesson as texts, pexeso, results};
use crate::library::Item;
use crate::ui::app::{App, Dialog, Launch, Visit, routes, use_app, use_language, use_store};
use crate::ui::components::{Button, Checkbox, Look, TextArea, TextField, icons};
use crate::ui::play::{Frame, NoticeBoard, UndoRedo};

/// No task has it as its id.
const INSTRUCTION_FIELD: u32 = u32::MAX;

fn hand_out(app: &App, id: Id) {
    if let Some(item) = app.library().get(id) {
        let app = app.clone();
        spawn_local(async move {
            app.show(Some(Dialog::Share(Rc::new(lesson_offer(Item::clone(&item)).await))))
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Planner(Props { visit }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let plan = use_memo(visit.clone(), |visit| {
        let plan = Plan::for_launch(&app, &visit.launch);
        if let (Launch::Items(_, true) | Launch::Task(_, _, None), Some(id)) =
            (&*visit.launch, plan.id())
        {
            hand_out(&app, id);
        }
        plan
    });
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
        <Frame detail={(texts::ADD, html! { <Adding plan={plan.clone()} /> })}>
            <div class="stack planner">
                <div class="row library-actions">
                    <Button icon={icons::SHARE} label={texts::HAND_OUT} look={Look::Primary} testid="share" disabled={is_empty} onpress={saved(hand_out)} />
                    <Button icon={icons::PERSON} label={texts::PREVIEW} testid="preview" disabled={is_empty} once=true onpress={saved(|app, id| app.go(routes::LESSON, Launch::query(&format!("preview={id}"))))} />
                    <Button icon={icons::TABLE} label={results::TITLE} testid="results" disabled={is_empty} once=true onpress={saved(|app, id| app.go(routes::RESULTS, Launch::Item(id)))} />
                    <Button icon={icons::PRINT} label={pexeso::PRINT} testid="to-print" disabled={is_empty} once=true onpress={saved(|app, id| app.go(routes::LESSON_PRINT, Launch::Item(id)))} />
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
                <Button icon={icons::ADD} label={texts::ADD} look={if is_empty { Look::Primary } else { Look::Plain }} testid="add-task" onpress={app.callback(|app, ()| app.show(Some(Dialog::Detail)))} />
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
