//! The size of the board and of its cells.

use yew::prelude::*;

use super::OpenLevel;
use crate::games::mosaic::CellSize;
use crate::i18n::{Text, editor as texts};
use crate::ui::components::{Advanced, TextField};

pub fn measures(level: &OpenLevel) -> Html {
    let layout = level.value().layout;
    let rows = layout.board.rows();
    let cols = layout.board.cols();
    let CellSize { height, width } = layout.size;
    html! {
        <>
            <div class="measures">
                { number_field(level, texts::ROWS, rows, move |level, rows| resize(level, rows, cols)) }
                { number_field(level, texts::COLUMNS, cols, move |level, cols| resize(level, rows, cols)) }
            </div>
            <Advanced>
                <div class="measures">
                    { number_field(level, texts::CELL_HEIGHT, height, move |level, height| level.step(|sketch| sketch.set_cell_size(height, width))) }
                    { number_field(level, texts::CELL_WIDTH, width, move |level, width| level.step(|sketch| sketch.set_cell_size(height, width))) }
                </div>
            </Advanced>
        </>
    }
}

/// A run of size changes starts from one board, so a size on the way cuts nothing for good.
fn resize(level: &OpenLevel, rows: usize, cols: usize) {
    let board = level.value().layout.board;
    let resized = level
        .extras
        .get()
        .resized
        .clone()
        .filter(|(_, after)| *after == board);
    let whole = resized.map_or(board, |(before, _)| before);
    level.step(|sketch| sketch.resize(&whole, rows, cols));
    level
        .extras
        .update(|extras| extras.resized = Some((whole, level.value().layout.board)));
}

fn number_field<N: std::str::FromStr + ToString>(
    level: &OpenLevel,
    label: Text,
    value: N,
    set: impl Fn(&OpenLevel, N) + 'static,
) -> Html {
    let onchange = level.callback(move |level, typed: String| {
        if let Ok(number) = typed.trim().parse() {
            set(level, number);
        }
    });
    html! {
        <TextField {label} kind="number" value={value.to_string()} {onchange} />
    }
}
