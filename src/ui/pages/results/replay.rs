//! An answer's picture after so many of its moves.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, Replay};
use crate::decks::Face;
use crate::engine::{Language, Timeline};
use crate::games::mosaic::{Mosaic, Place};
use crate::games::pexeso::{Move, Pexeso, Practice};
use crate::library::BoardView;
use crate::ui::components::CardFace;
use crate::ui::pages::mosaic::{Marks, Scene};
use crate::ui::pages::triangle::Diagram;

pub fn move_count(replay: &Replay) -> usize {
    match replay {
        Replay::Mosaic(played) => played.cursor(),
        Replay::Deck(played) => played.cursor(),
        Replay::Triangle(played) => played.cursor(),
        Replay::Drawing(_) | Replay::Program(_) => 0,
    }
}

/// `step` is at most the count of moves.
pub fn replay_picture(replay: &Replay, step: usize, language: Language) -> Html {
    match replay {
        Replay::Mosaic(played) => mosaic(played, step),
        Replay::Deck(played) => cards(played, step),
        Replay::Triangle(played) => {
            let marked = Vec::from_iter(played.played()[..step].last().copied());
            html! {
                <Diagram game={played.game_after(step)} {marked} />
            }
        }
        Replay::Drawing(level) => mosaic(&Timeline::new(Activity::mosaic(level, "", 0)), 0),
        Replay::Program(program) => {
            html! {
                <pre tabindex="0" data-testid="pupil-program">{ program.text(language) }</pre>
            }
        }
    }
}

fn mosaic(played: &Timeline<Mosaic>, step: usize) -> Html {
    let game = played.game_after(step);
    let level = played.setup().level();
    let steps = played.played()[..step]
        .last()
        .into_iter()
        .flat_map(|journey| journey.route.steps());
    let walk = |place: &mut Place, direction| {
        game.board()
            .neighbour(*place, direction)
            .inspect(|&next| *place = next)
    };
    let trail: Vec<Place> = steps.scan(level.start(), walk).collect();

    html! {
        <Scene
            board={game.board()}
            size={level.layout().size}
            faults={Rc::new(Vec::new())}
            scale={BoardView::Whole}
            focus={level.start()}
        >
            <Marks class="trail" board={game.board()} places={trail} shape="m.5.5h.001" />
        </Scene>
    }
}

/// The cards that a move has turned or matched.
fn cards(played: &Timeline<Pexeso>, step: usize) -> Html {
    let setup = played.setup();
    let game = played.game_after(step);
    let faces: Vec<Face> = match (game.practice(), played.played()[..step].last()) {
        (Some(Practice::Match(matching)), Some(Move::Match(places))) => places
            .iter()
            .map(|place| setup.face(matching.cards[place.index()]).clone())
            .collect(),
        (Some(&Practice::Learn(at)), _) => setup
            .pairs()
            .get(at)
            .into_iter()
            .flat_map(|pair| pair.0.clone())
            .collect(),
        (None, Some(Move::Turn(_))) => game
            .view()
            .latest()
            .iter()
            .map(|&(_, face)| face.clone())
            .collect(),
        _ => Vec::new(),
    };

    html! {
        <div class="turned">
            for face in faces {
                <CardFace {face} on_paper=true />
            }
        </div>
    }
}
