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
    /// A pupil may open their own result, and must get no hint there that the lesson refuses.
    pub allows_help: bool,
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
        .own_lesson(lesson)
        .map(|item| item.name.clone())
        .or_else(of_result)
}

#[hook]
pub fn use_lesson_results(lesson: Id) -> LessonResults {
    let library = use_library();
    let language = use_language();
    // It remembers its marks, so a new result replays no other.
    let marker = use_mut_ref(Marker::default);

    let results = library.results_of(lesson);
    let title = lesson_title(&library, lesson, &results).unwrap_or_default();
    let handout = library.lesson_to_mark(lesson);
    let allows_help = library.own_lesson(lesson).is_some()
        || handout
            .as_ref()
            .is_none_or(|handout| handout.lesson.allows_help);
    let has_lesson = handout.is_some();
    let book = use_memo(
        (handout, results, library.row_edits(lesson), language),
        |(handout, results, edits, language)| {
            let planned = handout.as_ref().map(|handout| &handout.lesson);
            let mut book = Gradebook::new(planned, results, edits, &mut marker.borrow_mut());
            let compare = page::name_order(language.name());
            book.rows.sort_by(|one, other| {
                compare(&JsValue::from(&one.name), &JsValue::from(&other.name))
            });
            book
        },
    );
    LessonResults {
        lesson,
        title,
        has_lesson,
        allows_help,
        book,
    }
}
