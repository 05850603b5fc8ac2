//! A level being drawn.

use std::rc::Rc;

use crate::engine::{Record, RecordError, Stored, Writer};
use crate::games::mosaic::{
    Board, Cell, CellSize, Layout, LevelError, MAX_CELL_SIDE, MAX_SIDE, Place,
};

const UNDO_DEPTH: usize = 200;

/// What the editor keeps over a reload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    pub layout: Layout,
    /// The text view while it is not the layout's own text, so that typing is never rewritten.
    pub typed: Option<String>,
}

impl Default for Draft {
    fn default() -> Self {
        let mut board = Board::new(12, vec![Cell::Empty; 12 * 10]);
        board[Place::new(0)] = Cell::Start;
        let layout = Layout { size: CellSize { height: 30, width: 30 }, board: Rc::new(board) };
        Self { name: String::new(), layout, typed: None }
    }
}

impl Draft {
    pub const KEY: &'static str = "trojhra.mozaika.draft";
}

impl Stored for Draft {
    const KIND: &'static str = "draft";
    const VERSION: u32 = 1;

    fn write(&self, out: &mut Writer) {
        out.line("name", &[&self.name]);
        out.line("level", &[&self.layout.to_file()]);
        if let Some(typed) = &self.typed {
            out.line("typed", &[typed]);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let level = record.one("level")?;
        Ok(Self {
            name: record.one("name")?.text(0)?.into(),
            layout: Layout::read(level.text(0)?.as_bytes()).map_err(|_| level.damaged())?,
            typed: record.one("typed").and_then(|line| line.text(0)).ok().map(Into::into),
        })
    }
}

/// A draft with undo and redo.
pub struct Sketch {
    draft: Draft,
    undone: Vec<Draft>,
    earlier: Vec<Draft>,
    /// Whether the next change starts a new undo step.
    step_ended: bool,
}

impl Sketch {
    pub fn new(draft: Draft) -> Self {
        Self { draft, undone: Vec::new(), earlier: Vec::new(), step_ended: true }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.draft.layout.board
    }

    pub fn text(&self) -> String {
        self.draft.typed.clone().unwrap_or_else(|| self.draft.layout.to_file())
    }

    /// Why the typed text does not show in the picture.
    pub fn text_error(&self) -> Option<LevelError> {
        Layout::read(self.draft.typed.as_ref()?.as_bytes()).err()
    }

    /// Changes between two calls are undone together, as a stroke or a run of typing should be.
    pub fn end_step(&mut self) {
        self.step_ended = true;
    }

    pub fn rename(&mut self, name: String) {
        self.draft.name = name;
    }

    pub fn open(&mut self, name: String, layout: Layout) {
        self.change(Draft { name, layout, typed: None });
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
        self.set_layout(self.draft.layout.size, Rc::new(board));
    }

    /// Adds or cuts rows at the bottom and columns at the right.
    pub fn resize(&mut self, rows: usize, cols: usize) {
        let (rows, cols, old) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE), self.board());
        let cell = |index: usize| match (index / cols, index % cols) {
            (row, col) if row < old.rows() && col < old.cols() => old[old.place_at(row, col)],
            _ => Cell::Empty,
        };
        let board = Board::new(cols, (0..rows * cols).map(cell).collect());
        self.set_layout(self.draft.layout.size, Rc::new(board));
    }

    pub fn set_cell_size(&mut self, height: u32, width: u32) {
        let size = CellSize {
            height: height.clamp(1, MAX_CELL_SIDE),
            width: width.clamp(1, MAX_CELL_SIDE),
        };
        self.set_layout(size, self.board().clone());
    }

    /// The picture follows the text whenever the text can be read.
    pub fn type_text(&mut self, text: String) {
        let layout = Layout::read(text.as_bytes()).unwrap_or_else(|_| self.draft.layout.clone());
        self.change(Draft { name: self.draft.name.clone(), layout, typed: Some(text) });
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.draft, draft));
        }
        self.end_step();
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
        }
        self.end_step();
    }

    fn set_layout(&mut self, size: CellSize, board: Rc<Board>) {
        self.open(self.draft.name.clone(), Layout { size, board });
    }

    fn change(&mut self, draft: Draft) {
        if draft == self.draft {
            return;
        }
        let before = std::mem::replace(&mut self.draft, draft);
        self.undone.clear();
        if std::mem::take(&mut self.step_ended) {
            if self.earlier.len() == UNDO_DEPTH {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
    }
}
