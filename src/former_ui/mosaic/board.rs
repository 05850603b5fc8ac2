//! Draws a board, and the window onto it.

use std::rc::Rc;

use trojhra::engine::Named;
use trojhra::games::mosaic::{Board, Cell, CellSize, Colour, Place, bundled};
use trojhra::profile::BoardView as Scale;
use yew::prelude::*;

pub fn cell_class(cell: Cell) -> Classes {
    match cell {
        Cell::Empty => classes!("cell"),
        Cell::Wall => classes!("cell", "wall"),
        Cell::Start => classes!("cell", "start"),
        Cell::Target(colour) => classes!("cell", "target", colour.name()),
        Cell::Filled(colour) => classes!("cell", "filled", colour.name()),
    }
}

/// The runs of equal cells in a row, each with its first column.
fn runs(row: &[Cell]) -> impl Iterator<Item = (usize, &[Cell])> {
    row.chunk_by(|a, b| a == b)
        .scan(0, |next, run| Some((std::mem::replace(next, *next + run.len()), run)))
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
    html! { <div class={cell_class(cell)} style={format!("grid-column:{}/span {count};--run:{count}", col + 1)} /> }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<Cell>,
}

/// A grid of its own, so that a piece that sticks redraws one row. Empty cells are the background.
#[component]
fn RowView(props: &RowProps) -> Html {
    let drawn = runs(&props.cells).filter(|(_, run)| run[0] != Cell::Empty);
    html! { <div class="cells">{for drawn.map(|(col, run)| html! { <CellView cell={run[0]} {col} count={run.len()} /> })}</div> }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    board: Rc<Board>,
    faults: Rc<Vec<Place>>,
}

/// Is not drawn again while a piece only moves.
#[component]
fn BoardView(props: &BoardProps) -> Html {
    let BoardProps { board, faults } = props;
    html! {
        <div class="grid">
            {for board.cells().chunks(board.cols()).map(|row| html! { <RowView cells={row.to_vec()} /> })}
            {marks("fault", board, faults, "m.2.2l.6.6m0-.6l-.6.6")}
        </div>
    }
}

/// One small shape on each of many cells, as a single path.
pub fn marks(class: &'static str, board: &Board, places: &[Place], shape: &str) -> Html {
    let at = |&place: &Place| {
        let (row, col) = board.row_col(place);
        format!("M{col} {row}{shape}")
    };
    html! {
        if !places.is_empty() {
            <svg class={classes!("marks", class)} viewBox={view_box(board)} preserveAspectRatio="none">
                <path d={places.iter().map(at).collect::<String>()} />
            </svg>
        }
    }
}

fn view_box(board: &Board) -> String {
    format!("0 0 {} {}", board.cols(), board.rows())
}

/// The style that puts a cell-sized element on a place.
pub fn position(board: &Board, place: Place) -> String {
    let (row, col) = board.row_col(place);
    format!("translate:{}% {}%", col * 100, row * 100)
}

/// The board in its grey surroundings. If it does not fit, the window keeps `focus` in view.
pub struct Scene<'a> {
    pub board: &'a Rc<Board>,
    pub size: CellSize,
    pub faults: &'a Rc<Vec<Place>>,
    pub scale: Scale,
    pub focus: Place,
}

impl Scene<'_> {
    pub fn view(self, overlays: Vec<Html>) -> Html {
        let (rows, cols, (row, col)) =
            (self.board.rows(), self.board.cols(), self.board.row_col(self.focus));
        let measures = format!(
            "--rows:{rows};--cols:{cols};--height:{};--width:{}",
            self.size.height, self.size.width
        );
        // Literal numbers, because changing a custom property would restyle every cell below.
        let pan = |window: &str, index: usize, count: usize| {
            let spare = format!("(100{window} - 100%)");
            format!(
                "clamp(min({spare},{spare}/2),50{window} - {}%/{count},max(0px,{spare}/2))",
                index * 100 + 50
            )
        };
        html! {
            <div class={classes!("window", self.scale.name())} style={measures}>
                <div class="mosaic" style={format!("translate:{} {}", pan("cqw", col, cols), pan("cqh", row, rows))}>
                    <BoardView board={self.board.clone()} faults={self.faults.clone()} />
                    {for overlays}
                </div>
            </div>
        }
    }
}

/// The finished picture, small.
pub fn thumbnail(board: &Board) -> Html {
    let layer = |cell: Cell| {
        let mut outline = String::new();
        for (row, cells) in board.cells().chunks(board.cols()).enumerate() {
            for (col, run) in runs(cells).filter(|(_, run)| run[0] == cell) {
                outline += &format!("M{col} {row}h{}v1H{col}z", run.len());
            }
        }
        html! { <path class={cell.wanted().map_or("wall", Named::name)} d={outline} /> }
    };
    let cells = Colour::ALL.iter().map(|&colour| Cell::Target(colour)).chain([Cell::Wall]);
    html! { <svg class="thumbnail" viewBox={view_box(board)} aria-hidden="true">{for cells.map(layer)}</svg> }
}

/// The home page's picture.
pub fn art() -> Html {
    bundled("17-raketa")
        .and_then(|file| file.level())
        .map(|level| thumbnail(level.board()))
        .unwrap_or_default()
}
