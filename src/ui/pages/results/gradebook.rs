//! One lesson's results, marked and sorted.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::classroom::{Class, Gradebook, Marker, Thresholds};
use crate::engine::{Id, Named};
use crate::library::Item;
use crate::platform::page;
use crate::ui::app::{use_app, use_language, use_library};

#[derive(Clone)]
pub struct LessonResults {
    pub lesson: Id,
    pub title: String,
    /// The lesson's item, where it is the teacher's own.
    pub item: Option<Rc<Item>>,
    pub class: Option<(Id, Rc<Class>)>,
    /// Without it, nothing can be checked.
    pub has_lesson: bool,
    /// A pupil may open their own result, and must get no hint there that the lesson refuses.
    pub allows_help: bool,
    pub book: Rc<Gradebook>,
}

impl LessonResults {
    pub fn thresholds(&self) -> Thresholds {
        self.class
            .as_ref()
            .map(|class| class.1.thresholds)
            .unwrap_or_default()
    }

    /// `None` without a class.
    pub fn missing(&self) -> Option<Vec<String>> {
        Some(
            self.book
                .missing(&self.class.as_ref()?.1)
                .into_iter()
                .map(Into::into)
                .collect(),
        )
    }
}

#[hook]
pub fn use_lesson_results(lesson: Id) -> LessonResults {
    let app = use_app();
    let library = use_library();
    let language = use_language();
    // It remembers its marks, so a new result replays no other.
    let marker = use_mut_ref(Marker::default);
    let results = library.results_of(lesson);
    let item = library.own_lesson(lesson);
    let class = library
        .class_of(lesson)
        .and_then(|item| Some((item.id, item.class_list()?.clone())));
    let basis = library.basis(lesson);

    let book = use_memo((lesson, basis, results.len(), language), |_| {
        let mut book = library.gradebook(lesson, &mut marker.borrow_mut());
        let compare = page::name_order(language.name());
        book.rows
            .sort_by(|one, other| compare(&JsValue::from(&one.name), &JsValue::from(&other.name)));
        if let Some((_, class)) = &class {
            book.rows.sort_by_key(|row| {
                class
                    .pupils
                    .iter()
                    .position(|pupil| Some(pupil.number) == row.listed)
            });
        }
        book
    });
    use_effect_with((lesson, basis), move |_| {
        spawn_local(async move { app.library().summarise(lesson, &marker).await })
    });

    let known = library.received(lesson);
    let title = item
        .as_ref()
        .map(|item| &item.name)
        .or(results.last().map(|result| &result.title))
        .cloned();
    LessonResults {
        lesson,
        title: title.unwrap_or_default(),
        has_lesson: item.is_some() || known.is_some(),
        allows_help: item.is_some() || known.is_none_or(|handout| handout.lesson.allows_help),
        item,
        class,
        book,
    }
}
