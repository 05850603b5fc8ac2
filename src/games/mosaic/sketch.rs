//! The editor's tools.

use std::rc::Rc;

use super::fixes::Fix;
use super::program::Brief;
use super::{Board, Cell, CellSize, Drawing, Layout, MAX_CELL_SIDE, MAX_SIDE, Place, repaired};
use crate::engine::History;
use crate::games::mosaic::program::for_beginners;

#[derive(PartialEq)]
pub enum SketchRun {
    Stroke,
    Typing,
    Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Line(Place, Place),
    /// The joined cells that are like this one.
    Fill(Place),
}

impl Figure {
    fn places(self, board: &Board) -> Vec<Place> {
        match self {
            Self::Fill(from) => board.area(
                from,
                |cell| cell == board[from],
                &mut vec![false; board.cells().len()],
            ),
            Self::Line(from, to) => {
                let (row, col) = board.row_col(from);
                let (end_row, end_col) = board.row_col(to);
                let length = row.abs_diff(end_row).max(col.abs_diff(end_col)).max(1);
                let between = |a: usize, b: usize, step| {
                    (a * (length - step) + b * step + length / 2) / length
                };
                (0..=length)
                    .map(|step| {
                        board.place_at(between(row, end_row, step), between(col, end_col, step))
                    })
                    .collect()
            }
        }
    }
}

fn mirror_image(board: &Board, place: Place) -> Place {
    let (row, col) = board.row_col(place);
    board.place_at(row, board.cols() - 1 - col)
}

/// A drawing with undo and redo. While its text has a fault, no tool but the text changes it,
/// because the text would have to be thrown away.
pub type Sketch = History<Drawing, SketchRun>;

impl Sketch {
    pub fn drawing(&self) -> &Drawing {
        self.now()
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.drawing().layout.board
    }

    /// What is painted or typed between two calls is undone together.
    pub fn end_stroke(&mut self) {
        self.end_run();
    }

    /// Draws over `ground`, which is the board from before the stroke while a line is being
    /// dragged.
    /// Drawing the start moves it.
    pub fn draw(&mut self, ground: &Board, figure: Figure, cell: Cell, is_mirrored: bool) {
        let mut board = ground.clone();
        let mut places = figure.places(ground);
        if cell == Cell::Start {
            ground
                .start()
                .into_iter()
                .for_each(|old| board[old] = Cell::Empty);
            let (Figure::Line(_, end) | Figure::Fill(end)) = figure;
            places = vec![end];
        } else if is_mirrored {
            let images = places
                .clone()
                .into_iter()
                .map(|place| mirror_image(ground, place));
            places.extend(images.filter(|&place| ground[place] != Cell::Start));
        }
        places.into_iter().for_each(|place| board[place] = cell);
        self.set_layout(
            self.drawing().layout.size,
            Rc::new(board),
            Some(SketchRun::Stroke),
        );
    }

    pub fn repair(&mut self) {
        self.set_board(repaired(self.board()));
    }

    pub fn set_board(&mut self, board: Board) {
        self.set_layout(self.drawing().layout.size, Rc::new(board), None);
    }

    /// `None` makes it a plain level again.
    pub fn set_task(&mut self, task: Option<Brief>) {
        let is_typing = task.is_some() && self.drawing().task.is_some();
        self.change(
            Drawing {
                task,
                ..self.drawing().clone()
            },
            is_typing.then_some(SketchRun::Task),
        );
    }

    /// Takes a picture's new tracing, with the changes that were made by hand to the one `before`.
    pub fn trace_again(&mut self, before: &Board, mut after: Board) {
        let edited = self.board();
        for edited_place in edited.places() {
            let (row, col) = edited.row_col(edited_place);
            let cell = edited[edited_place];
            if row >= before.rows()
                || col >= before.cols()
                || before[before.place_at(row, col)] == cell
            {
                continue;
            }
            let scaled = |index: usize, old: usize, new: usize| {
                index * new / old..((index + 1) * new).div_ceil(old)
            };
            for row in scaled(row, before.rows(), after.rows()) {
                for col in scaled(col, before.cols(), after.cols()) {
                    if cell == Cell::Start
                        && let Some(start) = after.start()
                    {
                        after[start] = Cell::Empty;
                    }
                    let place = after.place_at(row, col);
                    if after[place] != Cell::Start {
                        after[place] = cell;
                    }
                }
            }
        }
        self.set_board(after);
    }

    /// Makes it a task that a beginner can solve.
    pub fn make_task(&mut self) {
        let Ok(level) = self.drawing().level() else {
            return self.set_task(Some(Brief::default()));
        };
        let (board, brief) = for_beginners(&level);
        let layout = Layout {
            board: Rc::new(board),
            ..level.layout().clone()
        };
        self.change(
            Drawing {
                task: Some(brief),
                ..layout.into()
            },
            None,
        );
    }

    /// Adds or cuts rows at the bottom and columns at the right of `old`.
    pub fn resize(&mut self, old: &Board, rows: usize, cols: usize) {
        let rows = rows.clamp(1, MAX_SIDE);
        let cols = cols.clamp(1, MAX_SIDE);
        let cell = |index: usize| match (index / cols, index % cols) {
            (row, col) if row < old.rows() && col < old.cols() => old[old.place_at(row, col)],
            _ => Cell::Empty,
        };
        self.set_board(Board::new(cols, (0..rows * cols).map(cell).collect()));
    }

    pub fn set_cell_size(&mut self, height: u32, width: u32) {
        let size = CellSize {
            height: height.clamp(1, MAX_CELL_SIDE),
            width: width.clamp(1, MAX_CELL_SIDE),
        };
        self.set_layout(size, self.board().clone(), None);
    }

    /// The picture follows as much of the text as can be read.
    pub fn type_text(&mut self, text: String) {
        self.set_text(text, Some(SketchRun::Typing));
    }

    pub fn fix(&mut self, fix: Fix) {
        self.set_text(fix.apply(&self.drawing().text()), None);
    }

    fn set_text(&mut self, text: String, run: Option<SketchRun>) {
        let written = Drawing::of_faulty_file(&text);
        let layout =
            written.map_or_else(|| self.drawing().layout.clone(), |written| written.layout);
        let typed = Some(text).filter(|text| *text != layout.to_file());
        self.change(
            Drawing {
                typed,
                ..self.drawing().with_layout(layout)
            },
            run,
        );
    }

    /// Goes back to the picture's own text.
    pub fn discard_text(&mut self) {
        self.change(
            Drawing {
                typed: None,
                ..self.drawing().clone()
            },
            None,
        );
    }

    fn set_layout(&mut self, size: CellSize, board: Rc<Board>, run: Option<SketchRun>) {
        if self.drawing().text_error().is_none() {
            self.change(self.drawing().with_layout(Layout { size, board }), run);
        }
    }
}
