//! The brushes, and the board that is painted with the pointer or the keys.

use std::rc::Rc;

use yew::prelude::*;

use super::pen::{Gesture, Pen, Tool};
use crate::engine::Language;
use crate::games::mosaic::{Board, Cell, Drawing, Place};
use crate::i18n::{editor, mosaic as texts};
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{Announcement, Button, flag, icons, when_some};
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
pub fn Canvas(
    Props {
        drawing,
        faults,
        pen,
        gesture,
    }: &Props,
) -> Html {
    let language = use_language();
    let settings = use_settings();

    let board = &drawing.layout.board;
    let last = Place::new(board.cells().len() - 1);
    let cursor = pen.cursor.min(last);
    let (row, col) = board.row_col(cursor);
    let under_cursor = editor::cell_at(row + 1, col + 1, texts::cell(board[cursor]).get(language));
    let pointer = |make: fn(Place) -> Gesture| {
        let board = board.clone();
        when_some(gesture, move |event| {
            painted_place(&event, &board).map(make)
        })
    };

    html! {
        <>
            { tools(pen, gesture, language) }
            { brushes(pen, gesture, language) }
            <div
                class="stage"
                role="application"
                tabindex="0"
                aria-label={editor::CANVAS.get(language)}
                onpointerdown={pointer(Gesture::Press)}
                onpointermove={pointer(Gesture::Drag)}
                onpointerup={gesture.reform(|_| Gesture::Lift)}
                onpointerleave={gesture.reform(|_| Gesture::Lift)}
                onkeydown={when_some(gesture, stamp)}
            >
                <Scene
                    {board}
                    size={drawing.layout.size}
                    {faults}
                    scale={settings.board_view}
                    focus={pen.focus.min(last)}
                >
                    <div class="on-cell cursor" style={position(board, cursor)} />
                    if let Some(anchor) = pen.anchor {
                        <div
                            class={classes!("on-cell", "goal", cell_class(pen.brush))}
                            style={position(board, anchor)}
                        />
                    }
                    if pen.is_mirrored {
                        <div class="mirror-axis" />
                    }
                </Scene>
            </div>
            <Announcement words={under_cursor.get(language)} />
        </>
    }
}

fn tools(pen: &Pen, gesture: &Callback<Gesture>, language: Language) -> Html {
    let tools = [
        (Tool::Brush, icons::EDIT, editor::PEN, "brush"),
        (Tool::Line, icons::LINE, editor::LINE, "line"),
        (Tool::Fill, icons::FILL, editor::FILL, "fill"),
    ];
    html! {
        <div class="brushes pens" role="group" aria-label={editor::TOOL.get(language)}>
            for (tool, icon, label, testid) in tools {
                <Button
                    {icon}
                    {label}
                    {testid}
                    pressed={tool == pen.tool}
                    onpress={gesture.reform(move |()| Gesture::Tool(tool))}
                />
            }
            <Button
                icon={icons::MIRROR}
                label={editor::MIRROR}
                testid="mirror"
                pressed={pen.is_mirrored}
                once=true
                onpress={gesture.reform(|()| Gesture::Mirror)}
            />
        </div>
    }
}

fn brushes(pen: &Pen, gesture: &Callback<Gesture>, language: Language) -> Html {
    html! {
        <div class="brushes" role="group" aria-label={editor::BRUSH.get(language)}>
            for cell in BRUSHES.chars().filter_map(Cell::from_char) {
                <button
                    class="button"
                    aria-pressed={flag(cell == pen.brush)}
                    data-brush={cell.to_char().to_string()}
                    onclick={gesture.reform(move |_| Gesture::Brush(cell))}
                >
                    <i class={cell_class(cell.wanted().map_or(cell, Cell::Filled))} />
                    <span>{ texts::cell(cell).get(language) }</span>
                </button>
            }
        </div>
    }
}

/// A cell's own letter paints it.
fn stamp(event: KeyboardEvent) -> Option<Gesture> {
    // AltGr, which types `*` on some keyboards, arrives as Ctrl with Alt.
    let is_shortcut = event.meta_key() || event.ctrl_key() && !event.alt_key();
    let letter = event.key().parse().ok().filter(|_| !is_shortcut)?;
    Some(Gesture::Stamp(Some(Cell::from_char(letter)?)))
}

fn painted_place(event: &PointerEvent, board: &Board) -> Option<Place> {
    let is_painting = event.is_primary() && event.buttons() == 1;
    is_painting.then(|| place_under(board, (event.client_x(), event.client_y())))?
}
