//! The board with its moving piece and the hint.

use yew::prelude::*;

use super::scene::{Marks, Scene, cell_class, place_under, position};
use super::touch::Touch;
use crate::engine::{Direction, Language, Named, Play, Rules};
use crate::games::mosaic::{Cell, Goal, Happened, Hint, Input, Steering};
use crate::i18n::mosaic as texts;
use crate::library::BoardView;
use crate::ui::app::{use_language, use_settings};
use crate::ui::play::ViewProps;

#[component]
pub fn Stage(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let (language, settings, play) = (use_language(), use_settings(), view.play());
    let (game, controller) = (play.session().game(), &play.controller);
    let (board, place, piece) =
        (game.board(), controller.walk.place, (view.game_number, controller.pieces));
    let (row, col) = board.row_col(place);
    let hint = controller.help.hint.as_ref();
    let edge = hint.and_then(|hint| hint.trail.last().copied()).unwrap_or(place);
    let exit = Direction::ALL.iter().find(|&&direction| board.neighbour(edge, direction).is_none());
    // A finished picture is worth seeing whole.
    let scale = if game.is_over() { BoardView::Whole } else { settings.board_view };
    let (inputs, tapped) = (view.inputs(), board.clone());
    let on_tap = move |point| {
        place_under(&tapped, point).into_iter().for_each(|place| inputs.emit(Input::WalkTo(place)))
    };
    let scene = html! {
        <Scene {board} size={play.session().setup().level().layout().size} faults={&controller.faults} {scale} focus={place}>
            <div key={format!("{piece:?}")}>
                if let Happened::Stuck(place) = controller.happened {
                    <div class={classes!("on-cell", "stuck", cell_class(board[place]))} style={position(board, place)} />
                }
                if let Happened::Fell(place, colour, direction) = controller.happened {
                    <div class={classes!("on-cell", "falling", cell_class(Cell::Filled(colour)))} data-arrow={direction.name()} style={position(board, place)} />
                }
                if let Some(colour) = game.piece() {
                    <div
                        class={classes!("on-cell", "piece", cell_class(Cell::Filled(colour)))}
                        data-testid="piece"
                        data-row={(row + 1).to_string()}
                        data-col={(col + 1).to_string()}
                        style={position(board, place)}
                    />
                }
            </div>
            if let Some(Hint { goal, trail }) = hint {
                <Marks class="trail" {board} places={trail.clone()} shape="m.5.5h.001" />
                if let Goal::Place(target) = *goal {
                    <div class="on-cell goal" style={position(board, target)} />
                } else {
                    <div class="on-cell exit" data-arrow={exit.map(|exit| exit.name())} style={position(board, edge)} />
                }
            }
        </Scene>
    };
    html! {
        <div class="stage" role="application" tabindex="0" aria-label={texts::board(board.rows(), board.cols()).get(language)}>
            <Touch on_step={view.inputs().reform(Input::Step)} {on_tap} {piece} surface={scene} />
        </div>
    }
}

/// Where the piece is and what lies around it.
pub fn spoken(play: &Play<Steering>, language: Language) -> String {
    let (board, place) = (play.session().game().board(), play.controller.walk.place);
    let Some(piece) = play.session().game().piece() else {
        return texts::HURA.get(language).into();
    };
    let (row, col) = board.row_col(place);
    let mut words = match play.controller.happened {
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
