//! Steering by touch: arrow buttons or swipes. Both make one step, and repeat while held.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::engine::{Direction, Named};
use crate::i18n::mosaic as texts;
use crate::ui::app::use_language;
use crate::ui::components::{icons, when_some};

const FIRST_REPEAT_MS: u32 = 400;
const REPEAT_MS: u32 = 120;
const SWIPE_PIXELS: i32 = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_step: Callback<Direction>,
    /// The game's number and the piece's.
    /// A change stops the repeat, so that a finger left down does not carry off the next piece.
    #[prop_or_default]
    pub piece: (u32, u32),
    /// A press on the surface that ended without a swipe, and its point on the screen.
    #[prop_or_default]
    pub on_tap: Callback<(i32, i32)>,
    /// What is swiped over. Without it, the arrow buttons show.
    #[prop_or_default]
    pub surface: Option<Html>,
}

#[derive(Clone)]
pub enum Msg {
    Hold(Direction, u32),
    /// From the keyboard or a screen reader, which never hold.
    Click(Direction),
    Press(i32, i32),
    Drag(i32, i32),
    Lift,
    Release,
}

pub struct Touch {
    send: Callback<Msg>,
    repeat: Option<Timeout>,
    swipe_start: Option<(i32, i32)>,
}

impl Component for Touch {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            send: ctx.link().callback(|message| message),
            repeat: None,
            swipe_start: None,
        }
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
                let link = ctx.link().clone();
                self.repeat = Some(Timeout::new(wait, move || {
                    link.send_message(Msg::Hold(direction, REPEAT_MS))
                }));
                ctx.props().on_step.emit(direction);
            }
            Msg::Click(direction) => ctx.props().on_step.emit(direction),
            Msg::Press(x, y) => self.swipe_start = Some((x, y)),
            Msg::Drag(x, y) => {
                if let Some(direction) = self
                    .swipe_start
                    .and_then(|start| swiped(x - start.0, y - start.1))
                {
                    self.swipe_start = None;
                    return Component::update(self, ctx, Msg::Hold(direction, FIRST_REPEAT_MS));
                }
            }
            Msg::Lift => {
                self.repeat = None;
                if let Some(point) = self.swipe_start.take() {
                    ctx.props().on_tap.emit(point);
                }
            }
            Msg::Release => {
                self.repeat = None;
                self.swipe_start = None;
            }
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let release = link.callback(|_: PointerEvent| Msg::Release);
        let pointer = |message: fn(i32, i32) -> Msg| {
            link.batch_callback(move |event: PointerEvent| {
                (event.is_primary() && event.button() <= 0)
                    .then(|| message(event.client_x(), event.client_y()))
            })
        };
        let surface = ctx.props().surface.clone();
        html! {
            <div
                class={if surface.is_some() { "swipe" } else { "pad" }}
                onpointerdown={surface.is_some().then(|| pointer(Msg::Press))}
                onpointermove={pointer(Msg::Drag)}
                onpointerup={link.callback(|_| Msg::Lift)}
                onpointercancel={&release}
                onpointerleave={&release}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                if let Some(surface) = surface {
                    { surface }
                } else {
                    for &direction in Direction::ALL {
                        <Arrow {direction} send={&self.send} />
                    }
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ArrowProps {
    direction: Direction,
    send: Callback<Msg>,
}

#[component]
fn Arrow(ArrowProps { direction, send }: &ArrowProps) -> Html {
    let direction = *direction;
    let language = use_language();
    let onpointerdown = when_some(send, move |event: PointerEvent| {
        (event.button() == 0).then_some(Msg::Hold(direction, FIRST_REPEAT_MS))
    });
    let onclick = when_some(send, move |event: MouseEvent| {
        (event.detail() == 0).then_some(Msg::Click(direction))
    });
    html! {
        <button
            class="button"
            data-arrow={direction.name()}
            aria-label={texts::direction(direction).get(language)}
            {onpointerdown}
            onpointerleave={send.reform(|_| Msg::Release)}
            {onclick}
        >
            { icons::arrow(direction) }
        </button>
    }
}

fn swiped(right: i32, down: i32) -> Option<Direction> {
    let direction = if right.abs() > down.abs() {
        if right > 0 {
            Direction::Right
        } else {
            Direction::Left
        }
    } else if down > 0 {
        Direction::Down
    } else {
        Direction::Up
    };
    (right.abs().max(down.abs()) >= SWIPE_PIXELS).then_some(direction)
}
