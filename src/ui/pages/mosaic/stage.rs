//! The board with its moving piece and the hint.

use std::rc::Rc;

use yew::prelude::*;

use super::pieces::Pieces;
use super::scene::{Marks, Scene, cell_class, place_under, position};
use super::touch::Touch;
use crate::engine::{Direction, Language, Named, Rules};
use crate::games::mosaic::{Board, Cell, DeadEnd, Happened, Input, Mosaic, Place, Steering};
use crate::i18n::mosaic as texts;
use crate::library::BoardView;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::when_some;
use crate::ui::play::ViewProps;

#[component]
pub fn Stage(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let game = play.session().game();
    let controller = &play.controller;
    let board = game.board();
    let place = controller.walk.place;
    let piece = (view.game_number, controller.pieces);
    let is_presenting = view.app.screen.get().presenting;
    // A finished picture is worth seeing whole, and a class needs to see the coordinates.
    let scale = if game.is_over() || is_presenting {
        BoardView::Whole
    } else {
        settings.board_view
    };
    let tapped = board.clone();
    let on_tap = when_some(&view.inputs(), move |point| {
        place_under(&tapped, point).map(Input::WalkTo)
    });
    let scene = html! {
        <Scene
            {board}
            size={play.session().setup().level().layout().size}
            faults={&controller.faults}
            {scale}
            focus={place}
        >
            <div class="axes-place">
                if is_presenting {
                    { view.later("axes", |view| Box::pin(super::presenting::axes(view))) }
                }
            </div>
            <Pieces
                {board}
                piece={game.piece()}
                {place}
                number={piece}
                happened={controller.happened}
                hint={controller.help.hint.clone()}
            />
            if let Some(dead_end) = controller.dead_end.as_ref().filter(|_| settings.warn_when_lost || controller.help.hint_wanted) {
                { dead_end_marks(board, dead_end) }
            }
        </Scene>
    };
    html! {
        <div
            class="stage"
            role="application"
            tabindex="0"
            aria-label={texts::board(board.rows(), board.cols()).get(language)}
        >
            <Touch on_step={view.inputs().reform(Input::Step)} {on_tap} {piece} surface={scene} />
        </div>
    }
}

/// A ring round the target, and a ghost piece as far on its way as it gets.
fn dead_end_marks(board: &Rc<Board>, dead_end: &DeadEnd) -> Html {
    html! {
        <>
            <Marks
                class="trail ghost-trail"
                {board}
                places={dead_end.trail.clone()}
                shape="m.5.5h.001"
            />
            if let Some(&place) = dead_end.trail.last() {
                <div
                    class={classes!("on-cell", "ghost-piece", cell_class(Cell::Filled(dead_end.colour)))}
                    data-testid="ghost-piece"
                    style={position(board, place)}
                />
            }
            <Marks
                class="fault obstacle"
                {board}
                places={Vec::from_iter(dead_end.obstacle)}
                shape="m.25.25l.5.5m0-.5l-.5.5"
            />
            <div
                class="on-cell lost-target"
                data-testid="lost-target"
                style={position(board, dead_end.target)}
            />
        </>
    }
}

/// Where the piece is and what lies around it.
pub fn spoken(game: &Mosaic, place: Place, happened: Happened, language: Language) -> String {
    let board = game.board();
    let Some(piece) = game.piece() else {
        return texts::HURA.get(language).into();
    };
    let (row, col) = board.row_col(place);
    let mut words = match happened {
        Happened::Blocked => vec![texts::BLOCKED.get(language).into()],
        Happened::Stuck(_) => vec![texts::STUCK.get(language).into()],
        Happened::Nothing | Happened::Unreachable | Happened::Fell(..) => Vec::new(),
    };
    words.push(texts::piece_at(texts::colour(piece).get(language), row + 1, col + 1).get(language));
    for &direction in Direction::ALL {
        let beside = board
            .neighbour(place, direction)
            .map_or(texts::EDGE, |place| texts::cell(board[place]));
        words.push(format!(
            "{}: {}.",
            texts::direction(direction).get(language),
            beside.get(language)
        ));
    }
    words.join(" ")
}
