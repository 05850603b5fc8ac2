//! The size of the board and of its cells.

use yew::prelude::*;

use super::OpenLevel;
use crate::games::mosaic::{CellSize, Sketch};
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
                { number_field(level, texts::ROWS, rows, move |sketch, rows| sketch.resize(rows, cols)) }
                { number_field(level, texts::COLUMNS, cols, move |sketch, cols| sketch.resize(rows, cols)) }
            </div>
            <Advanced>
                <div class="measures">
                    { number_field(level, texts::CELL_HEIGHT, height, move |sketch, height| sketch.set_cell_size(height, width)) }
                    { number_field(level, texts::CELL_WIDTH, width, move |sketch, width| sketch.set_cell_size(height, width)) }
                </div>
            </Advanced>
        </>
    }
}

fn number_field<N: std::str::FromStr + ToString>(
    level: &OpenLevel,
    label: Text,
    value: N,
    set: impl Fn(&mut Sketch, N) + 'static,
) -> Html {
    let onchange = level.callback(move |level, typed: String| {
        if let Ok(number) = typed.trim().parse() {
            level.step(|sketch| set(sketch, number));
        }
    });
    html! {
        <TextField {label} kind="number" value={value.to_string()} {onchange} />
    }
}
