//! The brushes, and the board that is painted with the pointer or the keys.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::easel::Easel;
use crate::engine::Direction;
use crate::games::mosaic::{Cell, Colour, Drawing, Place, Sketch};
use crate::i18n::{editor, mosaic as texts};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{Announcement, flag};
use crate::ui::pages::mosaic::{Scene, cell_class, place_under, position};

const BRUSHES: &str = "rgby*!.";

#[derive(Clone, PartialEq)]
pub struct Pen {
    easel: Easel,
    brush: Cell,
    cursor: Place,
    /// What a large board centres on. It follows the keys but not the pointer, or the board would
    /// slide away under a stroke.
    focus: Place,
    is_stroking: bool,
}

pub enum Gesture {
    Brush(Cell),
    Press(Place),
    Drag(Place),
    Lift,
    Cursor(Direction),
    /// Paints under the cursor, with this cell or else the brush.
    Stamp(Option<Cell>),
}

impl Pen {
    pub fn new(easel: Easel) -> Self {
        let (cursor, focus) = Default::default();
        Self { easel, brush: Cell::Target(Colour::Red), cursor, focus, is_stroking: false }
    }

    pub fn apply(&mut self, gesture: Gesture) {
        let board = self.easel.drawing().layout.board;
        let from = self.cursor.min(Place::new(board.cells().len() - 1));
        if !matches!(gesture, Gesture::Drag(_)) {
            self.is_stroking = matches!(gesture, Gesture::Press(_));
            self.easel.change(Sketch::end_stroke);
        }
        match gesture {
            Gesture::Brush(cell) => self.brush = cell,
            Gesture::Press(place) => self.paint(place, place, self.brush),
            Gesture::Drag(place) if self.is_stroking => self.paint(from, place, self.brush),
            // A stroke may begin on the grey around the board.
            Gesture::Drag(place) => self.apply(Gesture::Press(place)),
            Gesture::Lift => {}
            Gesture::Cursor(direction) => {
                self.cursor = board.neighbour(from, direction).unwrap_or(from);
                self.focus = self.cursor;
                page::focus(".stage");
            }
            Gesture::Stamp(cell) => self.paint(from, from, cell.unwrap_or(self.brush)),
        }
    }

    fn paint(&mut self, from: Place, to: Place, cell: Cell) {
        self.cursor = to;
        self.easel.change(|sketch| sketch.paint(from, to, cell));
    }
}

/// The editor's keys, wherever the focus is.
pub fn listen_to_keys(easel: Easel, gesture: Callback<Gesture>) -> EventListener {
    keys::listen(Box::new(move |key| {
        match key {
            Key::Arrow(direction, _) => gesture.emit(Gesture::Cursor(direction)),
            Key::Confirm => gesture.emit(Gesture::Stamp(None)),
            Key::Undo => easel.change(Sketch::undo),
            Key::Redo => easel.change(Sketch::redo),
            Key::Escape => return false,
        }
        true
    }))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawing: Drawing,
    pub faults: Rc<Vec<Place>>,
    pub pen: Pen,
    pub gesture: Callback<Gesture>,
}

#[component]
pub fn Canvas(Props { drawing, faults, pen, gesture }: &Props) -> Html {
    let (language, settings, board) = (use_language(), use_settings(), &drawing.layout.board);
    let [cursor, focus] =
        [pen.cursor, pen.focus].map(|place| place.min(Place::new(board.cells().len() - 1)));
    let pointer = |make: fn(Place) -> Gesture| {
        let (gesture, easel) = (gesture.clone(), pen.easel.clone());
        move |event: PointerEvent| {
            painted_place(&event, &easel).map(make).into_iter().for_each(|made| gesture.emit(made))
        }
    };
    let stamp = gesture.filter_reform(|event: KeyboardEvent| {
        // AltGr, which types `*` on some keyboards, arrives as Ctrl with Alt.
        let letter = event
            .key()
            .parse()
            .ok()
            .filter(|_| !event.meta_key() && (event.alt_key() || !event.ctrl_key()));
        letter.and_then(Cell::from_char).map(|cell| Gesture::Stamp(Some(cell)))
    });
    let (row, col) = board.row_col(cursor);
    html! {
        <>
            <div class="brushes" role="group" aria-label={editor::BRUSH.get(language)}>
                for cell in BRUSHES.chars().filter_map(Cell::from_char) {
                    <button class="button" aria-pressed={flag(cell == pen.brush)} data-brush={cell.to_char().to_string()} onclick={gesture.reform(move |_| Gesture::Brush(cell))}>
                        <i class={cell_class(cell.wanted().map_or(cell, Cell::Filled))} /><span>{texts::cell(cell).get(language)}</span>
                    </button>
                }
            </div>
            <div
                class="stage"
                role="application"
                tabindex="0"
                aria-label={editor::CANVAS.get(language)}
                onpointerdown={pointer(Gesture::Press)}
                onpointermove={pointer(Gesture::Drag)}
                onpointerup={gesture.reform(|_| Gesture::Lift)}
                onpointerleave={gesture.reform(|_| Gesture::Lift)}
                onkeydown={move |event| _ = stamp.emit(event)}
            >
                <Scene {board} size={drawing.layout.size} {faults} scale={settings.board_view} {focus}>
                    <div class="on-cell cursor" style={position(board, cursor)} />
                </Scene>
            </div>
            <Announcement words={editor::cell_at(row + 1, col + 1, texts::cell(board[cursor]).get(language)).get(language)} />
        </>
    }
}

fn painted_place(event: &PointerEvent, easel: &Easel) -> Option<Place> {
    (event.is_primary() && event.buttons() == 1).then_some(())?;
    place_under(&easel.drawing().layout.board, (event.client_x(), event.client_y()))
}
