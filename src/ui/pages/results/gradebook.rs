//! One lesson's results, marked and sorted by name.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::classroom::{Gradebook, Marker, Submission};
use crate::engine::{Id, Named};
use crate::platform::page;
use crate::ui::app::{AppLibrary, use_language, use_library};

#[derive(Clone, PartialEq)]
pub struct LessonResults {
    pub lesson: Id,
    pub title: String,
    /// Without it, nothing can be checked.
    pub has_lesson: bool,
    pub book: Rc<Gradebook>,
}

/// The library's name for the lesson, or else the one in its latest result.
pub fn lesson_title(
    library: &AppLibrary,
    lesson: Id,
    results: &[Rc<Submission>],
) -> Option<String> {
    let of_result = || {
        Some(
            results
                .iter()
                .rfind(|result| result.lesson == lesson)?
                .title
                .clone(),
        )
    };
    library
        .lesson(lesson)
        .map(|item| item.name.clone())
        .or_else(of_result)
}

#[hook]
pub fn use_lesson_results(lesson: Id) -> LessonResults {
    let library = use_library();
    let language = use_language();
    // It remembers its marks, so a new result replays no other.
    let marker = use_mut_ref(Marker::default);

    let mut results = library.results();
    results.retain(|result| result.lesson == lesson);
    let title = lesson_title(&library, lesson, &results).unwrap_or_default();
    let handout = library.lesson(lesson).and_then(|item| item.handout());
    let has_lesson = handout.is_some();
    let book = use_memo(
        (handout, results, language),
        |(handout, results, language)| {
            let planned = handout.as_ref().map(|handout| &handout.lesson);
            let mut book = Gradebook::new(planned, results, &mut marker.borrow_mut());
            let compare = page::name_order(language.name());
            book.rows.sort_by(|one, other| {
                compare(
                    &JsValue::from(&one.submission.name),
                    &JsValue::from(&other.submission.name),
                )
            });
            book
        },
    );
    LessonResults {
        lesson,
        title,
        has_lesson,
        book,
    }
}
