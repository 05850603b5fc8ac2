//! The lesson in the planner.

use std::rc::Rc;
use std::thread::LocalKey;

use crate::classroom::{Activity, Lesson, Ready};
use crate::engine::Id;
use crate::i18n::{Text, lesson as texts};
use crate::library::{Content, Item, Kind};
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::pages::editing::{Editable, OpenItem, Recent};

pub type OpenLesson = OpenItem<Lesson>;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Instruction,
    /// With the task's id.
    Title(u32),
}

thread_local! {
    static RECENT: Recent<Lesson> = const { Recent::new() };
}

impl Editable for Lesson {
    type Run = Field;
    type Extras = ();

    const KIND: Kind = Kind::Lesson;
    const UNTITLED: Text = texts::TITLE;

    fn recent() -> &'static LocalKey<Recent<Self>> {
        &RECENT
    }

    fn route(id: Option<Id>) -> Route {
        Route::Planner(id)
    }

    fn blank(app: &App) -> Self {
        Self::new(app.local().new_id())
    }

    fn of_item(item: &Item) -> Option<Self> {
        Some(item.handout()?.lesson)
    }

    fn content(&self) -> Content {
        Content::Lesson(Rc::new(self.clone()))
    }
}

impl OpenLesson {
    /// Returns whether there was room.
    pub fn add(&self, title: &str, activity: Activity) -> bool {
        let added = self.change(None, |lesson| lesson.add(title, activity));
        added
            .map_err(|unfit| self.app.fail(texts::unfit(unfit)))
            .is_ok()
    }

    /// Returns whether all of it was added.
    pub fn add_item(&self, item: &Item) -> bool {
        match item.activities(self.app.language()) {
            Ok(activities) => activities
                .into_iter()
                .all(|(title, activity)| self.add(&title, activity)),
            Err(unfit) => {
                self.app.fail(texts::unfit(unfit).about(&item.name));
                false
            }
        }
    }

    /// Fills an empty lesson with a ready-made one.
    pub fn take(&self, ready: Ready) {
        let language = self.app.language();
        if self.name().trim().is_empty() {
            self.rename(texts::ready_title(ready).get(language).into());
        }
        self.change(None, |lesson| {
            for (title, activity) in ready.tasks(language) {
                let usual_title = texts::usual_title(&activity).get(language);
                let _ = lesson.add(title.as_deref().unwrap_or(usual_title), activity);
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
