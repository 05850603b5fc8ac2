//! The board with its moving piece and the hint.

use yew::prelude::*;

use super::pieces::Pieces;
use super::scene::{Scene, place_under};
use super::touch::Touch;
use crate::engine::{Direction, Language, Named, Rules};
use crate::games::mosaic::{Happened, Input, Mosaic, Place, Steering};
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
    // A finished picture is worth seeing whole.
    let scale = if game.is_over() {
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
            <Pieces
                {board}
                piece={game.piece()}
                {place}
                number={piece}
                happened={controller.happened}
                hint={controller.help.hint.clone()}
            />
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
