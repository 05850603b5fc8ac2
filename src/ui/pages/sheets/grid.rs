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

/// Each cell has its row and column.
fn signs(cells: &[((usize, usize), Colour)]) -> Html {
    let outline = |colour: Colour, shape: &str| {
        let of_colour = cells.iter().filter(|cell| cell.1 == colour);
        of_colour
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
    let target = |place| Some((board.row_col(place), board[place].wanted()?));
    let targets: Vec<_> = board.places().filter_map(target).collect();
    let width = cols as f64 + margin + 0.1;
    let height = rows as f64 + margin + 0.1;
    let label_size = margin * 0.55;
    let column_label = |col| {
        text(
            (col as f64 + 0.5, -margin * 0.25),
            label_size,
            column_name(col),
        )
    };
    let row_label = |row: usize| {
        text(
            (-margin * 0.5, row as f64 + 0.5 + margin * 0.2),
            label_size,
            (row + 1).to_string(),
        )
    };
    let in_cell = |place: Place, (x, y), size, words| {
        let (row, col) = board.row_col(place);
        text((col as f64 + x, row as f64 + y), size, words)
    };

    html! {
        <svg
            class="ink"
            viewBox={format!("-{margin} -{margin} {width} {height}")}
            aria-hidden="true"
        >
            { signs(&targets) }
            <path class="walls" d={walls} />
            <path class="rules" d={lines} />
            <g transform="scale(0.01)">
                { for (0..cols).step_by(every).map(column_label) }
                { for (0..rows).step_by(every).map(row_label) }
                if let Some(start) = board.start() {
                    { in_cell(start, (0.5, 0.8), 0.85, "!".into()) }
                }
                for (number, &place) in (1_usize..).zip(numbered) {
                    { in_cell(place, (0.22, 0.3), 0.3, number.to_string()) }
                }
            </g>
        </svg>
    }
}

/// Takes cells and writes hundredths of one, because browsers draw tiny font sizes badly.
fn text((x, y): (f64, f64), size: f64, words: String) -> Html {
    let scaled = |cells: f64| (cells * 100.0).to_string();
    html! {
        <text x={scaled(x)} y={scaled(y)} font-size={scaled(size)}>{ words }</text>
    }
}

/// In rows, to be read like a text.
pub fn queue(colours: &[Colour]) -> Html {
    let rows = colours.len().div_ceil(QUEUE_ROW);
    let cols = colours.len().min(QUEUE_ROW);
    let places = (0..).map(|at| (at / QUEUE_ROW, at % QUEUE_ROW));
    let cells: Vec<_> = places.zip(colours.iter().copied()).collect();
    html! {
        <svg
            class="ink-queue"
            style={format!("--cols:{cols};--rows:{rows}")}
            viewBox={format!("0 0 {cols} {rows}")}
            aria-hidden="true"
        >
            { signs(&cells) }
        </svg>
    }
}
