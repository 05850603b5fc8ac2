//! The lesson in the planner.

use std::rc::Rc;

use crate::classroom::{Activity, Lesson, NewTask, Ready};
use crate::engine::{Id, Language};
use crate::i18n::{Text, lesson as texts};
use crate::library::{Content, Item, Kind};
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::pages::editing::{Editable, OpenItem};
use crate::ui::pages::tasks::TaskViews;
use crate::with_kind;

pub type OpenLesson = OpenItem<Lesson>;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Instruction,
    Form,
    /// The dragging of one task.
    Place(u32),
    /// With the task's id.
    Title(u32),
    /// A task's cards or level.
    Content(u32),
}

impl Editable for Lesson {
    type Run = Field;
    type Extras = ();

    const KIND: Kind = Kind::Lesson;
    const UNTITLED: Text = texts::TITLE;

    fn route(id: Option<Id>) -> Route {
        Route::Planner(id)
    }

    fn blank(app: &App) -> Self {
        Self::new(app.local().new_id())
    }

    fn of_item(item: &Item) -> Option<Self> {
        Some(Self::clone(item.lesson()?))
    }

    fn content(&self) -> Content {
        Content::Lesson(Rc::new(self.clone()))
    }
}

impl OpenLesson {
    /// Returns whether there was room.
    pub fn add(&self, task: NewTask) -> bool {
        let added = self.change(None, |lesson| lesson.add(task));
        added
            .map_err(|unfit| self.app.fail(texts::unfit(unfit)))
            .is_ok()
    }

    /// Fills an empty lesson with a ready-made one.
    pub fn take(&self, ready: Ready) {
        let language = self.app.language();
        let name = self.name();
        if name
            .trim_end_matches(char::is_numeric)
            .trim()
            .trim_start_matches(texts::TITLE.get(language))
            .is_empty()
        {
            self.rename(texts::ready_title(ready).get(language).into());
        }
        self.change(None, |lesson| {
            for (title, activity) in ready.tasks(language) {
                let usual = untitled_task(activity, language);
                let _ = lesson.add(NewTask {
                    title: title.unwrap_or(usual.title),
                    ..usual
                });
            }
            for task in lesson.tasks.iter_mut().rev().take(Ready::EXTRAS) {
                task.is_extra = true;
            }
            if lesson.instruction.is_empty() {
                lesson.instruction = texts::ready_instruction(ready).get(language).into();
            }
        });
    }
}

/// With the usual title of its kind.
pub fn untitled_task(activity: Activity, language: Language) -> NewTask {
    NewTask::new(
        with_kind!(&activity, |kind| kind.usual_title()).get(language),
        activity,
    )
}
