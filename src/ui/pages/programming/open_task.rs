//! A task of one's own choosing, whose program is saved with every change.

use std::cell::RefCell;
use std::rc::Rc;

use super::finding::FoundTask;
use super::host::{ProgramEvent, ProgramStart};
use crate::classroom::{Activity, NewTask};
use crate::formats::json::Document;
use crate::games::mosaic::SharedTask;
use crate::games::mosaic::program::Script;
use crate::i18n::programming as texts;
use crate::library::{Progress, TaskName};
use crate::routes::{Route, Subject};
use crate::ui::app::{App, Offer, Switch};
use crate::ui::play::link_offer;

pub struct OpenTask {
    pub found: FoundTask,
    pub start: Rc<ProgramStart>,
    name: TaskName,
    /// What this tab has read or saved last.
    script: RefCell<Option<Script>>,
}

/// Each opening is another one, even of the same task.
impl PartialEq for OpenTask {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl OpenTask {
    pub fn new(app: &App, found: FoundTask, seed: Option<u32>) -> Self {
        let name = found.subject.clone().into();
        let script = app.local().open_program(&name).script;
        let start = Rc::new(ProgramStart {
            task: Rc::new(found.task.clone()),
            script: script.clone(),
            seed,
        });
        Self {
            found,
            start,
            name,
            script: script.into(),
        }
    }

    pub fn save(&self, app: &App, event: ProgramEvent) {
        match event {
            ProgramEvent::Written(script) => {
                let before = self.script.replace(Some(script.clone()));
                app.local()
                    .save_program(&self.name, script, before.as_ref());
            }
            ProgramEvent::Solved { blocks } => app
                .local()
                .add_progress(&Progress::of(self.found.task.best_key(), blocks)),
            ProgramEvent::Tried | ProgramEvent::Helped => {}
        }
    }

    /// The programs that others have pushed aside, the latest first.
    pub fn earlier_scripts(&self, app: &App) -> Vec<Script> {
        app.local().program(&self.name).earlier
    }

    /// Opens the task again with this program. The present one joins the earlier ones.
    pub fn take_script(&self, app: &App, script: Script) {
        app.local().save_program(&self.name, script, None);
        app.go(Route::Program(self.found.subject.clone()));
    }

    /// The program is the task's solution, so it goes along only if that is asked for.
    pub fn share(self: Rc<Self>, app: &App, with_program: bool) {
        let found = &self.found;
        let start = found.task.starting_script();
        let own = self.script.borrow().clone().filter(|own| *own != start);
        let task = self.clone();
        let switch = own.is_some().then(|| Switch {
            label: texts::WITH_PROGRAM,
            is_on: with_program,
            onchange: app.callback(move |app, is_on| task.clone().share(app, is_on)),
        });
        let script = own.filter(|_| with_program).unwrap_or(start);
        let shared = match &found.subject {
            Subject::BuiltIn(name) => SharedTask {
                name: name.clone(),
                drawing: None,
                script,
            },
            Subject::Item(id) => {
                let drawing = app
                    .library()
                    .get(*id)
                    .and_then(|item| item.drawing().cloned());
                SharedTask {
                    name: found.title.clone(),
                    drawing,
                    script,
                }
            }
        };
        let activity = Activity::of_drawing(&found.task.clone().into()).ok();
        let task = activity.map(|activity| NewTask::new(&found.title(app.language()), activity));
        app.share(async move {
            let offer = link_offer(Route::ProgramLink, shared.name.clone(), shared.to_text()).await;
            Ok(Offer {
                task,
                switch,
                ..offer
            })
        });
    }
}
