//! Draws a line by dragging from one vertex to another.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::figure::Point;
use crate::games::triangle::{Edge, Vertex};
use crate::platform::page;

pub const VERTEX: &str = "data-vertex";

pub fn vertex_at(element: Option<Element>) -> Option<Vertex> {
    page::value_at(element, VERTEX)?.parse().ok()
}

/// The board's element, its listeners, and the line that is being dragged.
pub struct Dragging {
    pub board: NodeRef,
    pub line: Option<(Vertex, Point)>,
    pub ondown: Callback<PointerEvent>,
    pub onmove: Callback<PointerEvent>,
    /// Also for a drag that is cancelled or leaves the board.
    pub onend: Callback<PointerEvent>,
}

#[hook]
pub fn use_dragging(is_allowed: bool, ondraw: Callback<Edge>) -> Dragging {
    let board = use_node_ref();
    let start = use_mut_ref(|| None::<Vertex>);
    let pointer = use_state_eq(|| None::<Point>);

    let ondown = {
        let start = start.clone();
        move |event: PointerEvent| {
            if event.is_primary() {
                let vertex = vertex_at(event.target_dyn_into());
                start.replace(vertex.filter(|_| is_allowed && event.button() == 0));
            }
        }
    };
    let onmove = {
        let start = start.clone();
        let pointer = pointer.setter();
        let board = board.clone();
        move |event: PointerEvent| {
            if event.is_primary() && start.borrow().is_some() {
                pointer.set(board.cast().map(|board| board_point(&board, &event)));
            }
        }
    };
    let line = start.borrow().zip(*pointer);
    let onend = move |event: PointerEvent| {
        let Some(from) = start.borrow_mut().take_if(|_| event.is_primary()) else {
            return;
        };
        pointer.set(None);
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        if event.type_() == "pointerup"
            && let Some(edge) = vertex_at(under).and_then(|to| Edge::new(from, to))
        {
            ondraw.emit(edge);
        }
    };
    Dragging {
        board,
        line,
        ondown: ondown.into(),
        onmove: onmove.into(),
        onend: onend.into(),
    }
}

/// A point of the screen in the board's units.
fn board_point(board: &Element, event: &PointerEvent) -> Point {
    let area = board.get_bounding_client_rect();
    let scale = 2000.0 / area.width().min(area.height());
    let from_centre = |point: i32, start: f64, length: f64| {
        ((f64::from(point) - start - length / 2.0) * scale) as i32
    };
    let x = from_centre(event.client_x(), area.left(), area.width());
    let y = from_centre(event.client_y(), area.top(), area.height());
    (x, y)
}
