//! The teacher's own lessons: their editions, what has gone out, and where their tasks came from.

use std::rc::Rc;

use super::{Content, Database, Item, Kind, Library};
use crate::classroom::{Handout, Lesson, NewTask, Task};
use crate::engine::{Id, Language};

impl<D: Database> Library<D> {
    pub fn change_lesson<R>(&self, id: Id, change: impl FnOnce(&mut Lesson) -> R) -> Option<R> {
        let mut result = None;
        self.change(id, |item| {
            if let Content::Lesson(lesson) = &mut item.content {
                result = Some(change(Rc::make_mut(lesson)));
            }
        });
        result
    }

    /// Whatever puts a lesson into a link, a file or a printed code gets it here.
    pub fn hand_out(&self, id: Id) -> Option<Handout> {
        let class = self.get(id)?.class;
        self.change_lesson(id, |lesson| {
            lesson.names = self.names_for(lesson, class);
            lesson.mark_as_sent();
        });
        self.get(id)?.handout()
    }

    /// The item that holds the lesson with this key, even if it lies in the bin.
    pub fn own_lesson(&self, key: Id) -> Option<Rc<Item>> {
        self.items_of_lesson(key)
            .into_iter()
            .max_by_key(|item| (!item.binned, item.stamp))
    }

    /// With every version that this device knows, from the teacher's library or from a link.
    pub fn lesson_to_mark(&self, key: Id) -> Option<Handout> {
        let with_versions = |item: &Rc<Item>| {
            Some(Handout {
                title: item.name.clone(),
                lesson: Lesson::clone(item.lesson()?),
            })
        };
        let received = self.received(key).map(Rc::unwrap_or_clone);
        let own = self.own_lesson(key).and_then(|item| with_versions(&item));
        // Of two with one edition, the last wins, and that is her own.
        let mut newest = received
            .iter()
            .chain(&own)
            .max_by_key(|handout| handout.lesson.edition)?
            .clone();
        for other in self
            .items_of_lesson(key)
            .iter()
            .filter_map(with_versions)
            .chain(received)
        {
            newest.lesson.keep_versions_of(&other.lesson);
        }
        Some(newest)
    }

    /// Makes a colleague's lesson one of her own, unless it is here already.
    pub fn take_lesson(&self, handout: &Handout) -> Rc<Item> {
        let Some(known) = self.known_lesson(&handout.lesson) else {
            return self.add(Item::new(
                &handout.title,
                self.colleagues_copy(&handout.lesson),
            ));
        };
        self.change(known.id, |item| item.binned = false);
        known
    }

    /// What a task's deck or level holds now, if the teacher should be offered that.
    pub fn change_of_source(&self, task: &Task, language: Language) -> Option<NewTask> {
        let mut sources = [Kind::Deck, Kind::Level]
            .into_iter()
            .flat_map(|kind| self.listed(kind));
        sources.find_map(|item| change_in(&item, task, language))
    }

    /// The lessons with a task that was made of this item and has not followed its changes.
    pub fn lessons_behind(&self, source: &Item, language: Language) -> Vec<Rc<Item>> {
        let mut lessons = self.listed(Kind::Lesson);
        lessons.retain(|item| {
            let mut tasks = item.lesson().into_iter().flat_map(|lesson| &lesson.tasks);
            tasks.any(|task| change_in(source, task, language).is_some())
        });
        lessons
    }

    /// Corrects each of the lesson's tasks that was made of this item.
    pub fn follow_source(&self, lesson: Id, source: &Item, language: Language) {
        self.change_lesson(lesson, |lesson| {
            for task in &mut lesson.tasks {
                if let Some(change) = change_in(source, task, language) {
                    task.follow(change);
                }
            }
        });
    }

    /// The lesson itself, or an unchanged copy of it.
    pub(super) fn known_lesson(&self, lesson: &Lesson) -> Option<Rc<Item>> {
        let is_copy = |own: &Rc<Lesson>| {
            own.copied_from == Some(lesson.key) && own.is_same_plan(&lesson.copy(own.key))
        };
        let copy = || {
            self.items()
                .into_iter()
                .find(|item| item.lesson().is_some_and(is_copy))
        };
        self.own_lesson(lesson.key).or_else(copy)
    }

    pub(super) fn colleagues_copy(&self, lesson: &Lesson) -> Content {
        let copy = Lesson {
            copied_from: Some(lesson.key),
            ..lesson.copy(self.local.new_id())
        };
        Content::Lesson(Rc::new(copy))
    }

    /// Every change to a lesson passes here, so that neither undo nor a stale page can take its
    /// edition back or drop a version that went out.
    pub(super) fn revise_lesson(&self, item: &mut Item) {
        let Content::Lesson(lesson) = &mut item.content else {
            return;
        };
        let lesson = Rc::make_mut(lesson);
        lesson.names = self.names_for(lesson, item.class);
        let mut is_changed = true;
        if let Some(stored) = self.get(item.id)
            && let Some(before) = stored.lesson()
        {
            lesson.edition = before.edition;
            lesson.keep_versions_of(before);
            is_changed =
                before.edition == 0 || stored.name != item.name || !lesson.is_same_plan(before);
        }
        if is_changed {
            lesson.begin_edition(self.local.next_time() / 1000);
        }
    }

    /// There are several only where an earlier release has restored one beside another.
    fn items_of_lesson(&self, key: Id) -> Vec<Rc<Item>> {
        let state = self.state.borrow();
        state
            .items
            .values()
            .filter(|item| item.lesson().is_some_and(|lesson| lesson.key == key))
            .cloned()
            .collect()
    }
}

/// A task that does not know its source, as one set from a game, goes by its title.
fn change_in(item: &Item, task: &Task, language: Language) -> Option<NewTask> {
    let is_source = task
        .source
        .map_or(item.name == task.title, |source| source.item == item.id);
    let present = is_source.then(|| item.tasks(language))?.ok()?.pop()?;
    task.lags_behind(&present).then_some(present)
}
