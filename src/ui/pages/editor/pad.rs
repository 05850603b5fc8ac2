//! The editor as a pupil gets it in a lesson: no library and no files.

use std::rc::Rc;

use yew::prelude::*;

use super::canvas::Canvas;
use super::easel::Easel;
use super::pen::Grip;
use super::verdict::Verdict;
use crate::games::mosaic::{Drawing, Level, Sketch};
use crate::i18n::{editor, lesson};
use crate::ui::app::{use_app, use_language, use_store};
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::{NoticeBoard, UndoRedo};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// To begin with.
    pub drawing: Drawing,
    pub onchange: Callback<Drawing>,
    pub ontry: Callback<Level>,
}

#[component]
pub fn Pad(Props { drawing, onchange, ontry }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    let grip = use_memo((), |()| Grip::on(Easel::kept_by(&app, drawing.clone(), onchange.clone())));
    let Grip { easel, pen, gesture, .. } = &*grip;
    use_store(&easel.open);
    use_store(pen);
    let (drawing, (can_undo, can_redo)) = (easel.drawing(), easel.history());
    let level = drawing.level().ok();
    let faults = Rc::new(level.as_ref().map(Level::faults).unwrap_or_default());
    let (is_unfinished, ontry) = (level.is_none(), ontry.filter_reform(move |()| level.clone()));
    html! {
        <div class="editor">
            <Canvas drawing={drawing.clone()} faults={&faults} pen={pen.get().clone()} {gesture} />
            <div class="panel">
                <p class="goal-line">{lesson::DRAW_GOAL.get(language)}</p>
                <Verdict easel={easel.clone()} {drawing} faults={faults.len()} />
                <div class="tools four">
                    <UndoRedo {can_undo} {can_redo} onundo={easel.doing(Sketch::undo)} onredo={easel.doing(Sketch::redo)} />
                    <Button icon={icons::REPAIR} label={editor::REPAIR} testid="repair" disabled={faults.is_empty()} once=true onpress={easel.doing(Sketch::repair)} />
                    <Button icon={icons::PLAY} label={editor::TRY} look={Look::Primary} testid="try" disabled={is_unfinished} once=true onpress={move |()| _ = ontry.emit(())} />
                </div>
                <NoticeBoard />
            </div>
        </div>
    }
}
