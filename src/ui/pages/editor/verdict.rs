use yew::prelude::*;

use super::easel::Easel;
use crate::games::mosaic::{Drawing, LevelError, Sketch};
use crate::i18n::{Message, editor, mosaic as texts};
use crate::ui::app::use_language;
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub easel: Easel,
    pub drawing: Drawing,
    pub faults: usize,
}

/// Whether the drawing can be won, or what it lacks.
#[component]
pub fn Verdict(Props { easel, drawing, faults }: &Props) -> Html {
    let language = use_language();
    html! {
        <div role="status">
            {match drawing.level() {
                Err(error) if drawing.text_error().is_some() => html! {
                    <div class="warning">
                        <p>{Message::from(error).get(language)}{" "}{editor::TEXT_FIRST.get(language)}</p>
                        <Button icon={icons::BIN} label={editor::DISCARD_TEXT} testid="discard-text" once=true onpress={easel.doing(Sketch::discard_text)} />
                    </div>
                },
                Err(LevelError::NoTargets) => html! { <p class="tip">{editor::DRAW_FIRST.get(language)}</p> },
                Err(error) => html! { <p class="tip">{Message::from(error).get(language)}</p> },
                Ok(_) if *faults > 0 => html! { <p class="warning">{texts::unwinnable(faults).get(language)}</p> },
                Ok(level) => html! { <p class="good">{if level.order_is_free() { editor::WINNABLE } else { editor::WINNABLE_IF_FAIR }.get(language)}</p> },
            }}
        </div>
    }
}
