//! Steering by touch: arrow buttons or swipes. Both make one step, and repeat while held.

use gloo::timers::callback::Timeout;
use trojhra::engine::{Direction, Named};
use trojhra::i18n::mosaic as texts;
use yew::prelude::*;

use crate::ui::game_page::after;
use crate::ui::icons;
use crate::ui::language::t;

const FIRST_REPEAT_MS: u32 = 400;
const REPEAT_MS: u32 = 120;
const SWIPE_PIXELS: i32 = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_step: Callback<Direction>,
    /// A change stops the repeat, so that a finger left down does not carry off the next piece.
    pub piece: u32,
    /// What is swiped over. Without it, the arrow buttons show.
    #[prop_or_default]
    pub surface: Option<Html>,
}

#[derive(Clone)]
pub enum Msg {
    Hold(Direction, u32),
    /// From the keyboard or a screen reader, which never hold.
    Click(Direction),
    Touch(i32, i32),
    Drag(i32, i32),
    Release,
}

#[derive(Default)]
pub struct Steering {
    repeat: Option<Timeout>,
    swipe_start: Option<(i32, i32)>,
}

impl Component for Steering {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().piece != old.piece {
            self.repeat = None;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Hold(direction, wait) => {
                self.repeat = after(ctx.link(), wait, Msg::Hold(direction, REPEAT_MS));
                ctx.props().on_step.emit(direction);
            }
            Msg::Click(direction) => ctx.props().on_step.emit(direction),
            Msg::Touch(x, y) => self.swipe_start = Some((x, y)),
            Msg::Drag(x, y) => {
                if let Some(direction) =
                    self.swipe_start.and_then(|start| swiped(x - start.0, y - start.1))
                {
                    self.swipe_start = None;
                    return Component::update(self, ctx, Msg::Hold(direction, FIRST_REPEAT_MS));
                }
            }
            Msg::Release => *self = Self::default(),
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let release = link.callback(|_: PointerEvent| Msg::Release);
        let pointer = |message: fn(i32, i32) -> Msg| {
            link.batch_callback(move |event: PointerEvent| {
                event.is_primary().then(|| message(event.client_x(), event.client_y()))
            })
        };
        let arrow = |&direction: &Direction| {
            let icon = [icons::UP, icons::DOWN, icons::LEFT, icons::RIGHT][direction as usize];
            html! {
                <button
                    class="button"
                    data-arrow={direction.name()}
                    aria-label={t(texts::direction(direction))}
                    onpointerdown={link.batch_callback(move |event: PointerEvent| (event.button() == 0).then_some(Msg::Hold(direction, FIRST_REPEAT_MS)))}
                    onpointerleave={&release}
                    onclick={link.batch_callback(move |event: MouseEvent| (event.detail() == 0).then_some(Msg::Click(direction)))}
                >
                    {icon.view()}
                </button>
            }
        };
        let surface = ctx.props().surface.clone();
        html! {
            <div
                class={if surface.is_some() { "swipe" } else { "pad" }}
                onpointerdown={surface.is_some().then(|| pointer(Msg::Touch))}
                onpointermove={pointer(Msg::Drag)}
                onpointerup={&release}
                onpointercancel={&release}
                onpointerleave={&release}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                {surface.unwrap_or_else(|| Direction::ALL.iter().map(arrow).collect())}
            </div>
        }
    }
}

fn swiped(right: i32, down: i32) -> Option<Direction> {
    (right.abs().max(down.abs()) >= SWIPE_PIXELS).then_some(
        match (right.abs() > down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        },
    )
}
