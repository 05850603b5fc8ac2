//! The editor's tools.

use std::rc::Rc;

use super::{Board, Cell, CellSize, Drawing, Layout, MAX_CELL_SIDE, MAX_SIDE, Place};
use crate::engine::History;

#[derive(PartialEq)]
enum Run {
    Stroke,
    Typing,
}

/// A drawing with undo and redo. While its text has a fault, no tool but the text changes it,
/// because the text would have to be thrown away.
pub struct Sketch(History<Drawing, Run>);

impl Sketch {
    pub fn new(drawing: Drawing) -> Self {
        Self(History::new(drawing))
    }

    pub fn drawing(&self) -> &Drawing {
        self.0.now()
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.drawing().layout.board
    }

    /// What is painted or typed between two calls is undone together.
    pub fn end_stroke(&mut self) {
        self.0.end_run();
    }

    /// Paints a straight line, so that a fast stroke leaves no gaps. Painting the start moves it.
    pub fn paint(&mut self, from: Place, to: Place, cell: Cell) {
        let mut board = Board::clone(self.board());
        if cell == Cell::Start {
            if let Some(old) = board.start() {
                board[old] = Cell::Empty;
            }
            board[to] = cell;
        } else {
            let ((row, col), (end_row, end_col)) = (board.row_col(from), board.row_col(to));
            let length = row.abs_diff(end_row).max(col.abs_diff(end_col)).max(1);
            for step in 0..=length {
                let between =
                    |a: usize, b: usize| (a * (length - step) + b * step + length / 2) / length;
                let place = board.place_at(between(row, end_row), between(col, end_col));
                board[place] = cell;
            }
        }
        self.set_layout(self.drawing().layout.size, Rc::new(board), Some(Run::Stroke));
    }

    /// Adds or cuts rows at the bottom and columns at the right.
    pub fn resize(&mut self, rows: usize, cols: usize) {
        let (rows, cols, old) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE), self.board());
        let cell = |index: usize| match (index / cols, index % cols) {
            (row, col) if row < old.rows() && col < old.cols() => old[old.place_at(row, col)],
            _ => Cell::Empty,
        };
        let board = Board::new(cols, (0..rows * cols).map(cell).collect());
        self.set_layout(self.drawing().layout.size, Rc::new(board), None);
    }

    pub fn set_cell_size(&mut self, height: u32, width: u32) {
        let size = CellSize {
            height: height.clamp(1, MAX_CELL_SIDE),
            width: width.clamp(1, MAX_CELL_SIDE),
        };
        self.set_layout(size, self.board().clone(), None);
    }

    /// The picture follows the text whenever the text can be read.
    pub fn type_text(&mut self, text: String) {
        let layout = Layout::parse(&text).unwrap_or_else(|_| self.drawing().layout.clone());
        let typed = Some(text).filter(|text| *text != layout.to_file());
        self.0.change(Drawing { layout, typed }, Some(Run::Typing));
    }

    /// Goes back to the picture's own text.
    pub fn discard_text(&mut self) {
        self.0.change(self.drawing().layout.clone().into(), None);
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    fn set_layout(&mut self, size: CellSize, board: Rc<Board>, run: Option<Run>) {
        if self.drawing().text_error().is_none() {
            self.0.change(Layout { size, board }.into(), run);
        }
    }
}
