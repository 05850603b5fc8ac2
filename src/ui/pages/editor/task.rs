//! Turns the level into a programming task.

use yew::prelude::*;

use super::easel::Easel;
use crate::engine::Named;
use crate::games::mosaic::program::{Brief, Program, Task, Tool, Word};
use crate::games::mosaic::{Colour, Drawing};
use crate::i18n::{common, mosaic, programming as texts};
use crate::library::TaskName;
use crate::platform::page;
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, Checkbox, TextArea, TextField, icons};
use crate::ui::pages::mosaic::{Queue, coming};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub easel: Easel,
    pub drawing: Drawing,
}

fn changing<T: 'static>(easel: &Easel, change: impl Fn(&mut Brief, T) + 'static) -> Callback<T> {
    let easel = easel.clone();
    Callback::from(move |value| {
        let mut brief = easel.drawing().task.unwrap_or_default();
        change(&mut brief, value);
        easel.change(|sketch| sketch.set_task(Some(brief)));
    })
}

#[component]
pub fn TaskForm(Props { easel, drawing }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    // Switching the task off and on again brings back what was typed.
    let put_aside = use_mut_ref(|| None);
    let switched = easel.clone();
    let switch = move |is_task: bool| {
        let brief = put_aside.replace(switched.drawing().task).unwrap_or_default();
        switched.change(|sketch| sketch.set_task(is_task.then_some(brief)));
    };
    let brief = drawing.task.clone().unwrap_or_default();
    let shuffled = drawing.level().ok().map(|level| Task::new(level, Brief::default()));
    let fix = changing(easel, move |brief, is_fixed: bool| {
        let deal = shuffled
            .as_ref()
            .map(|task| Colour::letters(task.deal(&mut page::chance(None)).queue()));
        brief.queue = is_fixed.then(|| deal.unwrap_or_default());
    });
    let fixed = drawing.to_task().ok().filter(|_| brief.queue.is_some());
    let tried = easel.id().and_then(|id| app.library().local.program(&TaskName::Item(id)).script);
    let tried = tried.and_then(|script| Program::parse(&script.program, Tool::ALL).ok());
    html! {
        <div class="stack task-form">
            <Checkbox label={texts::IS_TASK} checked={drawing.task.is_some()} onchange={switch} />
            <TextField label={texts::INSTRUCTION} testid="instruction" value={brief.instruction.clone()} placeholder={texts::ANY_LEVEL.get(language)} oninput={changing(easel, |brief, text| brief.instruction = text)} />
            <h3>{texts::OFFERED.get(language)}</h3>
            <div class="row">
                for &tool in Tool::ALL {
                    <Checkbox label={common::verbatim(Word::Head(tool).get(language))} checked={brief.tools.contains(&tool)} onchange={changing(easel, move |brief, on| brief.offer(tool, on))} />
                }
            </div>
            <div class="row">
                <Checkbox label={texts::IS_FIXED} checked={brief.queue.is_some()} onchange={&fix} />
                if let Some(deal) = fixed.as_ref().and_then(Task::fixed_deal) {
                    <Queue colours={coming(deal.queue())} />
                    <Button icon={icons::SHUFFLE} label={mosaic::SHUFFLE} testid="shuffle" onpress={fix.reform(|()| true)} />
                }
            </div>
            <TextArea label={texts::STARTING_PROGRAM} testid="starting-program" value={brief.start.clone()} oninput={changing(easel, |brief, text| brief.start = text)} />
            <div role="status">
                if let Err(error) = Program::parse(&brief.start, &brief.tools) { <p class="warning">{texts::mistake(&error, language).get(language)}</p> }
            </div>
            if let Some(tried) = tried {
                <Button icon={icons::BLOCKS} label={texts::TAKE_PROGRAM} testid="take-program" onpress={changing(easel, move |brief, ()| brief.start = tried.text(language))} />
            }
            <TextField label={texts::PAR} kind="number" testid="par" value={brief.par.map(|par| par.to_string()).unwrap_or_default()} oninput={changing(easel, |brief, text: String| brief.par = text.trim().parse().ok().filter(|&par| par > 0))} />
        </div>
    }
}
