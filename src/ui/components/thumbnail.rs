use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;

use crate::engine::Named;
use crate::games::mosaic::{Board, Cell, Colour};

/// The runs of equal cells in a row, each with its first column.
pub fn runs(row: &[Cell]) -> impl Iterator<Item = (usize, &[Cell])> {
    row.chunk_by(|a, b| a == b).scan(0, |next, run| {
        Some((std::mem::replace(next, *next + run.len()), run))
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<Board>,
}

/// A level's finished picture, small.
#[component]
pub fn Thumbnail(Props { board }: &Props) -> Html {
    let outline = |cell: Cell| {
        let mut outline = String::new();
        for (row, cells) in board.cells().chunks(board.cols()).enumerate() {
            for (col, run) in runs(cells).filter(|(_, run)| run[0] == cell) {
                let _ = write!(outline, "M{col} {row}h{}v1H{col}z", run.len());
            }
        }
        outline
    };
    html! {
        <svg
            class="thumbnail"
            viewBox={format!("0 0 {} {}", board.cols(), board.rows())}
            aria-hidden="true"
        >
            for cell in Colour::ALL.iter().map(|&colour| Cell::Target(colour)).chain([Cell::Wall]) {
                <path class={cell.wanted().map_or("wall", Named::name)} d={outline(cell)} />
            }
        </svg>
    }
}
