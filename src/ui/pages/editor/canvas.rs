//! The brushes, and the board that is painted with the pointer or the keys.

use std::rc::Rc;

use yew::prelude::*;

use super::easel::Easel;
use super::pen::{Gesture, Pen, Tool};
use crate::games::mosaic::{Cell, Drawing, Place};
use crate::i18n::{editor, mosaic as texts};
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{Announcement, Button, flag, icons};
use crate::ui::pages::mosaic::{Scene, cell_class, place_under, position};

const BRUSHES: &str = "rgby*!.";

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
    let tools = [
        (Tool::Brush, icons::EDIT, editor::PEN, "brush"),
        (Tool::Line, icons::LINE, editor::LINE, "line"),
        (Tool::Fill, icons::FILL, editor::FILL, "fill"),
    ];
    html! {
        <>
            <div class="brushes pens" role="group" aria-label={editor::TOOL.get(language)}>
                for (tool, icon, label, testid) in tools {
                    <Button {icon} {label} {testid} pressed={tool == pen.tool} onpress={gesture.reform(move |()| Gesture::Tool(tool))} />
                }
                <Button icon={icons::MIRROR} label={editor::MIRROR} testid="mirror" pressed={pen.is_mirrored} once=true onpress={gesture.reform(|()| Gesture::Mirror)} />
            </div>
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
                    if let Some(anchor) = pen.anchor { <div class={classes!("on-cell", "goal", cell_class(pen.brush))} style={position(board, anchor)} /> }
                    if pen.is_mirrored { <div class="mirror-axis" /> }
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
