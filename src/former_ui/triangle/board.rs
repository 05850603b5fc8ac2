//! The polygon as SVG, in units that make whole numbers precise enough.

use js_sys::Math;
use trojhra::engine::Named;
use trojhra::games::triangle::{Edge, Triangle};
use yew::prelude::*;

pub const VIEW_BOX: &str = "-1000 -1000 2000 2000";
const RADIUS: f64 = 870.0;

pub fn point(vertex: usize, vertices: usize) -> (i32, i32) {
    let angle = std::f64::consts::TAU * vertex as f64 / vertices as f64;
    // An odd polygon has a flat bottom, so it sits centred a little lower.
    let lowered =
        (vertices % 2) as f64 * (1.0 - Math::cos(std::f64::consts::PI / vertices as f64)) / 2.0;
    ((RADIUS * Math::sin(angle)) as i32, (RADIUS * (lowered - Math::cos(angle))) as i32)
}

fn ends(edge: Edge, vertices: usize) -> [(i32, i32); 2] {
    edge.ends().map(|end| point(end.index(), vertices))
}

fn outline([(x1, y1), (x2, y2)]: [(i32, i32); 2]) -> String {
    format!("M{x1} {y1}L{x2} {y2}")
}

/// A line that is only decoration: a halo, a hint or a drag in progress.
pub fn stroke(class: &'static str, ends: [(i32, i32); 2]) -> Html {
    html! { <path {class} d={outline(ends)} /> }
}

pub fn along(class: &'static str, edge: Edge, vertices: usize) -> Html {
    stroke(class, ends(edge, vertices))
}

/// Every line, the coloured ones on top. `mark` gives a free line its teaching mark.
pub fn lines(game: &Triangle, mark: &dyn Fn(Edge) -> Option<&'static str>) -> Html {
    let line = |edge: Edge| {
        let owner = game.owner(edge);
        html! {
            <path
                key={edge.to_string()}
                class="line"
                d={outline(ends(edge, game.vertices()))}
                data-edge={edge.to_string()}
                data-owner={owner.map_or("none", Named::name)}
                data-closing={game.is_closing(edge).then_some("true")}
                data-mark={owner.is_none().then(|| mark(edge)).flatten()}
            />
        }
    };
    let layer =
        |edge: Edge| usize::from(game.owner(edge).is_some()) + usize::from(game.is_closing(edge));
    let edges = (0..3)
        .flat_map(|wanted| Edge::all(game.vertices()).filter(move |&edge| layer(edge) == wanted));
    html! { <g>{for edges.map(line)}</g> }
}

/// A vertex's circle and number.
pub fn disc(vertex: usize, vertices: usize) -> Html {
    let (x, y) = point(vertex, vertices);
    html! {
        <g class="disc" transform={format!("translate({x} {y})")}>
            <circle class="reach" r="128" /><circle r="78" /><text y="30">{vertex + 1}</text>
        </g>
    }
}
