use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::collecting::{collect, show, shown};
use super::findings::Findings;
use super::inspection::Inspection;
use super::table::{Table, to_csv};
use crate::classroom::{Gradebook, Marker, RESULTS_PATH, Submission, Task, TaskWork};
use crate::engine::{Id, Named};
use crate::formats::link;
use crate::games::mosaic::program::Script;
use crate::i18n::{lesson, pexeso, results as texts};
use crate::library::{Content, Item};
use crate::platform::{files, page};
use crate::ui::app::{App, Dialog, Launch, Visit, use_app, use_language, use_library};
use crate::ui::components::{Button, FileButton, Select, TextArea, icons, number_choices};
use crate::ui::pages::lesson::{Back, TaskPlayer};
use crate::ui::play::{Frame, NoticeBoard, download_items};

fn arrive(app: &App, launch: &Launch) {
    match launch {
        Launch::Query(query) => {
            let link = query
                .get(link::PARAMETER)
                .map(|packed| format!("{RESULTS_PATH}?{}={packed}", link::PARAMETER));
            link.into_iter()
                .flat_map(|link| collect(app, &link).1)
                .for_each(|error| app.fail(error));
        }
        Launch::Item(id) => match app.library().get(*id).as_ref().map(|item| &item.content) {
            Some(Content::Lesson(lesson)) => show(app, lesson.key),
            Some(Content::Result(result)) => show(app, result.lesson),
            _ => {}
        },
        _ => {}
    }
}

/// Every lesson that has results or is on show, with its title. The latest to get one comes first.
fn lessons(app: &App, results: &[Rc<Submission>]) -> Vec<(Id, String)> {
    let mut lessons: Vec<(Id, String)> = Vec::new();
    for (key, title) in results
        .iter()
        .rev()
        .map(|result| (result.lesson, Some(&result.title)))
        .chain(shown(app).map(|key| (key, None)))
    {
        if lessons.iter().all(|lesson| lesson.0 != key) {
            lessons.extend(
                app.library()
                    .lesson(key)
                    .map(|item| item.name.clone())
                    .or(title.cloned())
                    .map(|title| (key, title)),
            );
        }
    }
    lessons
}

fn delete(app: &App, lesson: Id) {
    app.show(None);
    let app = app.clone();
    spawn_local(async move {
        app.library().delete_results(lesson).await.unwrap_or_else(|_| app.fail(texts::NOT_DELETED))
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Results(Props { visit }: &Props) -> Html {
    let (app, language, redraw, marker) =
        (use_app(), use_language(), use_force_update(), use_mut_ref(Marker::default));
    use_library();
    let (pasted, inspected, played) = (
        use_state(|| (String::new(), Vec::new())),
        use_state(|| None),
        use_state(|| None::<(Task, Option<Script>)>),
    );
    use_memo(visit.clone(), |visit| arrive(&app, &visit.launch));

    let mut results = app.library().results();
    let lessons = lessons(&app, &results);
    let chosen = lessons.iter().position(|lesson| Some(lesson.0) == shown(&app)).unwrap_or(0);
    let (key, title) = lessons.get(chosen).cloned().unwrap_or_default();
    results.retain(|result| result.lesson == key);
    let handout = app.library().lesson(key).and_then(|item| item.handout());
    let book = use_memo((handout.clone(), results, language), |(handout, results, _)| {
        let mut book = Gradebook::new(
            handout.as_ref().map(|handout| &handout.lesson),
            results,
            &mut marker.borrow_mut(),
        );
        let compare = page::name_order(language.name());
        book.rows.sort_by(|one, other| {
            compare(&JsValue::from(&one.submission.name), &JsValue::from(&other.submission.name))
        });
        book
    });
    let play = played.setter();
    let oninspect =
        use_callback((app.clone(), inspected.setter()), |answer: (Id, u32), (app, inspect)| {
            inspect.set(Some(answer));
            app.show(Some(Dialog::Detail));
        });
    if let Some((task, script)) = Option::clone(&played) {
        let (mut work, back) = (
            TaskWork::default(),
            Back {
                label: texts::TITLE,
                testid: "to-results",
                onpress: Callback::from(move |()| play.set(None)),
            },
        );
        work.script = script;
        return html! { <TaskPlayer visit={visit.clone()} {task} {work} {back} /> };
    }
    let onplay = app.callback(move |app, task| {
        app.show(None);
        play.set(Some(task));
    });
    let inspection = inspected.and_then(|(pupil, task)| {
        let (row, at) = (book.rows.iter().find(|row| row.submission.pupil == pupil)?, book.columns.iter().position(|column| column.task == task)?);
        Some(html! { <Inspection name={row.submission.name.clone()} column={book.columns[at].clone()} answer={row.answer(task)?.clone()} mark={row.marks[at].clone()} onplay={&onplay} /> })
    });
    let detail = inspection.map(|inspection| (texts::SOLUTION, inspection)).unwrap_or_else(|| {
        let question = html! {
            <div class="stack">
                <p>{texts::confirm_delete(&title).get(language)}</p>
                <Button icon={icons::BIN} label={texts::DELETE_ALL} testid="confirm-delete" once=true onpress={app.callback(move |app, ()| delete(app, key))} />
            </div>
        };
        (texts::DELETE_ALL, question)
    });
    let (set_pasted, forget) = (pasted.setter(), inspected.setter());
    let onpaste = app.callback(move |app, text: String| {
        app.clear_notices();
        let (collected, errors) = collect(app, &text);
        if collected != Default::default() {
            app.note(texts::collected(collected.new, collected.known));
        }
        set_pasted.set((text, errors));
    });
    let ask_to_delete = app.callback(move |app, ()| {
        forget.set(None);
        app.show(Some(Dialog::Detail));
    });
    let exporting = |export: fn(&App, &Gradebook, String)| {
        let (book, name) = (book.clone(), format!("{title} - {}", texts::TITLE.get(language)));
        app.callback(move |app, ()| export(app, &book, name.clone()))
    };
    let choices = number_choices(0..lessons.len(), |index| lessons[index].1.clone());
    let choose = app.callback(move |app, index: usize| {
        show(app, lessons[index].0);
        redraw.force_update();
    });
    html! {
        <Frame {detail}>
            <div class="stack results">
                <div class="collecting unprinted">
                    <TextArea label={texts::PASTE} testid="results-text" value={pasted.0.clone()} oninput={onpaste} />
                    <FileButton icon={icons::UPLOAD} label={texts::OPEN_FILES} testid="results-files" />
                    if choices.len() > 1 { <Select<usize> label={lesson::TITLE} testid="results-lesson" {choices} {chosen} onchange={choose} /> }
                </div>
                <div class="unprinted"><NoticeBoard problems={pasted.1.clone()} /></div>
                if !title.is_empty() { <h2 dir="auto">{&title}</h2> }
                if book.rows.is_empty() {
                    <p class="tip">{texts::NONE_YET.get(language)}</p>
                } else {
                    if handout.is_none() { <p class="tip" data-testid="no-lesson">{texts::NO_LESSON.get(language)}</p> }
                    <Table book={&book} {oninspect} />
                    <p class="quiet">{texts::HONEST.get(language)}</p>
                    <Findings book={&book} onplay={onplay.reform(|task| (task, None))} />
                    <div class="row library-actions unprinted">
                        <Button icon={icons::PRINT} label={pexeso::PRINT} testid="print" once=true onpress={|()| _ = window().print()} />
                        <Button icon={icons::TABLE} label={texts::CSV} testid="results-csv" once=true onpress={exporting(|app, book, name| files::download_text(&format!("{name}.csv"), &to_csv(book, app.language())))} />
                        <Button icon={icons::DOWNLOAD} label={texts::CARRY} testid="results-download" once=true onpress={exporting(|app, book, name| download_items(app, name, book.rows.iter().map(|row| Item::new("", Content::Result(row.submission.clone()))).collect()))} />
                        <Button icon={icons::BIN} label={texts::DELETE_ALL} testid="delete-results" once=true onpress={ask_to_delete} />
                    </div>
                }
            </div>
        </Frame>
    }
}
