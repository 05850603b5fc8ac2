use yew::prelude::*;

use super::figure::{Disc, VIEW_BOX, along};
use crate::engine::Named;
use crate::games::triangle::{Edge, Triangle, Vertex};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Triangle,
    #[prop_or_default]
    pub marked: Vec<Edge>,
}

/// A position to look at.
#[component]
pub fn Diagram(Props { game, marked }: &Props) -> Html {
    let vertices = game.vertices();
    let mut edges = Edge::all(game.vertices()).collect::<Vec<_>>();
    edges.sort_by_key(|&edge| game.owner(edge).is_some());
    html! {
        <svg class="diagram" viewBox={VIEW_BOX} aria-hidden="true">
            for &edge in marked {
                <path class="advice" d={along(edge, vertices)} />
            }
            for edge in edges {
                <path
                    class={classes!("line", game.owner(edge).map(Named::name), game.is_closing(edge).then_some("thick"))}
                    d={along(edge, vertices)}
                />
            }
            for vertex in Vertex::all(vertices) {
                <Disc {vertex} {vertices} />
            }
        </svg>
    }
}
