//! Line icons on a 24 × 24 grid.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::engine::{Direction, Grade};

#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

pub const HOME: Icon = Icon("M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10");
pub const HELP: Icon = Icon("M12 2a10 10 0 1 0 .01 0M9 9a3 3 0 1 1 3 3v2m0 3v.1");
pub const SETTINGS: Icon = Icon("M3 6h18M3 12h18M3 18h18M8 3v6m8 0v6m-6 0v6");
pub const SOUND: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6m3-9q4 6 0 12");
pub const MUTED: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6l-6 6");
pub const PRESENT: Icon = Icon("M3 9V4h5m8 0h5v5m0 6v5h-5m-8 0H3v-5");
pub const CLOSE: Icon = Icon("M6 6l12 12m0-12L6 18");
pub const UNDO: Icon = Icon("M8 4L3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4");
pub const REDO: Icon = Icon("M16 4l5 5-5 5m5-5H9a5 5 0 0 0 0 11h4");
pub const HINT: Icon = Icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
pub const RESTART: Icon = Icon("M20 12a8 8 0 1 1-3-6l3 3m0-6v6h-6");
pub const SHARE: Icon = Icon("M3 3h7v7H3zm11 0h7v7h-7zM3 14h7v7H3zm11 0h3v3h4v4h-7z");
pub const GRID: Icon = Icon("M3 4h18v16H3zm6 0v16m6-16v16M3 12h18");
pub const UPLOAD: Icon = Icon("M12 16V4M7 9l5-5 5 5M4 16v4h16v-4");
pub const DOWNLOAD: Icon = Icon("M12 4v12m-5-5l5 5 5-5M4 16v4h16v-4");
pub const PLAY: Icon = Icon("M7 4l13 8-13 8z");
pub const STOP: Icon = Icon("M6 6h12v12H6z");
pub const EDIT: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
pub const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
pub const ADD: Icon = Icon("M12 5v14m-7-7h14");
pub const CHECK: Icon = Icon("M4 13l5 5L20 6");
pub const PICTURE: Icon = Icon("M3 4h18v16H3zm0 13l6-6 5 5 2-2 5 5M16 9v.1");
pub const PRINT: Icon = Icon("M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z");
pub const BOOK: Icon = Icon("M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14");
pub const LIBRARY: Icon = Icon("M4 4h4v16H4zm4 2h4v14H8zm6 1l4-1 3 13-4 1z");
pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
pub const MORE: Icon = Icon("M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0");
pub const PERSON: Icon = Icon("M12 3a4 4 0 1 0 .01 0M5 21a7 7 0 0 1 14 0");
pub const PEOPLE: Icon =
    Icon("M7 5a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0M2 20a5 5 0 0 1 10 0 5 5 0 0 1 10 0");
pub const ROBOT: Icon = Icon("M5 8h14v12H5zm7 0V3m-3 9v1m6-1v1m-5 4h4M2 12v4m20-4v4");
pub const SMALL: Icon = Icon("M8 8h8v8H8z");
pub const MEDIUM: Icon = Icon("M5 5h14v14H5zm7 0v14m-7-7h14");
pub const LARGE: Icon = Icon("M2 2h20v20H2zm6.7 0v20m6.6-20v20M2 8.7h20M2 15.3h20");
pub const SEARCH: Icon = Icon("M10 3a7 7 0 1 0 .01 0M15 15l6 6");
pub const MICROPHONE: Icon = Icon("M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v3");
pub const LINKED: Icon = Icon("M3 4h6v6H3zm12 10h6v6h-6zM9 7h3v10h3");
pub const CARDS: Icon = Icon("M3 4h11v14H3zm14 3h4v14H10");
pub const PAUSE: Icon = Icon("M8 5v14m8-14v14");
pub const STEP: Icon = Icon("M5 5l10 7-10 7zm14 0v14");
pub const SHUFFLE: Icon = Icon("M3 7h4l9 10h5M3 17h4l9-10h5m-3-3l3 3-3 3m0 4l3 3-3 3");
pub const SPEED: Icon = Icon("M4 19a10 10 0 1 1 16 0m-8-5l4-6");
pub const BLOCKS: Icon = Icon("M4 3h14v5H4zm0 5v13h11v-4H8V8m3 3h10v3H11z");
pub const CODE: Icon = Icon("M8 7l-5 5 5 5m8-10l5 5-5 5");
pub const LOOP: Icon = Icon("M6 19h8a5 5 0 0 0 0-10H6m4-4L6 9l4 4");
pub const FLAG: Icon = Icon("M6 21V4h12l-3 4 3 4H6");
pub const LINE: Icon = Icon("M4 20L20 4");
pub const FILL: Icon = Icon("M10 3l8 8-7 7-7-7 6-6M4 11h14m2 4q3 5 0 5t0-5");
pub const MIRROR: Icon = Icon("M12 3v18M8 7v10H3zm8 0v10h5z");
pub const REPAIR: Icon = Icon("M4 18l8-8a5 5 0 0 1 6-6l-3 3 2 2 3-3a5 5 0 0 1-6 6l-8 8z");
pub const LESSON: Icon = Icon("M4 6l2 2 3-4m3 2h9M4 13l2 2 3-4m3 2h9M5 20h3m4 0h9");
pub const TABLE: Icon = Icon("M5 20v-7m7 7V4m7 16V9M2 20h20");
pub const CUP: Icon = Icon("M7 3h10v6a5 5 0 0 1-10 0zm5 11v6m-4 1h8M7 5H3q0 6 4 6m10-6h4q0 6-4 6");
pub const TRIANGLE: Icon = Icon("M12 4l9 16H3z");
pub const UP: Icon = Icon("M12 20V4m-7 7l7-7 7 7");
pub const DOWN: Icon = Icon("M12 4v16m-7-7l7 7 7-7");
pub const LEFT: Icon = Icon("M20 12H4m7-7l-7 7 7 7");
pub const RIGHT: Icon = Icon("M4 12h16m-7-7l7 7-7 7");

pub fn arrow(direction: Direction) -> Icon {
    [UP, DOWN, LEFT, RIGHT][direction as usize]
}

pub fn grade(grade: Grade) -> Icon {
    Icon(["M6 20v-5", "M6 20v-5m6 5V10", "M6 20v-5m6 5V10m6 10V4"][grade as usize])
}

impl From<Icon> for Html {
    fn from(Icon(outline): Icon) -> Self {
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={outline} />
            </svg>
        }
    }
}

impl IntoPropValue<Html> for Icon {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}
