//! The editor as a pupil gets it in a lesson: no library and no files.

use std::rc::Rc;

use yew::prelude::*;

use super::canvas::Canvas;
use super::open_level::OpenLevel;
use super::pen::use_pen;
use super::verdict::verdict;
use crate::games::mosaic::{Drawing, Level, Sketch};
use crate::i18n::{editor, lesson};
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, Look, icons, when_some};
use crate::ui::pages::editing::{undo_redo, use_open_item};
use crate::ui::play::NoticeBoard;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// To begin with.
    pub drawing: Drawing,
    pub onchange: Callback<Drawing>,
    pub ontry: Callback<Level>,
}

#[component]
pub fn Pad(
    Props {
        drawing,
        onchange,
        ontry,
    }: &Props,
) -> Html {
    let app = use_app();
    let language = use_language();
    let level = use_memo((), |()| {
        OpenLevel::outside_library(&app, drawing.clone(), onchange.clone())
    });
    let drawing = use_open_item(&level);
    let (pen, gesture) = use_pen(&level);

    let playable = drawing.level().ok();
    let faults = Rc::new(playable.as_ref().map(Level::faults).unwrap_or_default());
    let is_unfinished = playable.is_none();
    let ontry = when_some(ontry, move |()| playable.clone());

    html! {
        <div class="editor">
            <Canvas drawing={drawing.clone()} faults={&faults} {pen} {gesture} />
            <div class="panel">
                <p class="goal-line">{ lesson::DRAW_GOAL.get(language) }</p>
                { verdict(&level, faults.len(), language) }
                <div class="tools four">
                    { undo_redo(&level) }
                    <Button
                        icon={icons::REPAIR}
                        label={editor::REPAIR}
                        testid="repair"
                        disabled={faults.is_empty()}
                        once=true
                        onpress={level.stepping(Sketch::repair)}
                    />
                    <Button
                        icon={icons::PLAY}
                        label={editor::TRY}
                        look={Look::Primary}
                        testid="try"
                        disabled={is_unfinished}
                        once=true
                        onpress={ontry}
                    />
                </div>
                <NoticeBoard />
            </div>
        </div>
    }
}
