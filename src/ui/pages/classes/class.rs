//! One class: its pupils against its lessons.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::abortable;
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::grid::{class_findings, class_grid};
use super::overview::ClassesPage;
use crate::classroom::Lesson;
use crate::engine::Id;
use crate::i18n::{classes as texts, errors, lesson, presenting, results, tournament};
use crate::library::{Content, Item};
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Dialog, use_app, use_dialog, use_language, use_library};
use crate::ui::components::{Button, Link, Look, icons};
use crate::ui::pages::desk::{Section, desk, empty_page, menu, page_head};
use crate::ui::pages::results::{marks_dialog, thresholds_dialog};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard, deletion_question};

pub fn open(app: &App, id: Id) -> Html {
    if app.library().class(id).is_none() {
        app.set_address(Route::Classes);
        app.fail(errors::NO_SUCH_ITEM);
    }
    html! {
        <ClassPage {id} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: Id,
}

#[component]
fn ClassPage(&Props { id }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let library = use_library();
    let dialog = use_dialog();
    let lessons = library.lessons_of(id);
    use_fresh_summaries(&lessons);
    let Some((item, class)) = library.get(id).zip(library.class(id)) else {
        return html! {
            <ClassesPage />
        };
    };

    let new_lesson = html! {
        <Button
            icon={icons::ADD}
            label={lesson::NEW}
            look={Look::Primary}
            testid="new-lesson"
            once=true
            onpress={app.callback(move |app, ()| plan_lesson(app, id))}
        />
    };
    let dialog = match dialog {
        Some(Dialog::Marks(lesson)) => marks_dialog(&app, lesson),
        Some(Dialog::Thresholds) => thresholds_dialog(&app, id),
        Some(Dialog::DeleteClass) => Some(deletion_dialog(&app, &item)),
        _ => None,
    };
    let actions = html! {
        <>
            if !lessons.is_empty() {
                { new_lesson.clone() }
            }
            { class_menu(&app, id) }
        </>
    };
    let content = html! {
        <>
            <div data-class={item.name.clone()}>{ page_head(&item.name, actions) }</div>
            <NoticeBoard />
            if lessons.is_empty() {
                { empty_page(icons::LESSON, texts::NO_LESSONS, new_lesson, language) }
            } else {
                { class_findings(&app, &class, &lessons) }
            }
            { class_grid(&app, &class, &lessons) }
        </>
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)} {dialog}>
            { desk(Section::Classes, content, language) }
        </Frame>
    }
}

/// Marks the lessons whose summaries are out of date, one at a time and the latest first.
#[hook]
fn use_fresh_summaries(lessons: &[Rc<Item>]) {
    let app = use_app();
    let mut keys = lessons.iter().filter_map(|item| Some(item.lesson()?.key));
    let stale = keys.find(|&key| !app.library().has_fresh_summary(key));
    use_effect_with(
        stale.map(|key| (key, app.library().basis(key))),
        move |&stale| {
            let (marking, handle) = abortable(async move {
                if let Some((lesson, _)) = stale {
                    TimeoutFuture::new(0).await;
                    app.library().summarise(lesson, &RefCell::default()).await;
                }
            });
            spawn_local(async { _ = marking.await });
            move || handle.abort()
        },
    );
}

fn class_menu(app: &App, id: Id) -> Html {
    let actions = html! {
        <>
            <Link icon={icons::EDIT} label={texts::EDIT_LIST} to={Route::ClassList(Some(id))} />
            <Button
                icon={icons::TABLE}
                label={texts::THRESHOLDS}
                testid="thresholds"
                onpress={app.showing(Dialog::Thresholds)}
            />
            <Button
                icon={icons::PRESENT}
                label={presenting::PLAY_IN_TEAMS}
                testid="play-in-teams"
                once=true
                onpress={app.callback(move |app, ()| play_in_teams(app, id))}
            />
            <Link icon={icons::CUP} label={tournament::TITLE} to={Route::NewTournament} />
        </>
    };
    let delete = html! {
        <Button
            icon={icons::BIN}
            label={texts::DELETE}
            testid="delete-class"
            once=true
            onpress={app.showing(Dialog::DeleteClass)}
        />
    };
    menu(actions, Some(delete), app.language())
}

fn play_in_teams(app: &App, class: Id) {
    app.change_settings(|settings| settings.playing_class = Some(class));
    app.go(Route::Pexeso(Opening::Saved));
    app.present(true);
    app.show(Dialog::Teams);
}

fn plan_lesson(app: &App, class: Id) {
    let content = Content::Lesson(Rc::new(Lesson::new(app.local().new_id())));
    let item = Item {
        class: Some(class),
        ..Item::new(lesson::TITLE.get(app.language()), content)
    };
    app.go(Route::Planner(Some(app.library().add(item).id)));
}

fn deletion_dialog(app: &App, class: &Item) -> DialogContent {
    let id = class.id;
    let delete = app.callback(move |app, ()| {
        app.close_dialog();
        app.spawn(async move |app| {
            app.library()
                .delete_class(id)
                .await
                .map_err(|_| results::NOT_DELETED)?;
            if app.route() == Route::Class(id) {
                app.redirect(Route::Classes);
            }
            Ok(())
        });
    });
    deletion_question(
        texts::DELETE,
        texts::confirm_delete(&class.name).get(app.language()),
        delete,
    )
}
