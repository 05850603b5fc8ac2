//! What lies over the cells, whether a key or a program moves the piece.

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{Marks, cell_class, position};
use crate::engine::{Direction, Named};
use crate::games::mosaic::{Board, Cell, Colour, Goal, Happened, Hint, Place};
use crate::i18n::mosaic as texts;
use crate::platform::page;
use crate::ui::app::use_language;

const QUEUE_SHOWN: usize = 7;
/// As `.slides` in `mosaic.css` has it.
const SLIDE_MS: f64 = 70.0;

#[derive(PartialEq, Properties)]
pub struct PiecesProps {
    pub board: Rc<Board>,
    pub piece: Option<Colour>,
    pub place: Place,
    /// Changes with each piece, which then appears on the start and does not slide there.
    pub number: (u32, u32),
    pub happened: Happened,
    pub hint: Option<Hint>,
}

#[component]
pub fn Pieces(
    &PiecesProps {
        ref board,
        piece,
        place,
        number,
        happened,
        ref hint,
    }: &PiecesProps,
) -> Html {
    let (row, col) = board.row_col(place);
    // Under a held key, a piece that slid would trail behind its cell.
    let moved_at = use_mut_ref(|| 0.0);
    let slides = use_memo(place, |_| {
        page::now() - moved_at.replace(page::now()) > SLIDE_MS
    });
    let edge = hint
        .as_ref()
        .and_then(|hint| hint.trail.last().copied())
        .unwrap_or(place);
    let exit = Direction::ALL
        .iter()
        .find(|&&direction| board.neighbour(edge, direction).is_none());
    html! {
        <>
            <div key={format!("{number:?}")}>
                if let Happened::Stuck(place) = happened {
                    <div
                        class={classes!("on-cell", "stuck", cell_class(board[place]))}
                        style={position(board, place)}
                    />
                }
                if let Happened::Fell(place, colour, direction) = happened {
                    <div
                        class={classes!("on-cell", "falling", cell_class(Cell::Filled(colour)))}
                        data-arrow={direction.name()}
                        style={position(board, place)}
                    />
                }
                if let Some(colour) = piece {
                    <div
                        class={classes!("on-cell", "piece", slides.then_some("slides"), cell_class(Cell::Filled(colour)))}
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
                    <div
                        class="on-cell exit"
                        data-arrow={exit.map(|exit| exit.name())}
                        style={position(board, edge)}
                    />
                }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct QueueProps {
    pub colours: Vec<Colour>,
}

/// As much of a queue as is shown.
pub fn coming<'a>(queue: impl IntoIterator<Item = &'a Colour>) -> Vec<Colour> {
    queue.into_iter().copied().take(QUEUE_SHOWN).collect()
}

#[component]
pub fn Queue(QueueProps { colours }: &QueueProps) -> Html {
    let language = use_language();
    let names: Vec<&str> = colours
        .iter()
        .map(|&colour| texts::colour(colour).get(language))
        .collect();
    html! {
        <div class="queue" role="img" aria-label={texts::queue(names.join(", ")).get(language)}>
            for &colour in colours {
                <i class={cell_class(Cell::Filled(colour))} />
            }
        </div>
    }
}
