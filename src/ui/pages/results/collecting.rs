//! Takes in the results in a pasted text.

use std::collections::HashMap;
use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{MOST_MAILBOX_MEGABYTES, read_mailbox};
use crate::engine::Id;
use crate::formats::text::{MEGABYTE, plain};
use crate::i18n::{Message, lesson, results as texts};
use crate::import::ReadOptions;
use crate::library::{Binary, Collected, Item, Kind};
use crate::platform::reader::Reader;
use crate::routes::Route;
use crate::ui::app::{App, AppLibrary, use_app, use_library};
use crate::ui::components::{Choice, FileButton, Select, TextArea, icons};
use crate::ui::play::NoticeBoard;

const MOST_ERRORS: usize = 50;

#[derive(Default)]
pub struct Collection {
    pub counts: Collected,
    /// That of the last good result.
    pub lesson: Option<Id>,
    /// Likewise.
    pub name: String,
    pub errors: Vec<Message>,
}

/// Keeps every good result in the text, and names the others.
pub fn collect(app: &App, text: &str) -> Collection {
    if text.len() > MOST_MAILBOX_MEGABYTES * MEGABYTE {
        let errors = vec![texts::too_much_text(MOST_MAILBOX_MEGABYTES)];
        return Collection {
            errors,
            ..Collection::default()
        };
    }
    let mut good = Vec::new();
    let mut errors = Vec::new();
    for read in read_mailbox(text) {
        match read {
            Ok(submission) => good.push(submission),
            Err(link) if errors.len() < MOST_ERRORS => {
                errors.push(texts::refused(&link, app.language()))
            }
            Err(_) => {}
        }
    }
    if good.is_empty() && errors.is_empty() && !text.trim().is_empty() {
        errors.push(texts::NO_LINKS.into());
    }
    let lesson = good.last().map(|submission| submission.lesson);
    Collection {
        name: good
            .last()
            .map(|submission| submission.name.clone())
            .unwrap_or_default(),
        counts: app.library().collect(good),
        lesson,
        errors,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: Option<Id>,
}

/// The ways in for results, and the choice of whose results show.
#[component]
pub fn CollectResults(&Props { lesson }: &Props) -> Html {
    let app = use_app();
    let choices = lesson_choices(&use_library(), lesson);
    let pasted = use_state(String::new);
    let errors = use_state(Vec::new);

    let show_pasted = pasted.setter();
    let show_errors = errors.setter();
    let onwords = app.callback(move |app, words: String| {
        let Collection {
            counts,
            lesson,
            errors,
            ..
        } = collect(app, &words);
        app.clear_notices();
        if let Some(route) = lesson.map(Route::Results) {
            if route != app.route() {
                app.redirect(route);
            }
            app.note(texts::collected(counts.new, counts.known));
        }
        show_errors.set(errors);
    });
    let onpaste = app.callback(move |app, text: String| {
        show_pasted.set(text.clone());
        if text
            .to_lowercase()
            .contains("content-transfer-encoding: base64")
        {
            decode_mail(app, text, onwords.clone());
        } else {
            onwords.emit(text);
        }
    });
    let onchoose = app.callback(|app, lesson| app.redirect(Route::Results(lesson)));

    html! {
        <>
            <div class="collecting unprinted">
                <TextArea
                    label={texts::PASTE}
                    testid="results-text"
                    value={String::clone(&pasted)}
                    oninput={onpaste}
                />
                <FileButton icon={icons::UPLOAD} label={texts::OPEN_FILES} testid="results-files" />
                if choices.len() > 1 {
                    <Select<Id>
                        label={lesson::TITLE}
                        testid="results-lesson"
                        {choices}
                        chosen={lesson.unwrap_or_default()}
                        onchange={onchoose}
                    />
                }
            </div>
            <div class="unprinted">
                <NoticeBoard problems={Vec::clone(&errors)} />
            </div>
        </>
    }
}

/// Only the file reader knows mail's encodings.
fn decode_mail(app: &App, text: String, onwords: Callback<String>) {
    let options = ReadOptions {
        language: app.language(),
        encoding: None,
    };
    app.spawn(async move |_| {
        let contents = Reader::default()
            .read(&Binary::new(text.as_bytes(), ""), &options, &|| true)
            .await?;
        onwords.emit(
            contents
                .sheets
                .into_iter()
                .filter_map(|sheet| sheet.text.ok())
                .collect(),
        );
        Ok(())
    });
}

/// Every lesson that has results or is on show, by name.
fn lesson_choices(library: &AppLibrary, shown: Option<Id>) -> Vec<Choice<Id>> {
    let mut keys = library.lessons_with_results();
    keys.extend(shown);
    let own: HashMap<Id, Rc<Item>> = library
        .listed(Kind::Lesson)
        .into_iter()
        .filter_map(|item| Some((item.lesson()?.key, item)))
        .collect();
    let title = |key: Id| match own.get(&key) {
        Some(item) => match item.class.and_then(|class| library.get(class)) {
            Some(class) => format!("{} · {}", class.name, item.name),
            None => item.name.clone(),
        },
        None => library
            .summary(key)
            .map_or("…".into(), |summary| summary.title.clone()),
    };
    let mut choices: Vec<Choice<Id>> = keys
        .into_iter()
        .map(|key| Choice::new(key, key, title(key)))
        .collect();
    choices.sort_by_key(|choice| plain(&choice.words));
    choices
}
