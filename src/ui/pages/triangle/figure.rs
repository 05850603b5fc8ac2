//! The polygon's geometry, in units that make whole numbers precise enough.

use std::f64::consts::{PI, TAU};

use yew::prelude::*;

use crate::games::triangle::{Edge, Vertex};

pub const VIEW_BOX: &str = "-1000 -1000 2000 2000";
const RADIUS: f64 = 870.0;

pub type Point = (i32, i32);

pub fn point(vertex: Vertex, vertices: usize) -> Point {
    let angle = TAU * vertex.index() as f64 / vertices as f64;
    // An odd polygon has a flat bottom, so it sits centred a little lower.
    let lowered = (vertices % 2) as f64 * (1.0 - (PI / vertices as f64).cos()) / 2.0;
    (
        (RADIUS * angle.sin()) as i32,
        (RADIUS * (lowered - angle.cos())) as i32,
    )
}

pub fn between([(x1, y1), (x2, y2)]: [Point; 2]) -> String {
    format!("M{x1} {y1}L{x2} {y2}")
}

pub fn along(edge: Edge, vertices: usize) -> String {
    between(edge.ends().map(|end| point(end, vertices)))
}

#[derive(PartialEq, Properties)]
pub struct DiscProps {
    pub vertex: Vertex,
    pub vertices: usize,
}

/// A vertex's circle and number.
#[component]
pub fn Disc(&DiscProps { vertex, vertices }: &DiscProps) -> Html {
    let (x, y) = point(vertex, vertices);
    html! {
        <g class="disc" transform={format!("translate({x} {y})")}>
            <circle class="reach" r="128" />
            <circle r="78" />
            <text y="30">{ vertex.to_string() }</text>
        </g>
    }
}
