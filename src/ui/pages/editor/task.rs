//! Turns the level into a programming task.

use yew::prelude::*;

use super::open_level::OpenLevel;
use crate::engine::Named;
use crate::games::mosaic::program::{Brief, Program, Task, Tool, Word};
use crate::games::mosaic::{Colour, Sketch};
use crate::i18n::{common, editor, mosaic, programming as texts};
use crate::library::{Content, TaskName};
use crate::platform::page;
use crate::ui::app::{use_language, use_local};
use crate::ui::components::{Button, Checkbox, TextArea, TextField, icons};
use crate::ui::pages::editing::use_open_item;
use crate::ui::pages::mosaic::{Queue, coming};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: OpenLevel,
}

#[component]
pub fn TaskForm(Props { level }: &Props) -> Html {
    let language = use_language();
    let local = use_local();
    let drawing = use_open_item(level);
    // Switching the task off and on again brings back what was typed.
    let put_aside = use_mut_ref(|| None);

    let brief = drawing.task.clone().unwrap_or_default();
    let onswitch =
        level.callback(
            move |level, is_task: bool| match put_aside.replace(level.value().task) {
                None if is_task => make_task(level),
                brief => level.step(|sketch| sketch.set_task(brief.filter(|_| is_task))),
            },
        );
    let script = level
        .id()
        .and_then(|id| local.program(&TaskName::Item(id)).script);
    let tried = script.and_then(|script| Program::parse(&script.program, Tool::ALL).ok());
    let par = brief.par.map(|par| par.to_string()).unwrap_or_default();
    let onpar = changing(level, |brief, text: String| {
        brief.par = text.trim().parse().ok().filter(|&par| par > 0);
    });

    html! {
        <div class="stack task-form">
            <Checkbox label={texts::IS_TASK} checked={drawing.task.is_some()} onchange={onswitch} />
            <TextField
                label={texts::INSTRUCTION}
                testid="instruction"
                value={brief.instruction.clone()}
                placeholder={texts::ANY_LEVEL.get(language)}
                oninput={changing(level, |brief, text| brief.instruction = text)}
            />
            <h3>{ texts::OFFERED.get(language) }</h3>
            <div class="row">
                for &tool in Tool::ALL {
                    <Checkbox
                        label={common::verbatim(Word::Head(tool).get(language))}
                        checked={brief.tools.contains(&tool)}
                        onchange={changing(level, move |brief, on| brief.offer(tool, on))}
                    />
                }
            </div>
            { fixed_queue(level, brief.queue.is_some()) }
            <TextArea
                label={texts::STARTING_PROGRAM}
                testid="starting-program"
                value={brief.start.clone()}
                oninput={changing(level, |brief, text| brief.start = text)}
            />
            <div role="status">
                if let Err(error) = Program::parse(&brief.start, &brief.tools) {
                    <p class="warning">{ texts::mistake(&error, language).get(language) }</p>
                }
            </div>
            if let Some(tried) = tried {
                <Button
                    icon={icons::BLOCKS}
                    label={texts::TAKE_PROGRAM}
                    testid="take-program"
                    onpress={changing(level, move |brief, ()| brief.start = tried.text(language))}
                />
            }
            <TextField
                label={texts::PAR}
                kind="number"
                testid="par"
                value={par}
                oninput={onpar}
            />
        </div>
    }
}

/// A mosaic that has to give up targets stays in the library as it was.
fn make_task(level: &OpenLevel) {
    let before = level.value();
    level.step(Sketch::make_task);
    if level.value().layout != before.layout {
        let kept = level
            .app
            .library()
            .keep(&level.name_or_untitled(), Content::Level(before));
        level.app.note(editor::simplified(&kept.name));
    }
}

/// Whether the pieces always come in one order, and in which.
fn fixed_queue(level: &OpenLevel, is_fixed: bool) -> Html {
    let drawing = level.value();
    let fixed = drawing.to_task().ok().filter(|_| is_fixed);
    let shuffled = drawing
        .level()
        .ok()
        .map(|level| Task::new(level, Brief::default()));
    let onfix = changing(level, move |brief, is_fixed: bool| {
        let deal = |task: &Task| Colour::letters(task.deal(&mut page::chance(None)).queue());
        brief.queue = is_fixed.then(|| shuffled.as_ref().map(deal).unwrap_or_default());
    });
    html! {
        <div class="row">
            <Checkbox label={texts::IS_FIXED} checked={is_fixed} onchange={&onfix} />
            if let Some(deal) = fixed.as_ref().and_then(Task::fixed_deal) {
                <Queue colours={coming(deal.queue())} />
                <Button
                    icon={icons::SHUFFLE}
                    label={mosaic::SHUFFLE}
                    testid="shuffle"
                    onpress={onfix.reform(|()| true)}
                />
            }
        </div>
    }
}

fn changing<T: 'static>(
    level: &OpenLevel,
    change: impl Fn(&mut Brief, T) + 'static,
) -> Callback<T> {
    level.callback(move |level, value| {
        let mut brief = level.value().task.unwrap_or_default();
        change(&mut brief, value);
        level.step(|sketch| sketch.set_task(Some(brief)));
    })
}
