//! The polygon that is played on.

use yew::prelude::*;

use super::dragging::{use_dragging, vertex_at};
use super::figure::{Disc, VIEW_BOX, along, between, point};
use crate::engine::{Named, Rules};
use crate::games::triangle::{Colouring, Edge, Input, Player, Slip, Triangle, Vertex};
use crate::i18n::triangle as texts;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{flag, when_some};
use crate::ui::play::ViewProps;

pub const CLOSES: &str = "closes";

#[component]
pub fn Board(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let context = &play.context;
    let controller = &play.controller;
    let shown = context.session.game_after(context.step());
    let vertices = shown.vertices();
    let marked = controller.marked(context);
    let mark = |edge: Edge| match shown.owner(edge) {
        Some(_) => None,
        None if settings.mark_closing
            && !marked.is_over()
            && marked.closes(edge, marked.turn()) =>
        {
            Some(CLOSES)
        }
        None => controller
            .thinking
            .values
            .as_ref()?
            .get(edge)
            .map(Named::name),
    };
    let safe_line = match context.replay.and_then(|_| Slip::of(&context.session)) {
        Some(Slip::ClosedNeedlessly { index, safe }) if context.step() == index + 1 => Some(safe),
        _ => None,
    };
    let advice = controller
        .mistake_on_show(context)
        .or(safe_line)
        .filter(|_| view.terms.allows_help)
        .or(controller.thinking.hint.map(|hint| hint.edge));
    let mut edges: Vec<Edge> = Edge::all(vertices).collect();
    edges.sort_by_key(|&edge| (shown.owner(edge).is_some(), shown.is_closing(edge)));

    let played = &context.session.played()[..context.step()];
    let setup = context.session.setup();
    let is_first_move =
        setup.wins == [0, 0] && setup.puzzle.is_none() && !play.can_undo() && !play.can_redo();
    let example = shown.free_edges().get(1).copied();
    let example = example.filter(|_| {
        is_first_move && controller.accepts_moves(context) && controller.selected.is_none()
    });
    let dragging = use_dragging(
        controller.accepts_moves(context),
        view.inputs().reform(Input::Draw),
    );
    let onclick = when_some(&view.inputs(), |click: MouseEvent| {
        let vertex = vertex_at(click.target_dyn_into())?;
        Some(if click.detail() > 1 {
            Input::PickAgain(vertex)
        } else {
            Input::Pick(vertex)
        })
    });
    let joined =
        |vertex| [Player::Blue, Player::Red].map(|player| neighbours(&shown, vertex, player));

    html! {
        <div class="stage">
            <svg
                ref={&dragging.board}
                class="polygon"
                viewBox={VIEW_BOX}
                role="group"
                aria-label={texts::BOARD.get(language)}
                {onclick}
                onpointerdown={&dragging.ondown}
                onpointermove={&dragging.onmove}
                onpointerup={&dragging.onend}
                onpointercancel={&dragging.onend}
                onpointerleave={&dragging.onend}
            >
                if let Some(&last) = played.last() {
                    <path class="last" d={along(last, vertices)} />
                }
                if let Some(advice) = advice {
                    <path class="advice" d={along(advice, vertices)} />
                }
                <g>
                    for edge in edges {
                        <Line
                            key={edge.to_string()}
                            {edge}
                            {vertices}
                            owner={shown.owner(edge)}
                            is_closing={shown.is_closing(edge)}
                            is_new={played.last() == Some(&edge)}
                            mark={mark(edge)}
                        />
                    }
                </g>
                <g>
                    for (edge, times) in controller.refused.into_iter() {
                        <path key={times} class="refused" d={along(edge, vertices)} />
                    }
                </g>
                if let Some((from, to)) = dragging.line {
                    <path class="drag" d={between([point(from, vertices), to])} />
                }
                for vertex in Vertex::all(vertices) {
                    <VertexButton
                        {vertex}
                        {vertices}
                        joined={joined(vertex)}
                        selected={controller.is_lit(vertex)}
                    />
                }
                if let Some(example) = example {
                    { how_to_draw(example, vertices) }
                }
            </svg>
            if example.is_some() {
                <p class="how-to-draw" data-testid="how-to-draw">
                    { texts::HOW_TO_DRAW.get(language) }
                </p>
            }
        </div>
    }
}

/// A finger that draws a line, until the first one has been drawn.
fn how_to_draw(edge: Edge, vertices: usize) -> Html {
    let [(x, y), (to_x, to_y)] = edge.ends().map(|end| point(end, vertices));
    html! {
        <g class="example" style={format!("--from:{x}px {y}px;--to:{to_x}px {to_y}px")}>
            <path d={along(edge, vertices)} pathLength="1" />
            <circle r="60" />
        </g>
    }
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
fn Line(
    &LineProps {
        edge,
        vertices,
        owner,
        is_closing,
        is_new,
        mark,
    }: &LineProps,
) -> Html {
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
fn VertexButton(
    &VertexProps {
        vertex,
        vertices,
        ref joined,
        selected,
    }: &VertexProps,
) -> Html {
    let language = use_language();
    let listed = |player: Player| {
        let numbers: Vec<String> = joined[player as usize]
            .iter()
            .map(Vertex::to_string)
            .collect();
        if numbers.is_empty() {
            texts::NO_LINES.get(language).into()
        } else {
            numbers.join(", ")
        }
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
