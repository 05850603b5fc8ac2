use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::canvas::Canvas;
use super::easel::Easel;
use super::pen::{Gesture, Grip};
use super::task::TaskForm;
use super::tracing::PictureSize;
use super::verdict::Verdict;
use crate::games::mosaic::{Drawing, Sketch};
use crate::i18n::{common, editor, library, mosaic as texts, programming};
use crate::platform::files;
use crate::routes::{Opening, Route, Subject};
use crate::ui::app::{App, Dialog, use_app, use_language, use_store};
use crate::ui::components::{Advanced, Button, FileButton, Look, TextArea, TextField, icons};
use crate::ui::pages::mosaic::{Touch, level_picker};
use crate::ui::play::{DialogContent, Frame, Heading, NoticeBoard, UndoRedo};

/// With more rows or columns, a phone no longer shows the whole board, so arrows must pan it.
const MOST_WITHOUT_PANNING: usize = 18;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Option<Subject>,
}

pub fn heading() -> Heading {
    Heading::with_help(texts::EDITOR, editor::EDITOR_RULES, editor::EDITOR_KEYS)
}

pub fn open(app: &App, level: Option<Subject>) -> Html {
    html! { <Editor key={app.current_visit().number} {level} /> }
}

#[component]
pub fn Editor(Props { level }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let tools = use_memo((), |()| Grip::on(Easel::for_launch(&app, level)));
    let Grip { easel, pen, gesture, .. } = &*tools;
    use_store(&easel.open);
    use_store(pen);
    // The drawing can be renamed in the dialog.
    use_store(&app.screen);
    let drawing = easel.drawing();
    let judged = use_memo(drawing.clone(), |drawing| {
        let level = drawing.level();
        (Rc::new(level.as_ref().map(|level| level.faults()).unwrap_or_default()), level)
    });
    let ((faults, level), (can_undo, can_redo)) = (&*judged, easel.history());
    let acting = |act: fn(&App, &Easel)| {
        let easel = easel.clone();
        app.callback(move |app, ()| act(app, &easel))
    };
    let (renamed, typed, board) = (easel.clone(), easel.clone(), &drawing.layout.board);
    let verdict = level.is_ok().then_some(if faults.is_empty() { "winnable" } else { "lost" });
    html! {
        <Frame heading={heading()} picker={level_picker(editor::OPEN, Html::default())} dialog={DialogContent { title: programming::TASK, body: html! { <TaskForm easel={easel.clone()} drawing={drawing.clone()} /> } }}>
            <div class="editor" data-verdict={verdict}>
                <Canvas drawing={drawing.clone()} {faults} pen={pen.get().clone()} {gesture} />
                <div class="panel">
                    <Verdict easel={easel.clone()} drawing={drawing.clone()} faults={faults.len()} />
                    <NoticeBoard />
                    <div class="tools">
                        <UndoRedo {can_undo} {can_redo} onundo={easel.doing(Sketch::undo)} onredo={easel.doing(Sketch::redo)} />
                        <Button icon={icons::ADD} label={editor::CLEAR} testid="new" once=true onpress={acting(start_anew)} />
                        <Button icon={icons::PLAY} label={editor::TRY} look={Look::Primary} testid="try" disabled={level.is_err()} once=true onpress={acting(try_it)} />
                        <Button icon={icons::CHECK} label={editor::SAVE} testid="save" once=true onpress={acting(save)} />
                        <Button icon={icons::DOWNLOAD} label={common::DOWNLOAD} testid="download" disabled={level.is_err()} once=true onpress={acting(download)} />
                        <FileButton icon={icons::PICTURE} label={editor::FROM_PICTURE} testid="level-picture" accept="image/*" />
                        <Button icon={icons::REPAIR} label={editor::REPAIR} testid="repair" disabled={drawing.text_error().is_some()} once=true onpress={easel.doing(Sketch::repair)} />
                        <Button icon={icons::BLOCKS} label={programming::TASK} testid="task" pressed={drawing.task.is_some()} onpress={acting(|app, _| app.show(Dialog::TaskForm))} />
                    </div>
                    if easel.open.get().picture.is_some() { <PictureSize easel={easel.clone()} side={board.rows().max(board.cols())} /> }
                    if board.rows().max(board.cols()) > MOST_WITHOUT_PANNING { <Touch on_step={gesture.reform(Gesture::Cursor)} /> }
                    <TextField label={common::NAME} value={easel.name()} placeholder={texts::UNTITLED.get(language)} oninput={Callback::from(move |name| renamed.rename(name))} />
                    <Measures easel={easel.clone()} drawing={drawing.clone()} />
                    <TextArea label={editor::AS_TEXT} testid="level-text" value={drawing.text()} oninput={move |text| typed.change(|sketch| sketch.type_text(text))} />
                </div>
            </div>
        </Frame>
    }
}

fn start_anew(app: &App, _: &Easel) {
    app.clear_notices();
    app.go(Route::Editor(None));
}

fn try_it(app: &App, easel: &Easel) {
    if let Some(id) = easel.id().filter(|_| easel.drawing().task.is_some()) {
        app.clear_notices();
        app.go(Route::Program(id.into()));
    } else {
        easel.save();
        easel.id().into_iter().for_each(|id| app.go(Route::Mosaic(Opening::Tried(id.into()))));
    }
}

/// Every change is saved anyway. This also keeps an unchanged copy, and says where it is.
fn save(app: &App, easel: &Easel) {
    easel.save();
    let (app, name) = (app.clone(), easel.name());
    spawn_local(async move {
        app.library().flush().await.into_iter().for_each(|()| app.note(library::added(&name)))
    });
}

fn download(_: &App, easel: &Easel) {
    files::download_text("mozaika.txt", &easel.drawing().to_file());
}

type Setting = Box<dyn Fn(&mut Sketch, u32)>;

#[derive(PartialEq, Properties)]
struct MeasuresProps {
    easel: Easel,
    drawing: Drawing,
}

#[component]
fn Measures(MeasuresProps { easel, drawing }: &MeasuresProps) -> Html {
    let redraw = use_force_update();
    let (rows, cols, size) =
        (drawing.layout.board.rows(), drawing.layout.board.cols(), drawing.layout.size);
    let setting = |set: Setting| {
        let (easel, redraw) = (easel.clone(), redraw.clone());
        Callback::from(move |typed: String| {
            typed
                .trim()
                .parse()
                .into_iter()
                .for_each(|value| easel.change(|sketch| set(sketch, value)));
            // Puts the true value back if the typed one was not taken.
            redraw.force_update();
        })
    };
    html! {
        <>
            <div class="measures">
                <TextField label={editor::ROWS} kind="number" value={rows.to_string()} onchange={setting(Box::new(move |sketch, rows| sketch.resize(rows as usize, cols)))} />
                <TextField label={editor::COLUMNS} kind="number" value={cols.to_string()} onchange={setting(Box::new(move |sketch, cols| sketch.resize(rows, cols as usize)))} />
            </div>
            <Advanced>
                <div class="measures">
                    <TextField label={editor::CELL_HEIGHT} kind="number" value={size.height.to_string()} onchange={setting(Box::new(move |sketch, height| sketch.set_cell_size(height, size.width)))} />
                    <TextField label={editor::CELL_WIDTH} kind="number" value={size.width.to_string()} onchange={setting(Box::new(move |sketch, width| sketch.set_cell_size(size.height, width)))} />
                </div>
            </Advanced>
        </>
    }
}
