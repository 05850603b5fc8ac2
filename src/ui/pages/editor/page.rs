use yew::prelude::*;

use super::OpenLevel;
use super::canvas::Canvas;
use super::measures::measures;
use super::mistakes::{mistake_list, numbered_text};
use super::pen::{Gesture, use_pen};
use super::task::TaskForm;
use super::tracing::picture_size;
use super::verdict::verdict;
use crate::engine::Id;
use crate::games::mosaic::{Drawing, Level, Sketch};
use crate::i18n::{Message, common, editor, library, mosaic as texts, programming};
use crate::platform::files;
use crate::routes::{Opening, Route, Subject};
use crate::ui::app::{App, Dialog, use_language};
use crate::ui::components::{Button, FileButton, Look, icons};
use crate::ui::pages::editing::{
    Correction, carry_on, lessons_behind, name_field, undo_redo, use_open_item,
};
use crate::ui::pages::mosaic::{Touch, level_picker};
use crate::ui::play::{Back, DialogContent, Frame, Heading, NoticeBoard};

/// With more rows or columns, a phone no longer shows the whole board, so arrows must pan it.
const MOST_WITHOUT_PANNING: usize = 18;

pub fn heading() -> Heading {
    Heading::with_help(texts::EDITOR, editor::EDITOR_RULES, editor::EDITOR_KEYS)
}

pub fn open(app: &App, subject: Option<Subject>) -> Html {
    let level = OpenLevel::show(app, subject);
    let is_mending = level.value().level().is_err() && level.value().typed.is_some();
    html! {
        <Editor {level} {is_mending} />
    }
}

/// `steps` lead to the levels beside it.
pub fn open_on_wall(app: &App, id: Id, back: Back, steps: Html) -> Html {
    let level = OpenLevel::show(app, Some(id.into()));
    html! {
        <Editor key={id.to_string()} {level} is_mending=true on_wall={(back, steps)} />
    }
}

pub fn open_correction(
    app: &App,
    drawing: Drawing,
    correction: Correction,
    apply: impl Fn(Drawing) -> Result<(), Message> + 'static,
) -> Html {
    let level = Correction::open(app, drawing, apply);
    html! {
        <Editor {level} {correction} />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    level: OpenLevel,
    #[prop_or_default]
    correction: Option<Correction>,
    /// Whether the text is the main thing. That lasts for the visit, so nothing jumps while typing.
    #[prop_or_default]
    is_mending: bool,
    #[prop_or_default]
    on_wall: Option<(Back, Html)>,
}

#[component]
fn Editor(
    Props {
        level,
        correction,
        is_mending,
        on_wall,
    }: &Props,
) -> Html {
    let language = use_language();
    let drawing = use_open_item(level);
    let (pen, gesture) = use_pen(level);
    let faults = use_memo(drawing.clone(), |drawing| {
        drawing
            .level()
            .as_ref()
            .map(Level::faults)
            .unwrap_or_default()
    });

    let written = use_memo(drawing.clone(), |drawing| {
        drawing
            .written()
            .map(|written| (written.all_mistakes(), written.fixes()))
            .unwrap_or_default()
    });
    let (mistakes, fixes) = &*written;
    let marked = use_memo((faults.clone(), written.clone()), |(faults, written)| {
        let places = written.0.iter().flat_map(|mistake| &mistake.places);
        faults.iter().chain(places).copied().collect::<Vec<_>>()
    });
    let is_playable = drawing.level().is_ok();
    let outcome = if faults.is_empty() {
        "winnable"
    } else {
        "lost"
    };
    let side = drawing.layout.board.rows().max(drawing.layout.board.cols());
    let ontype = level.callback(|level, text| level.step(|sketch| sketch.type_text(text)));
    let dialog = DialogContent {
        title: programming::TASK,
        body: html! {
            <TaskForm level={level.clone()} />
        },
    };

    let back = correction
        .as_ref()
        .map(|correction| &correction.back)
        .or(on_wall.as_ref().map(|wall| &wall.0));
    let heading = Heading {
        back: back.cloned(),
        ..heading()
    };
    let picker = back
        .is_none()
        .then(|| level_picker(editor::OPEN, Html::default(), Html::default()));
    html! {
        <Frame {heading} {picker} {dialog}>
            <div
                class={classes!("editor", is_mending.then_some("mending"))}
                data-verdict={is_playable.then_some(outcome)}
            >
                <Canvas drawing={drawing.clone()} faults={marked} {pen} gesture={&gesture} />
                <div class="panel">
                    if let Some((_, steps)) = on_wall {
                        { steps.clone() }
                    }
                    { mistake_list(level, mistakes, fixes, language) }
                    { verdict(level, faults.len(), language) }
                    <NoticeBoard/>
                    <div class="tools">
                        { undo_redo(level) }
                        if correction.is_none() {
                            { item_tools(level, is_playable) }
                        }
                        { drawing_tools(level) }
                    </div>
                    if level.extras.get().picture.is_some() {
                        { picture_size(level, side) }
                    }
                    if side > MOST_WITHOUT_PANNING {
                        <Touch on_step={gesture.reform(Gesture::Cursor)} />
                    }
                    if let Some(correction) = correction {
                        { correction.explanation(language) }
                    } else {
                        { name_field(level, None, level.callback(OpenLevel::rename)) }
                        { lessons_behind(level) }
                        { carry_on(level) }
                    }
                    { measures(level) }
                    { numbered_text(drawing.text(), mistakes, ontype, language) }
                </div>
            </div>
        </Frame>
    }
}

fn item_tools(level: &OpenLevel, is_playable: bool) -> Html {
    html! {
        <>
            <Button
                icon={icons::ADD}
                label={editor::CLEAR}
                testid="new"
                once=true
                onpress={level.app.going_to(Route::Editor(None))}
            />
            <Button
                icon={icons::PLAY}
                label={editor::TRY}
                look={Look::Primary}
                testid="try"
                disabled={!is_playable}
                once=true
                onpress={level.action(try_it)}
            />
            <Button
                icon={icons::CHECK}
                label={editor::SAVE}
                testid="save"
                once=true
                onpress={level.action(save)}
            />
            <Button
                icon={icons::DOWNLOAD}
                label={common::DOWNLOAD}
                testid="download"
                disabled={!is_playable}
                once=true
                onpress={level.action(download)}
            />
            <FileButton
                icon={icons::PICTURE}
                label={editor::FROM_PICTURE}
                testid="level-picture"
                accept="image/*"
            />
        </>
    }
}

fn drawing_tools(level: &OpenLevel) -> Html {
    let drawing = level.value();
    html! {
        <>
            <Button
                icon={icons::REPAIR}
                label={editor::REPAIR}
                testid="repair"
                disabled={drawing.text_error().is_some()}
                once=true
                onpress={level.stepping(Sketch::repair)}
            />
            <Button
                icon={icons::BLOCKS}
                label={programming::TASK}
                testid="task"
                pressed={drawing.task.is_some()}
                onpress={level.app.showing(Dialog::TaskForm)}
            />
        </>
    }
}

fn try_it(level: &OpenLevel) {
    let app = &level.app;
    // A built-in level that has not been changed needs no copy in the library.
    if level.id().is_some() {
        level.save();
    }
    match (app.route(), level.value().task) {
        (Route::Editor(Some(subject)), Some(_)) => app.go(Route::Program(subject)),
        (Route::Editor(Some(subject)), None) => app.go(Route::Mosaic(Opening::Tried(subject))),
        // The wall plays a level that has been mended.
        (here, _) => app.go(here),
    }
}

/// Every change is saved anyway. This also keeps an unchanged copy, and says where it is.
fn save(level: &OpenLevel) {
    level.save();
    let name = level.name();
    level.app.spawn(async move |app| {
        if app.library().flush().await.is_ok() {
            app.note(library::added(&name));
        }
        Ok(())
    });
}

fn download(level: &OpenLevel) {
    files::download_text("mozaika.txt", &level.value().to_file());
}
