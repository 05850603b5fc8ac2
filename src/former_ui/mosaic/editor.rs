//! Drawing a level.

use std::rc::Rc;

use gloo::events::EventListener;
use trojhra::engine::{Direction, Stored};
use trojhra::games::mosaic::{Cell, Colour, Level, LevelError, Place, Source};
use trojhra::i18n::{errors, mosaic as texts};
use trojhra::profile::{Draft, Library, Sketch};
use yew::prelude::*;

use super::opening::{self, Chosen};
use crate::platform::keys::Key;
use crate::platform::storage::store;
use crate::platform::{files, page};
use crate::ui::game_page::on_keys;
use crate::ui::language::t;
use crate::ui::route::Route;
use crate::ui::shell::{Command, Launch, PageProps};

#[derive(Clone, Copy)]
pub enum Measure {
    Rows,
    Columns,
    CellHeight,
    CellWidth,
}

#[derive(Clone)]
pub enum Msg {
    Brush(Cell),
    /// The pointer went down at this point of the screen.
    Press(i32, i32),
    Drag(i32, i32),
    Lift,
    Cursor(Direction),
    /// Paints under the cursor, with this cell or else the brush.
    Stamp(Option<Cell>),
    Set(Measure, String),
    Type(String),
    Rename(String),
    Undo,
    Redo,
    Clear,
    Open(Option<Chosen>),
    Try,
    Save,
    Download,
}

pub struct Editor {
    pub(super) sketch: Sketch,
    pub(super) brush: Cell,
    pub(super) cursor: Place,
    /// What a large board centres on. It follows the keys but not the pointer, or the board would
    /// slide away under a stroke.
    pub(super) focus: Place,
    pub(super) faults: Rc<Vec<Place>>,
    is_stroking: bool,
    _keys: EventListener,
}

impl Component for Editor {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let stored = store().get(Draft::KEY).and_then(|text| {
            let set_aside = |_: &_| {
                store().set(&[("trojhra.mozaika.draft.damaged", &text)]);
                store().remove(Draft::KEY);
                ctx.props().shell.fail(errors::DRAFT_DAMAGED);
            };
            Draft::from_text(&text).inspect_err(set_aside).ok()
        });
        let mut editor = Self {
            sketch: Sketch::new(stored.unwrap_or_default()),
            brush: Cell::Target(Colour::Red),
            cursor: Place::default(),
            focus: Place::default(),
            faults: Rc::default(),
            is_stroking: false,
            _keys: on_keys(ctx.link(), |key| match key {
                Key::Arrow(direction) => Some(Msg::Cursor(direction)),
                Key::Confirm => Some(Msg::Stamp(None)),
                Key::Undo => Some(Msg::Undo),
                Key::Redo => Some(Msg::Redo),
                Key::Escape => None,
            }),
        };
        editor.judge();
        Self::launch(ctx);
        editor
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        if ctx.props().is_relaunch_of(old) {
            Self::launch(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let before = self.sketch.draft().clone();
        let continues_step = match message {
            Msg::Drag(..) if !self.is_stroking => return false,
            Msg::Drag(..) => true,
            Msg::Type(_) => before.typed.is_some(),
            _ => false,
        };
        if !continues_step {
            self.sketch.end_step();
        }
        self.apply(ctx, message);
        if *self.sketch.draft() != before {
            store().set(&[(Draft::KEY, &self.sketch.draft().to_text())]);
            self.judge();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }
}

impl Editor {
    pub(super) fn level(&self) -> Result<Level, LevelError> {
        self.sketch.text_error().map_or_else(|| Level::new(self.sketch.draft().layout.clone()), Err)
    }

    fn launch(ctx: &Context<Self>) {
        match Launch::clone(&ctx.props().launch) {
            Launch::Level(name, level) => {
                ctx.link().send_message(Msg::Open(Some(Chosen {
                    source: Source::Own,
                    name,
                    level,
                })));
            }
            Launch::Files(files) => {
                let shell = ctx.props().shell.clone();
                ctx.link()
                    .send_future(async move { Msg::Open(opening::upload(&shell, files).await) });
            }
            Launch::Query(_) | Launch::Deck(_) => {}
        }
    }

    fn apply(&mut self, ctx: &Context<Self>, message: Msg) {
        let shell = &ctx.props().shell;
        match message {
            Msg::Brush(cell) => self.brush = cell,
            Msg::Press(x, y) => {
                self.is_stroking = false;
                self.stroke(x, y);
            }
            Msg::Drag(x, y) => self.stroke(x, y),
            Msg::Lift => self.is_stroking = false,
            Msg::Cursor(direction) => {
                self.cursor =
                    self.sketch.board().neighbour(self.cursor, direction).unwrap_or(self.cursor);
                self.focus = self.cursor;
                page::focus(".stage");
            }
            Msg::Stamp(cell) => {
                self.sketch.paint(self.cursor, self.cursor, cell.unwrap_or(self.brush))
            }
            Msg::Set(measure, text) => self.set(measure, &text),
            Msg::Type(text) => self.sketch.type_text(text),
            Msg::Rename(name) => self.sketch.rename(name),
            Msg::Undo => self.sketch.undo(),
            Msg::Redo => self.sketch.redo(),
            Msg::Clear => self.sketch.open(String::new(), Draft::default().layout),
            Msg::Open(None) => {}
            Msg::Open(Some(chosen)) => {
                self.sketch.open(
                    opening::title(chosen.source, &chosen.name).into(),
                    chosen.level.layout().clone(),
                );
                shell.tell(Command::Show(None));
            }
            Msg::Try | Msg::Save | Msg::Download => {
                let Ok(level) = self.level() else {
                    return;
                };
                let name = Some(self.sketch.draft().name.trim())
                    .filter(|name| !name.is_empty())
                    .unwrap_or(t(texts::UNTITLED));
                if matches!(message, Msg::Try) {
                    return shell
                        .tell(Command::Go(Route::Mosaic, Launch::Level(name.into(), level)));
                } else if matches!(message, Msg::Download) {
                    files::download("mozaika.txt", &level.layout().to_file());
                }
                shell
                    .tell(Command::Note(texts::levels_added(Library(&*store()).add(name, &level))));
            }
        }
    }

    fn stroke(&mut self, x: i32, y: i32) {
        let (board, Some(drawn)) = (self.sketch.board(), page::find(".mosaic")) else {
            return;
        };
        let area = drawn.get_bounding_client_rect();
        let (across, down) = (
            (f64::from(x) - area.left()) / area.width(),
            (f64::from(y) - area.top()) / area.height(),
        );
        if (0.0..1.0).contains(&across) && (0.0..1.0).contains(&down) {
            let place = board.place_at(
                (down * board.rows() as f64) as usize,
                (across * board.cols() as f64) as usize,
            );
            self.sketch.paint(
                if self.is_stroking { self.cursor } else { place },
                place,
                self.brush,
            );
            (self.cursor, self.is_stroking) = (place, true);
        }
    }

    fn set(&mut self, measure: Measure, text: &str) {
        let Ok(value) = text.trim().parse::<u32>() else {
            return;
        };
        let (rows, cols, size) = (
            self.sketch.board().rows(),
            self.sketch.board().cols(),
            self.sketch.draft().layout.size,
        );
        match measure {
            Measure::Rows => self.sketch.resize(value as usize, cols),
            Measure::Columns => self.sketch.resize(rows, value as usize),
            Measure::CellHeight => self.sketch.set_cell_size(value, size.width),
            Measure::CellWidth => self.sketch.set_cell_size(size.height, value),
        }
    }

    fn judge(&mut self) {
        let last = Place::new(self.sketch.board().cells().len() - 1);
        (self.cursor, self.focus) = (self.cursor.min(last), self.focus.min(last));
        self.faults = Rc::new(self.level().map(|level| level.faults()).unwrap_or_default());
    }
}
