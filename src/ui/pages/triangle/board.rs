//! The polygon that is played on.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::figure::{Disc, Point, VIEW_BOX, along, between, point};
use crate::engine::{Named, Rules};
use crate::games::triangle::{Colouring, Edge, Input, Player, Triangle, Vertex};
use crate::i18n::triangle as texts;
use crate::platform::page;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::flag;
use crate::ui::play::ViewProps;

pub const VERTEX: &str = "data-vertex";
pub const CLOSES: &str = "closes";

fn vertex_at(element: Option<Element>) -> Option<Vertex> {
    page::value_at(element, VERTEX)?.parse().ok()
}

#[component]
pub fn Board(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let (language, settings, svg) = (use_language(), use_settings(), use_node_ref());
    let (dragged_from, pointer) = (use_mut_ref(|| None::<Vertex>), use_state_eq(|| None::<Point>));
    let play = view.play();
    let (context, controller) = (&play.context, &play.controller);
    let shown = context.session.game_after(context.step());
    let (vertices, marked) = (shown.vertices(), controller.marked(context));
    let mark = |edge: Edge| match shown.owner(edge) {
        Some(_) => None,
        None if settings.mark_closing
            && !marked.is_over()
            && marked.closes(edge, marked.turn()) =>
        {
            Some(CLOSES)
        }
        None => controller.thinking.values.as_ref()?.get(edge).map(Named::name),
    };
    let advice =
        controller.mistake_on_show(context).or(controller.thinking.hint.map(|hint| hint.edge));
    let mut edges: Vec<Edge> = Edge::all(vertices).collect();
    edges.sort_by_key(|&edge| (shown.owner(edge).is_some(), shown.is_closing(edge)));

    // The computer's line follows a person's at once, so both draw themselves.
    let played = &context.session.played()[..context.step()];
    let newest =
        &played[played.len().saturating_sub(1 + usize::from(controller.computed.is_some()))..];
    let (inputs, accepts_moves) = (view.inputs(), controller.accepts_moves(context));
    let onclick = inputs.filter_reform(|event: MouseEvent| {
        vertex_at(event.target_dyn_into()).map(if event.detail() > 1 {
            Input::PickAgain
        } else {
            Input::Pick
        })
    });
    let from = dragged_from.clone();
    let onpointerdown = move |event: PointerEvent| {
        if event.is_primary() {
            from.replace(
                vertex_at(event.target_dyn_into()).filter(|_| accepts_moves && event.button() == 0),
            );
        }
    };
    let (from, set_pointer, area) = (dragged_from.clone(), pointer.setter(), svg.clone());
    let onpointermove = move |event: PointerEvent| {
        if event.is_primary() && from.borrow().is_some() {
            set_pointer.set(area.cast().map(|area| board_point(&area, &event)));
        }
    };
    let (from, set_pointer) = (dragged_from.clone(), pointer.setter());
    let lift = Callback::from(move |event: PointerEvent| {
        if let Some(from) = from.borrow_mut().take_if(|_| event.is_primary()) {
            set_pointer.set(None);
            let under =
                document().element_from_point(event.client_x() as f32, event.client_y() as f32);
            let edge = vertex_at(under).and_then(|to| Edge::new(from, to));
            edge.filter(|_| event.type_() == "pointerup")
                .into_iter()
                .for_each(|edge| inputs.emit(Input::Draw(edge)));
        }
    });
    html! {
        <div class="stage">
            <svg
                ref={svg}
                class="polygon"
                viewBox={VIEW_BOX}
                role="group"
                aria-label={texts::BOARD.get(language)}
                onclick={move |event| _ = onclick.emit(event)}
                {onpointerdown}
                {onpointermove}
                onpointerup={&lift}
                onpointercancel={&lift}
                onpointerleave={lift}
            >
                if let Some(&last) = played.last() { <path class="last" d={along(last, vertices)} /> }
                if let Some(advice) = advice { <path class="advice" d={along(advice, vertices)} /> }
                <g>
                    for edge in edges {
                        <Line key={edge.to_string()} {edge} {vertices} owner={shown.owner(edge)} is_closing={shown.is_closing(edge)} is_new={newest.contains(&edge)} mark={mark(edge)} />
                    }
                </g>
                <g>for (edge, times) in controller.refused.into_iter() { <path key={times} class="refused" d={along(edge, vertices)} /> }</g>
                if let (Some(from), Some(to)) = (*dragged_from.borrow(), *pointer) {
                    <path class="drag" d={between([point(from, vertices), to])} />
                }
                for vertex in Vertex::all(vertices) {
                    <VertexButton {vertex} {vertices} joined={[Player::Blue, Player::Red].map(|player| neighbours(&shown, vertex, player))} selected={controller.selected == Some(vertex)} />
                }
            </svg>
        </div>
    }
}

/// A point of the screen in the board's units.
fn board_point(board: &Element, event: &PointerEvent) -> Point {
    let area = board.get_bounding_client_rect();
    let scale = 2000.0 / area.width().min(area.height());
    let from_centre = |point: i32, start: f64, length: f64| {
        ((f64::from(point) - start - length / 2.0) * scale) as i32
    };
    (
        from_centre(event.client_x(), area.left(), area.width()),
        from_centre(event.client_y(), area.top(), area.height()),
    )
}

#[derive(PartialEq, Properties)]
struct LineProps {
    edge: Edge,
    vertices: usize,
    owner: Option<Player>,
    is_closing: bool,
    is_new: bool,
    mark: Option<&'static str>,
}

#[component]
fn Line(&LineProps { edge, vertices, owner, is_closing, is_new, mark }: &LineProps) -> Html {
    let origin = is_new.then(|| point(edge.ends()[0], vertices));
    html! {
        <path
            class={if is_new { "line new" } else { "line" }}
            style={origin.map(|(x, y)| format!("transform-origin:{x}px {y}px"))}
            d={along(edge, vertices)}
            data-edge={edge.to_string()}
            data-owner={owner.map_or("none", Named::name)}
            data-closing={is_closing.then_some("true")}
            data-mark={mark}
        />
    }
}

fn neighbours(game: &Triangle, vertex: Vertex, player: Player) -> Vec<Vertex> {
    let is_joined = |&other: &Vertex| {
        Edge::new(vertex, other).is_some_and(|edge| game.owner(edge) == Some(player))
    };
    Vertex::all(game.vertices()).filter(is_joined).collect()
}

#[derive(PartialEq, Properties)]
struct VertexProps {
    vertex: Vertex,
    vertices: usize,
    /// By player.
    joined: [Vec<Vertex>; 2],
    selected: bool,
}

#[component]
fn VertexButton(&VertexProps { vertex, vertices, ref joined, selected }: &VertexProps) -> Html {
    let language = use_language();
    let listed = |player: Player| {
        let numbers: Vec<String> = joined[player as usize].iter().map(Vertex::to_string).collect();
        if numbers.is_empty() { texts::NO_LINES.get(language).into() } else { numbers.join(", ") }
    };
    html! {
        <g
            role="button"
            tabindex="0"
            aria-label={texts::vertex(vertex, listed(Player::Blue), listed(Player::Red)).get(language)}
            aria-pressed={flag(selected)}
            data-vertex={vertex.to_string()}
            data-selected={selected.then_some("true")}
        >
            <Disc {vertex} {vertices} />
        </g>
    }
}
