//! What a task's page is told, and how it tells whoever keeps the work.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, NewTask, Task, TaskWork};
use crate::engine::Rules;
use crate::ui::play::{Assignment, Back, GameChange, Heading, PupilControls};

type Change = Box<dyn FnOnce(&mut TaskWork)>;

#[derive(Clone, PartialEq)]
pub struct TaskPlayer {
    /// In the version that is to be played.
    pub task: Task,
    /// As it stands at the start.
    pub work: TaskWork,
    pub name: String,
    pub allows_help: bool,
    pub back: Back,
    pub pupil: Option<PupilControls>,
    pub onchange: Callback<Change>,
    /// Hears when a game is given up for a fresh one.
    pub onrestart: Callback<()>,
}

impl TaskPlayer {
    /// For a try that nobody keeps.
    pub fn unsaved(title: &str, activity: Activity, back: Back) -> Self {
        Self {
            task: Task::new(0, NewTask::new(title, activity)),
            work: TaskWork::default(),
            name: String::new(),
            allows_help: true,
            back,
            pupil: None,
            onchange: Callback::noop(),
            onrestart: Callback::noop(),
        }
    }

    /// A callback that changes the pupil's work.
    pub(super) fn changing<T: 'static>(&self, change: fn(&mut TaskWork, &Task, T)) -> Callback<T> {
        let task = Rc::new(self.task.clone());
        self.onchange.reform(move |value| {
            let task = task.clone();
            Box::new(move |work: &mut TaskWork| change(work, &task, value))
        })
    }

    pub(super) fn heading(&self, of_game: Heading) -> Heading {
        Heading {
            pupil: self.pupil.clone(),
            ..of_game.leading_back(self.back.clone())
        }
    }

    /// `deal` gives the setup for a seed.
    pub(super) fn assignment<R: Rules>(
        &self,
        deal: impl Fn(u32) -> Option<R::Setup> + 'static,
    ) -> Assignment<R> {
        Assignment {
            saved: self.work.game_on(&self.task),
            onsave: self.changing(|work, task, change: GameChange| {
                work.note_game(task, change.game, change.stage)
            }),
            onhelp: self.changing(|work, _, ()| work.helped = true),
            onrestart: self.onrestart.clone(),
            goal: Some(self.task.title.clone()),
            allows_help: self.allows_help,
            pupil: self.pupil.clone(),
            ..Assignment::new(deal, self.back.clone())
        }
    }
}
