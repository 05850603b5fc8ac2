//! The lesson that is open.

use std::rc::Rc;

use yew::Callback;

use crate::classroom::{Activity, Lesson, Ready};
use crate::engine::{History, Id};
use crate::i18n::{lesson as texts, library};
use crate::library::{Content, Editing, Item, Saved};
use crate::routes::Route;
use crate::ui::app::{App, Store};

pub struct Open {
    /// The typing in one field is undone together.
    pub history: History<Lesson, u32>,
    editing: Editing,
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    app: App,
    pub open: Store<Open>,
}

impl Plan {
    /// The library must be open.
    pub fn for_launch(app: &App, wanted: Option<Id>) -> Self {
        let library = app.library();
        let own = wanted.and_then(|id| library.get(id)).filter(|item| !item.binned);
        let own = own.and_then(|item| Some((item.handout()?.lesson, Editing::of(&item))));
        let (lesson, editing) =
            own.unwrap_or_else(|| (Lesson::new(library.local.new_id()), Editing::new("")));
        Self { app: app.clone(), open: Store::new(Open { history: History::new(lesson), editing }) }
    }

    pub fn lesson(&self) -> Lesson {
        self.open.get().history.now().clone()
    }

    pub fn id(&self) -> Option<Id> {
        self.open.get().editing.id()
    }

    pub fn name(&self) -> String {
        self.open.get().editing.name(self.app.library())
    }

    pub fn rename(&self, name: String) {
        self.save();
        self.open.update(|open| open.editing.rename(self.app.library(), name, self.untitled()));
    }

    /// `field` names the text that is being typed, if one is.
    pub fn change(&self, field: Option<u32>, change: impl FnOnce(&mut Lesson)) {
        let mut lesson = self.lesson();
        change(&mut lesson);
        if lesson != self.lesson() {
            self.step(|history| history.change(lesson, field));
        }
    }

    pub fn changing<T>(
        &self,
        field: Option<u32>,
        change: impl Fn(&mut Lesson, T) + 'static,
    ) -> Callback<T> {
        let plan = self.clone();
        Callback::from(move |value| plan.change(field, |lesson| change(lesson, value)))
    }

    pub fn step(&self, step: impl FnOnce(&mut History<Lesson, u32>)) {
        self.open.update(|open| step(&mut open.history));
        self.save();
    }

    /// Returns whether there was room.
    pub fn add(&self, title: &str, activity: Activity) -> bool {
        let mut added = Ok(());
        self.change(None, |lesson| added = lesson.add(title, activity));
        added.map_err(|unfit| self.app.fail(texts::unfit(unfit))).is_ok()
    }

    pub fn add_item(&self, item: &Item) -> bool {
        let activities = item
            .activities(self.app.language())
            .map_err(|unfit| self.app.fail(texts::unfit(unfit).about(&item.name)));
        activities.is_ok_and(|activities| {
            activities.into_iter().all(|(title, activity)| self.add(&title, activity))
        })
    }

    pub fn take(&self, ready: Ready) {
        let language = self.app.language();
        if self.name().trim().is_empty() {
            let name = texts::ready_title(ready).get(language).into();
            self.open.update(|open| open.editing.rename(self.app.library(), name, self.untitled()));
        }
        self.change(None, |lesson| {
            for (title, activity) in ready.tasks(language) {
                let _ = lesson.add(
                    title.as_deref().unwrap_or(texts::usual_title(&activity).get(language)),
                    activity,
                );
            }
            lesson.tasks.iter_mut().rev().take(Ready::EXTRAS).for_each(|task| task.is_extra = true);
            if lesson.instruction.is_empty() {
                lesson.instruction = texts::ready_instruction(ready).get(language).into();
            }
        });
    }

    fn save(&self) {
        let (library, content) = (self.app.library(), Content::Lesson(Rc::new(self.lesson())));
        if self.open.update(|open| open.editing.save(library, content, self.untitled()))
            == Saved::AsCopy
        {
            self.app.note(library::SAVED_AS_COPY);
        }
        self.app.set_address(Route::Planner(self.id()));
    }

    fn untitled(&self) -> &'static str {
        texts::TITLE.get(self.app.language())
    }
}
