//! What a press, a drag or a key does to the drawing.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::open_level::OpenLevel;
use crate::engine::Direction;
use crate::games::mosaic::{Board, Cell, Colour, Figure, Place, Sketch};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::ui::app::{Store, use_store};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush,
    Line,
    Fill,
}

#[derive(Clone, PartialEq)]
pub struct Pen {
    level: OpenLevel,
    pub brush: Cell,
    pub tool: Tool,
    pub is_mirrored: bool,
    pub cursor: Place,
    /// What a large board centres on. It follows the keys but not the pointer, or the board would
    /// slide away under a stroke.
    pub focus: Place,
    /// Where the stroke began, and the board before it.
    stroke: Option<(Place, Rc<Board>)>,
    /// A line's first end, after one tap or key. The next one draws the line.
    pub anchor: Option<Place>,
}

pub enum Gesture {
    Brush(Cell),
    Tool(Tool),
    Mirror,
    Press(Place),
    Drag(Place),
    Lift,
    Cursor(Direction),
    /// Paints under the cursor, with this cell or else the brush.
    Stamp(Option<Cell>),
}

impl Pen {
    pub fn new(level: OpenLevel) -> Self {
        Self {
            level,
            brush: Cell::Target(Colour::Red),
            tool: Tool::Brush,
            is_mirrored: false,
            cursor: Place::default(),
            focus: Place::default(),
            stroke: None,
            anchor: None,
        }
    }

    pub fn apply(&mut self, gesture: Gesture) {
        let board = self.level.value().layout.board;
        let last = Place::new(board.cells().len() - 1);
        self.cursor = self.cursor.min(last);
        self.anchor = self.anchor.filter(|&anchor| anchor <= last);
        if !matches!(gesture, Gesture::Drag(_)) {
            self.stroke = None;
            self.level.step(Sketch::end_stroke);
        }
        let is_same_size = |ground: &Board| ground.cells().len() == board.cells().len();
        let stroke = self
            .stroke
            .clone()
            .filter(|(_, ground)| is_same_size(ground));
        match (gesture, stroke) {
            (Gesture::Brush(cell), _) => self.brush = cell,
            (Gesture::Tool(tool), _) => (self.tool, self.anchor) = (tool, None),
            (Gesture::Mirror, _) => self.is_mirrored = !self.is_mirrored,
            // A stroke may begin on the grey around the board.
            (Gesture::Press(place), _) | (Gesture::Drag(place), None) => {
                self.press(place, self.brush, board)
            }
            (Gesture::Drag(place), Some((first, ground))) if place != self.cursor => {
                match self.tool {
                    Tool::Brush => self.draw(&board, Figure::Line(self.cursor, place), self.brush),
                    Tool::Line => self.draw(&ground, Figure::Line(first, place), self.brush),
                    Tool::Fill => {}
                }
                self.cursor = place;
                self.anchor = None;
            }
            (Gesture::Lift | Gesture::Drag(_), _) => {}
            (Gesture::Cursor(direction), _) => {
                self.cursor = board
                    .neighbour(self.cursor, direction)
                    .unwrap_or(self.cursor);
                self.focus = self.cursor;
                page::focus(".stage");
            }
            (Gesture::Stamp(cell), _) => {
                self.press(self.cursor, cell.unwrap_or(self.brush), board);
                self.stroke = None;
            }
        }
    }

    fn press(&mut self, place: Place, cell: Cell, board: Rc<Board>) {
        let anchor = self.anchor.take();
        match (self.tool, anchor) {
            (Tool::Fill, _) => self.draw(&board, Figure::Fill(place), cell),
            (Tool::Line, None) => self.anchor = Some(place),
            _ => self.draw(&board, Figure::Line(anchor.unwrap_or(place), place), cell),
        }
        self.cursor = place;
        self.stroke = Some((anchor.unwrap_or(place), board));
    }

    fn draw(&self, ground: &Board, figure: Figure, cell: Cell) {
        self.level
            .step(|sketch| sketch.draw(ground, figure, cell, self.is_mirrored));
    }
}

/// The pen as it stands, and where its gestures go. The keys work it too.
#[hook]
pub fn use_pen(level: &OpenLevel) -> (Pen, Callback<Gesture>) {
    let pen = use_memo(level.clone(), |level| Store::new(Pen::new(level.clone())));
    let gesture = use_callback(Store::clone(&pen), |gesture, pen| {
        pen.update(|pen| pen.apply(gesture))
    });
    use_effect_with((level.clone(), gesture.clone()), |(level, gesture)| {
        let listener = listen_to_keys(level.clone(), gesture.clone());
        || drop(listener)
    });
    let pen = use_store(&pen).clone();
    (pen, gesture)
}

/// The editor's keys, wherever the focus is.
fn listen_to_keys(level: OpenLevel, gesture: Callback<Gesture>) -> EventListener {
    keys::listen(Box::new(move |key| {
        match key {
            Key::Arrow(direction, _) => gesture.emit(Gesture::Cursor(direction)),
            Key::Confirm => gesture.emit(Gesture::Stamp(None)),
            Key::Undo => level.step(Sketch::undo),
            Key::Redo => level.step(Sketch::redo),
            Key::Escape => return false,
        }
        true
    }))
}
