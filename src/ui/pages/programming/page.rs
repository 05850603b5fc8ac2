//! A task of one's own choosing, whose program is saved with every change.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::abortable;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::opening::{self, Found};
use super::tasks::task_picker;
use super::workbench::{News, Sitting, Workbench};
use crate::classroom::Activity;
use crate::formats::json::Document;
use crate::formats::query::Query;
use crate::games::mosaic::SharedTask;
use crate::games::mosaic::program::{Desk, Script};
use crate::i18n::{common, mosaic, pexeso, programming as texts};
use crate::library::{Progress, TaskName};
use crate::ui::app::{App, Dialog, Launch, Offer, Visit, routes, use_app, use_language, use_store};
use crate::ui::components::{Button, FileButton, Look, icons};
use crate::ui::play::{Frame, NoticeBoard, link_offer};

struct Open {
    found: Found,
    sitting: Rc<Sitting>,
    /// What this tab has read or saved last.
    script: RefCell<Option<Script>>,
}

impl Open {
    /// `instead` pushes the saved program aside.
    fn new(app: &App, found: Found, instead: Option<Script>, seed: Option<u32>) -> Rc<Self> {
        let local = &app.library().local;
        let saved = local.open_program(&found.name).script;
        if let Some(script) = instead.clone() {
            local.save_program(&found.name, script, None);
        }
        let script = instead.or(saved);
        let sitting =
            Rc::new(Sitting { task: Rc::new(found.task.clone()), script: script.clone(), seed });
        Rc::new(Self { found, sitting, script: script.into() })
    }

    fn starting_script(&self) -> Script {
        Desk::new(&Script::of(&self.found.task.brief.start), &self.found.task.brief.tools).script()
    }

    fn hear(&self, app: &App, news: News) {
        let local = &app.library().local;
        match news {
            News::Written(script) => local.save_program(
                &self.found.name,
                script.clone(),
                self.script.replace(Some(script)).as_ref(),
            ),
            News::Solved(blocks) => {
                local.add_progress(&Progress::of(self.found.task.best_key(), blocks))
            }
            News::Tried | News::Helped => {}
        }
    }

    fn print(&self, app: &App) {
        let name = match &self.found.name {
            TaskName::File(name) => name.clone(),
            TaskName::Item(id) => id.to_string(),
        };
        app.go(routes::MOSAIC_PRINT, Launch::Query(Query::default().with("task", &name)));
    }

    fn share(&self, app: &App) {
        let (name, drawing) = match &self.found.name {
            TaskName::File(name) => (name.clone(), None),
            TaskName::Item(id) => (
                self.found.title.clone(),
                app.library().get(*id).and_then(|item| item.drawing().cloned()),
            ),
        };
        let script = self.script.borrow().clone().unwrap_or_else(|| self.starting_script());
        let (app, offer) = (
            app.clone(),
            link_offer(
                routes::PROGRAM,
                name.clone(),
                SharedTask { name, drawing, script }.to_text(),
            ),
        );
        let activity = Activity::of_drawing(&self.found.task.clone().into()).ok();
        let task = activity.map(|activity| (self.found.texts(app.language()).0, activity.into()));
        spawn_local(async move {
            app.show(Some(Dialog::Share(Rc::new(Offer { task, ..offer.await }))))
        });
    }
}

async fn open(app: App, launch: Rc<Launch>) -> Option<Rc<Open>> {
    let seed =
        if let Launch::Query(query) = &*launch { query.seed().unwrap_or(None) } else { None };
    let (found, linked) = match opening::open(&app, &launch).await {
        Ok(opened) => opened,
        Err(error) => {
            app.fail(error);
            (opening::last(&app).await.ok()?, None)
        }
    };
    // A link that holds only the task leaves the work on it alone.
    let start = Desk::new(&Script::of(&found.task.brief.start), &found.task.brief.tools).script();
    let linked = linked.filter(|script| *script != start);
    let own = app.library().local.program(&found.name).script;
    if linked.is_some() && own.is_some() && linked != own {
        app.note(texts::KEPT_EARLIER);
    }
    Some(Open::new(&app, found, linked, seed))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Programming(Props { visit }: &Props) -> Html {
    let (app, language, opened) = (use_app(), use_language(), use_state(|| None));
    use_store(&app.screen);
    let (opening, show) = (open(app.clone(), visit.launch.clone()), opened.setter());
    use_effect_with(visit.clone(), move |_| {
        let (opening, handle) = abortable(opening);
        spawn_local(async move { opening.await.into_iter().for_each(|open| show.set(open)) });
        move || handle.abort()
    });
    let Some(open) = Option::clone(&opened) else {
        return html! { <Frame><div class="article"><NoticeBoard /></div></Frame> };
    };
    let on = |act: fn(&Open, &App)| {
        let open = open.clone();
        app.callback(move |app, ()| act(&open, app))
    };
    let take = |script: Script| {
        let (open, show) = (open.clone(), opened.setter());
        app.callback(move |app, ()| {
            app.show(None);
            app.clear_notices();
            show.set(Some(Open::new(app, open.found.clone(), Some(script.clone()), None)));
        })
    };
    let in_settings = app.screen.get().dialog == Some(Dialog::Settings);
    let earlier = if in_settings {
        app.library().local.program(&open.found.name).earlier
    } else {
        Vec::new()
    };
    let settings = html! {
        <div class="stack earlier">
            <h3>{texts::TITLE.get(language)}</h3>
            <Button icon={icons::RESTART} label={texts::START_OVER} testid="restart" once=true onpress={take(open.starting_script())} />
            <Button icon={icons::PRINT} label={pexeso::PRINT} testid="to-print" once=true onpress={on(Open::print)} />
            if !earlier.is_empty() {
                <h3>{texts::EARLIER.get(language)}</h3>
                <ul>
                    for script in earlier {
                        <li><button class="button" data-testid="earlier-program" data-once="" onclick={take(script.clone()).reform(|_| ())}>
                            {Desk::new(&script, &open.found.task.brief.tools).text(language).chars().take(120).collect::<String>()}
                        </button></li>
                    }
                </ul>
            }
        </div>
    };
    let next = open.found.in_course().and_then(|file| file.next());
    let onward = html! {
        if let Some(next) = next {
            <Button icon={icons::RIGHT} label={texts::NEXT_TASK} look={Look::Primary} testid="next-task" once=true onpress={app.callback(move |app, ()| app.go(routes::PROGRAM, Launch::BuiltIn(next.name.into())))} />
        }
    };
    let ((title, instruction), heard) = (open.found.texts(language), open.clone());
    html! {
        <Frame is_game=true picker={task_picker()} {settings} tools={html! { <Button icon={icons::SHARE} label={common::SHARE} testid="share" onpress={on(Open::share)} /> }}>
            <Workbench
                sitting={open.sitting.clone()}
                {title}
                {instruction}
                {onward}
                upload={html! { <FileButton icon={icons::UPLOAD} label={mosaic::UPLOAD} testid="level-file" /> }}
                onnews={app.callback(move |app, news| heard.hear(app, news))}
            />
        </Frame>
    }
}
