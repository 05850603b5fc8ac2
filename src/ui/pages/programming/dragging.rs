//! Carries a block under a finger or the mouse, and finds where it would land.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::games::mosaic::program::Edit;
use crate::platform::page;

/// A shorter way is a tap.
const LEAST_PIXELS: i32 = 10;
/// So near the list's upper or lower edge, it scrolls.
const EDGE_PIXELS: f64 = 36.0;
const SCROLL_PIXELS: i32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Carried {
    /// By its index in the palette.
    Offer(usize),
    Line(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Drag {
    pub carried: Carried,
    pub point: (i32, i32),
    /// `None` outside the program.
    pub gap: Option<usize>,
    /// Whether it has gone far enough to be no tap.
    pub is_under_way: bool,
    pointer: i32,
}

impl Drag {
    pub fn begin(event: &PointerEvent) -> Option<Self> {
        let number = |attribute| page::target_value(event, attribute)?.parse().ok();
        let carried = number("data-offer")
            .map(Carried::Offer)
            .or(number("data-grip").map(Carried::Line))?;
        let drag = Self {
            carried,
            point: (event.client_x(), event.client_y()),
            gap: None,
            is_under_way: false,
            pointer: event.pointer_id(),
        };
        Some(drag).filter(|_| event.is_primary() && event.button() == 0)
    }

    /// `None` once the button is up, which may have happened outside the page.
    pub fn follow(self, event: &PointerEvent, surface: &NodeRef) -> Option<Self> {
        let point = (event.client_x(), event.client_y());
        let is_far = (point.0 - self.point.0)
            .abs()
            .max((point.1 - self.point.1).abs())
            >= LEAST_PIXELS;
        if event.pointer_id() != self.pointer || !(self.is_under_way || is_far) {
            return Some(self);
        }
        (event.buttons() == 1).then_some(())?;
        // The click that ends a drag then goes to the surface, and not to the block.
        let _ = surface.cast::<Element>()?.set_pointer_capture(self.pointer);
        Some(Self {
            point,
            gap: gap_at(point),
            is_under_way: true,
            ..self
        })
    }

    /// A block of the program that is let go over the palette is removed.
    pub fn landing(self) -> Option<Edit> {
        match (self.carried, self.gap) {
            (Carried::Offer(index), Some(gap)) => Some(Edit::Add(index, Some(gap))),
            (Carried::Line(line), Some(gap)) => Some(Edit::Move(line, gap)),
            (Carried::Line(line), None) => area_at(".palette", self.point)
                .filter(|_| self.is_under_way)
                .map(|_| Edit::Remove(Some(line))),
            (Carried::Offer(_), None) => None,
        }
    }
}

fn area_at(selector: &str, (x, y): (i32, i32)) -> Option<Element> {
    document()
        .element_from_point(x as f32, y as f32)?
        .closest(selector)
        .ok()?
}

fn gap_at(point: (i32, i32)) -> Option<usize> {
    let list = area_at(".script", point)?;
    let y = f64::from(point.1);
    let area = list.get_bounding_client_rect();
    let way = i32::from(y > area.bottom() - EDGE_PIXELS) - i32::from(y < area.top() + EDGE_PIXELS);
    list.set_scroll_top(list.scroll_top() + way * SCROLL_PIXELS);
    let lines = list.query_selector_all("[data-line]").ok()?;
    let boxes = (0..lines.length()).filter_map(|index| {
        Some(
            lines
                .get(index)?
                .unchecked_into::<Element>()
                .get_bounding_client_rect(),
        )
    });
    Some(
        boxes
            .take_while(|line| line.top() + line.height() / 2.0 < y)
            .count(),
    )
}

/// The element that blocks are dragged in, its listeners, and the drag that is under way.
pub struct Dragging {
    pub surface: NodeRef,
    pub carried: Option<Drag>,
    pub ondown: Callback<PointerEvent>,
    pub onmove: Callback<PointerEvent>,
    pub onup: Callback<PointerEvent>,
    pub oncancel: Callback<PointerEvent>,
}

#[hook]
pub fn use_dragging(onedit: &Callback<Edit>) -> Dragging {
    let surface = use_node_ref();
    // A press becomes a drag only once it has moved, and until then nothing is drawn anew.
    let drag = use_mut_ref(|| None::<Drag>);
    let carried = use_state_eq(|| None::<Drag>);

    let listener = |next: Box<dyn Fn(Option<Drag>, PointerEvent) -> Option<Drag>>| {
        let drag = drag.clone();
        let set_carried = carried.setter();
        Callback::from(move |event| {
            let after = next(drag.take(), event);
            drag.replace(after);
            set_carried.set(after.filter(|drag| drag.is_under_way));
        })
    };
    let followed = surface.clone();
    let onedit = onedit.clone();
    Dragging {
        surface,
        carried: *carried,
        ondown: listener(Box::new(|drag, event| {
            Drag::begin(&event).or(drag.filter(|_| !event.is_primary()))
        })),
        onmove: listener(Box::new(move |drag, event| drag?.follow(&event, &followed))),
        onup: listener(Box::new(move |drag, event| {
            if !event.is_primary() {
                return drag;
            }
            onedit.emit(drag?.landing()?);
            None
        })),
        oncancel: listener(Box::new(|_, _| None)),
    }
}
