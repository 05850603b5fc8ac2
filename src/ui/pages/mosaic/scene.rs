//! Draws a board, and the window onto it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::engine::Named;
use crate::games::mosaic::{Board, Cell, CellSize, Place};
use crate::library::BoardView as Scale;
use crate::platform::page;
use crate::ui::components::runs;

pub fn cell_class(cell: Cell) -> Classes {
    match cell {
        Cell::Empty => classes!("cell"),
        Cell::Wall => classes!("cell", "wall"),
        Cell::Start => classes!("cell", "start"),
        Cell::Target(colour) => classes!("cell", "target", colour.name()),
        Cell::Filled(colour) => classes!("cell", "filled", colour.name()),
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    cell: Cell,
    col: usize,
    /// Equal neighbours share one element, which keeps a large board light.
    count: usize,
}

#[component]
fn CellView(props: &CellProps) -> Html {
    let CellProps { cell, col, count } = *props;
    html! {
        <div
            class={cell_class(cell)}
            style={format!("grid-column:{}/span {count};--run:{count}", col + 1)}
        />
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<Cell>,
}

/// A grid of its own, so that a piece that sticks redraws one row. Empty cells are the background.
#[component]
fn RowView(props: &RowProps) -> Html {
    let drawn = runs(&props.cells).filter(|(_, run)| run[0] != Cell::Empty);
    html! {
        <div class="cells">
            for (col, run) in drawn {
                <CellView cell={run[0]} {col} count={run.len()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    board: Rc<Board>,
    faults: Rc<Vec<Place>>,
}

/// So many cells are added to the page in one go.
const CELLS_AT_ONCE: usize = 400;
/// A larger board follows the piece where its cells would be too small.
const LARGEST_SHOWN_WHOLE: usize = 20;
const FRAME_MS: u32 = 16;

/// Is not drawn again while a piece only moves.
#[component]
fn BoardView(props: &BoardProps) -> Html {
    let BoardProps { board, faults } = props;
    // A crowded board spreads from its start over several frames, so that the page never stalls.
    let start = board.start().map_or(0, |start| board.row_col(start).0);
    let reach = use_state_eq(|| 0);
    let shown = next_reach(board, start, *reach);
    let cells_of = |row: usize, cells: &[Cell]| {
        if row.abs_diff(start) < shown {
            cells.to_vec()
        } else {
            Vec::new()
        }
    };
    use_effect_with(
        (shown, board.rows(), reach.setter()),
        |(shown, rows, reach)| {
            let shown = *shown;
            let reach = reach.clone();
            let timer = (shown < *rows).then(|| Timeout::new(FRAME_MS, move || reach.set(shown)));
            || drop(timer)
        },
    );
    html! {
        <div class="grid">
            for (row, cells) in board.cells().chunks(board.cols()).enumerate() {
                <RowView cells={cells_of(row, cells)} />
            }
            <Marks class="fault" {board} places={faults.to_vec()} shape="m.2.2l.6.6m0-.6l-.6.6" />
        </div>
    }
}

/// How many rows to each side of `start` are drawn after one more frame.
fn next_reach(board: &Board, start: usize, mut reach: usize) -> usize {
    let elements_in = |row: usize| {
        board
            .cells()
            .chunks(board.cols())
            .nth(row)
            .map_or(0, |cells| runs(cells).count())
    };
    let mut added = 0;
    while reach < board.rows() && added < CELLS_AT_ONCE {
        added += start.checked_sub(reach).map_or(0, elements_in) + elements_in(start + reach);
        reach += 1;
    }
    reach
}

#[derive(PartialEq, Properties)]
pub struct MarksProps {
    pub class: &'static str,
    pub board: Rc<Board>,
    pub places: Vec<Place>,
    pub shape: &'static str,
}

/// One small shape on each of many cells, as a single path.
#[component]
pub fn Marks(
    MarksProps {
        class,
        board,
        places,
        shape,
    }: &MarksProps,
) -> Html {
    let shapes = places
        .iter()
        .map(|&place| board.row_col(place))
        .map(|(row, col)| format!("M{col} {row}{shape}"));
    html! {
        if !places.is_empty() {
            <svg
                class={classes!("marks", *class)}
                viewBox={format!("0 0 {} {}", board.cols(), board.rows())}
                preserveAspectRatio="none"
            >
                <path d={shapes.collect::<String>()} />
            </svg>
        }
    }
}

/// The cell of the board on show that lies under a point of the screen.
pub fn place_under(board: &Board, (x, y): (i32, i32)) -> Option<Place> {
    let area = page::find(".mosaic")?.get_bounding_client_rect();
    let index = |point: i32, start: f64, length: f64, count: usize| {
        let share = (f64::from(point) - start) / length;
        (0.0..1.0)
            .contains(&share)
            .then_some((share * count as f64) as usize)
    };
    Some(board.place_at(
        index(y, area.top(), area.height(), board.rows())?,
        index(x, area.left(), area.width(), board.cols())?,
    ))
}

/// The style that puts a cell-sized element on a place.
pub fn position(board: &Board, place: Place) -> String {
    let (row, col) = board.row_col(place);
    format!("translate:{}% {}%", col * 100, row * 100)
}

#[derive(PartialEq, Properties)]
pub struct SceneProps {
    pub board: Rc<Board>,
    pub size: CellSize,
    pub faults: Rc<Vec<Place>>,
    pub scale: Scale,
    pub focus: Place,
    /// What lies over the cells.
    pub children: Html,
}

/// The board in its grey surroundings. If it does not fit, the window keeps `focus` in view.
#[component]
pub fn Scene(
    SceneProps {
        board,
        size,
        faults,
        scale,
        focus,
        children,
    }: &SceneProps,
) -> Html {
    let rows = board.rows();
    let cols = board.cols();
    let (row, col) = board.row_col(*focus);
    let is_small = rows.max(cols) <= LARGEST_SHOWN_WHOLE;
    let scale = if *scale == Scale::Auto && is_small {
        Scale::Whole
    } else {
        *scale
    };
    // Literal numbers, because changing a custom property would restyle every cell below.
    let pan = |window: &str, index: usize, count: usize| {
        let spare = format!("(100{window} - 100%)");
        format!(
            "clamp(min({spare},{spare}/2),50{window} - {}%/{count},max(0px,{spare}/2))",
            index * 100 + 50
        )
    };
    html! {
        <div
            class={classes!("window", scale.name())}
            style={format!("--rows:{rows};--cols:{cols};--height:{};--width:{}", size.height, size.width)}
        >
            <div
                class="mosaic"
                style={format!("translate:{} {}", pan("cqw", col, cols), pan("cqh", row, rows))}
            >
                <BoardView key={format!("{rows} {cols}")} {board} {faults} />
                { children.clone() }
            </div>
        </div>
    }
}
