use yew::prelude::*;

use super::OpenLevel;
use crate::engine::Language;
use crate::games::mosaic::{LevelError, Sketch};
use crate::i18n::{Message, editor, mosaic as texts};
use crate::ui::components::{Button, icons};

/// Whether the drawing can be won, or what it lacks.
pub fn verdict(level: &OpenLevel, faults: usize, language: Language) -> Html {
    let drawing = level.value();
    let line = |class: &'static str, message: Message| {
        html! {
            <p {class}>{ message.get(language) }</p>
        }
    };
    let verdict = match drawing.level() {
        Err(error) if drawing.text_error().is_some() => html! {
            <div class="row text-first">
                <p class="quiet">
                    if drawing.written().is_none() {
                        { Message::from(error).get(language) }
                        { " " }
                    }
                    { editor::TEXT_FIRST.get(language) }
                </p>
                <Button
                    icon={icons::PICTURE}
                    label={editor::KEEP_PICTURE}
                    testid="discard-text"
                    once=true
                    onpress={level.stepping(Sketch::discard_text)}
                />
            </div>
        },
        Err(LevelError::NoTargets) => line("tip", editor::DRAW_FIRST.into()),
        Err(error) => line("tip", error.into()),
        Ok(_) if faults > 0 => line("warning", texts::unwinnable(faults)),
        Ok(_) if drawing.to_task().is_ok_and(|task| task.has_changed_order()) => {
            line("warning", editor::ORDER_CHANGED.into())
        }
        Ok(level) if level.order_is_free() => line("good", editor::WINNABLE.into()),
        Ok(_) => line("good", editor::WINNABLE_IF_FAIR.into()),
    };
    html! {
        <div role="status">{ verdict }</div>
    }
}
