//! The illustrated argument that six vertices never draw, and the home page's picture.

use yew::prelude::*;

use super::figure::{Disc, VIEW_BOX, along};
use crate::games::triangle::{Edge, Vertex};
use crate::i18n::triangle as texts;
use crate::routes::{Opening, Route};
use crate::ui::components::{Link, Sections, icons};
use crate::ui::play::{Frame, Heading, NoticeBoard};

/// Each list is like `1-2 3-4`.
#[derive(PartialEq, Properties)]
struct FigureProps {
    vertices: usize,
    blue: &'static str,
    #[prop_or_default]
    red: &'static str,
    #[prop_or_default]
    thick: &'static str,
}

/// A board with lines that need not come from a game.
#[component]
fn Figure(
    &FigureProps {
        vertices,
        blue,
        red,
        thick,
    }: &FigureProps,
) -> Html {
    let class = |edge: Edge| {
        let lists = [("blue", blue), ("red", red), ("thick", thick)].into_iter();
        let holding = lists.filter(|(_, list)| {
            list.split(' ')
                .any(|listed| Edge::parse(listed) == Some(edge))
        });
        classes!("line", holding.map(|(class, _)| class).collect::<Vec<_>>())
    };
    html! {
        <svg class="figure" viewBox={VIEW_BOX} aria-hidden="true">
            for edge in Edge::all(vertices) {
                <path class={class(edge)} d={along(edge, vertices)} />
            }
            for vertex in Vertex::all(vertices) {
                <Disc {vertex} {vertices} />
            }
        </svg>
    }
}

pub fn art() -> Html {
    html! {
        <Figure vertices=6 blue="1-3 3-5 1-5" red="1-2 2-4 5-6" thick="1-3 3-5 1-5" />
    }
}

#[component]
pub fn WhyNoDraw() -> Html {
    let pictures = vec![
        html! { <Figure vertices=5 blue="1-2 2-3 3-4 4-5 1-5" red="1-3 3-5 2-5 2-4 1-4" /> },
        html! { <Figure vertices=6 blue="1-3 1-4 1-5" red="1-2 1-6" /> },
        html! { <Figure vertices=6 blue="1-3 1-4 1-5 3-4" thick="1-3 1-4 3-4" /> },
        html! { <Figure vertices=6 blue="1-3 1-4 1-5" red="3-4 4-5 3-5" thick="3-4 4-5 3-5" /> },
    ];
    html! {
        <Frame heading={Heading::new(texts::WHY)}>
            <div class="article illustrated">
                <NoticeBoard />
                <Sections text={texts::WHY_STEPS} {pictures} />
                <Link
                    icon={icons::LEFT}
                    label={texts::BACK_TO_GAME}
                    to={Route::Triangle(Opening::Saved)}
                />
            </div>
        </Frame>
    }
}
