//! A board in ink: coordinates, black walls, and a sign for each colour.

use std::fmt::Write;

use yew::prelude::*;

use crate::engine::Named;
use crate::games::mosaic::{Board, Cell, Colour, Place};
use crate::ui::components::runs;

const MOST_LABELS: usize = 40;
const QUEUE_ROW: usize = 25;

/// The signs of the screen, from a cell's upper left corner.
fn sign(colour: Colour) -> &'static str {
    [
        "m.28.5a.22.22 0 1 0 0-.001z",
        "m.5.25l.26.47h-.52z",
        "m.3.3h.4v.4h-.4z",
        "m.42.24h.16v.18h.18v.16h-.18v.18h-.16v-.18h-.18v-.16h.18z",
    ][colour as usize]
}

fn signs(cells: impl Iterator<Item = ((usize, usize), Colour)> + Clone) -> Html {
    let outline = |colour: Colour, shape: &str| {
        cells
            .clone()
            .filter(|cell| cell.1 == colour)
            .map(|((row, col), _)| format!("M{col} {row}{shape}"))
            .collect::<String>()
    };
    html! {
        for &colour in Colour::ALL {
            <path class={classes!("tint", colour.name())} d={outline(colour, "h1v1h-1z")} />
            <path class="sign" d={outline(colour, sign(colour))} />
        }
    }
}

/// `A` to `Z`, then `AA`.
fn column_name(col: usize) -> String {
    (col / 26)
        .checked_sub(1)
        .into_iter()
        .chain([col % 26])
        .map(|letter| char::from(b'A' + letter as u8))
        .collect()
}

/// `numbered` are written into their cells, from 1.
pub fn grid(board: &Board, numbered: &[Place]) -> Html {
    let rows = board.rows();
    let cols = board.cols();
    let every = rows.max(cols).div_ceil(MOST_LABELS);
    let mut walls = String::new();
    let margin = every as f64 * 0.8;
    for (row, cells) in board.cells().chunks(cols).enumerate() {
        for (col, run) in runs(cells).filter(|(_, run)| run[0] == Cell::Wall) {
            let _ = write!(walls, "M{col} {row}h{}v1H{col}z", run.len());
        }
    }
    let lines: String = (0..=rows)
        .map(|row| format!("M0 {row}H{cols}"))
        .chain((0..=cols).map(|col| format!("M{col} 0V{rows}")))
        .collect();
    // In hundredths of a cell, because browsers draw tiny font sizes badly.
    let text = |x: f64, y: f64, size: f64, words: String| {
        html! {
            <text
                x={(x * 100.0).to_string()}
                y={(y * 100.0).to_string()}
                font-size={(size * 100.0).to_string()}
            >
                { words }
            </text>
        }
    };
    let in_cell = |place: Place, (x, y), size, words| {
        text(
            board.row_col(place).1 as f64 + x,
            board.row_col(place).0 as f64 + y,
            size,
            words,
        )
    };
    html! {
        <svg
            class="ink"
            viewBox={format!("-{margin} -{margin} {} {}", cols as f64 + margin + 0.1, rows as f64 + margin + 0.1)}
            aria-hidden="true"
        >
            { signs(board.places().filter_map(|place| Some((board.row_col(place), board[place].wanted()?))).collect::<Vec<_>>().into_iter()) }
            <path class="walls" d={walls} />
            <path class="rules" d={lines} />
            <g transform="scale(0.01)">
                { for (0..cols).step_by(every).map(|col| text(col as f64 + 0.5, -margin * 0.25, margin * 0.55, column_name(col))) }
                { for (0..rows).step_by(every).map(|row| text(-margin * 0.5, row as f64 + 0.5 + margin * 0.2, margin * 0.55, (row + 1).to_string())) }
                { for board.start().map(|start| in_cell(start, (0.5, 0.8), 0.85, "!".into())) }
                { for (1..).zip(numbered).map(|(number, &place)| in_cell(place, (0.22, 0.3), 0.3, usize::to_string(&number))) }
            </g>
        </svg>
    }
}

/// In rows, to be read like a text.
pub fn queue(colours: &[Colour]) -> Html {
    let rows = colours.len().div_ceil(QUEUE_ROW);
    let cols = colours.len().min(QUEUE_ROW);
    html! {
        <svg
            class="ink-queue"
            style={format!("--cols:{cols};--rows:{rows}")}
            viewBox={format!("0 0 {cols} {rows}")}
            aria-hidden="true"
        >
            { signs(colours.iter().enumerate().map(|(at, &colour)| ((at / QUEUE_ROW, at % QUEUE_ROW), colour))) }
        </svg>
    }
}
