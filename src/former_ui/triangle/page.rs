//! Playing Trojuholník.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use trojhra::engine::{Direction, Rules, Stored, Timeline};
use trojhra::games::triangle::{
    self, Choice, Edge, LineValues, Position, Setup, Solver, Triangle, Vertex,
};
use trojhra::profile::Session;
use yew::prelude::*;

use super::thinking::Thinking;
use crate::platform::keys::Key;
use crate::platform::page;
use crate::platform::sound::Beep;
use crate::ui::game_page::{self, after, work_slice};
use crate::ui::share::share;
use crate::ui::shell::{Launch, PageProps};

pub(super) const VERTEX: &str = "data-vertex";

#[derive(Clone)]
pub enum Msg {
    Pick(usize),
    PickFocused,
    MoveFocus(Direction),
    Press(Option<usize>),
    /// The pointer moved to this point of the screen.
    Drag(i32, i32),
    Lift(i32, i32),
    Undo,
    Redo,
    Hint,
    Think,
    NewGame,
    Apply(Setup),
    TakeBack,
    Share,
    Replay(Option<usize>),
}

/// What the page holds about one position. A move, an undo or a new game drops it all.
#[derive(Default)]
pub(super) struct Moment {
    pub selected: Option<usize>,
    /// The vertex that a drag began on, and where the pointer is on the board.
    pub drag: Option<(usize, Option<(i32, i32)>)>,
    /// A line that was asked for though it is coloured, and how many times.
    pub refused: Option<(Edge, u32)>,
    /// How many moves the replay shows.
    pub replay: Option<usize>,
    pub thinking: Thinking,
    timer: Option<Timeout>,
}

pub struct Page {
    pub(super) session: Session<Triangle>,
    pub(super) moment: Moment,
    /// The computer's latest move and how long it took.
    pub(super) computed: Option<(Choice, u32)>,
    solver: Solver,
    seed: Option<u32>,
    _keys: EventListener,
}

impl Component for Page {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut page = Self {
            session: game_page::resume(&ctx.props().shell, Setup::default),
            moment: Moment::default(),
            computed: None,
            solver: Solver::default(),
            seed: None,
            _keys: game_page::on_keys(ctx.link(), |key| match key {
                Key::Arrow(direction) => Some(Msg::MoveFocus(direction)),
                Key::Confirm => Some(Msg::PickFocused),
                Key::Undo => Some(Msg::Undo),
                Key::Redo => Some(Msg::Redo),
                Key::Escape => None,
            }),
        };
        if !page.launch(ctx) && page.session.game().is_over() && !ctx.props().reloaded {
            page.session.replace(Timeline::new(page.next_setup()), "");
        }
        page.session.settle();
        page.position_changed(ctx);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        if ctx.props().is_relaunch_of(old) && self.launch(ctx) {
            self.position_changed(ctx);
        } else if ctx.props().shell.settings.mark_values != old.shell.settings.mark_values {
            self.start_thinking(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let (shell, cursor) = (&ctx.props().shell, self.session.cursor());
        match message {
            Msg::Pick(vertex) => self.pick(ctx, vertex),
            Msg::PickFocused => {
                page::focused_index(VERTEX).into_iter().for_each(|vertex| self.pick(ctx, vertex))
            }
            Msg::MoveFocus(direction) => self.move_focus(direction),
            Msg::Press(vertex) => {
                self.moment.drag =
                    vertex.filter(|_| self.accepts_moves()).map(|vertex| (vertex, None));
                return false;
            }
            Msg::Drag(x, y) => match &mut self.moment.drag {
                Some((_, pointer)) => *pointer = board_point(x, y),
                None => return false,
            },
            Msg::Lift(x, y) => {
                let under =
                    page::index_at(document().element_from_point(x as f32, y as f32), VERTEX);
                let Some((from, pointer)) = self.moment.drag.take() else {
                    return false;
                };
                match under.and_then(|to| line(from, to)) {
                    Some(edge) => self.play(ctx, edge),
                    None => return pointer.is_some(),
                }
            }
            Msg::Undo => self.seek(ctx, self.session.setup().undo_target(cursor)),
            Msg::Redo => self.seek(
                ctx,
                self.session.can_redo().then(|| self.session.setup().redo_target(cursor)),
            ),
            Msg::Hint => {
                self.moment.thinking.ask_hint(self.session.game());
                self.think(ctx);
            }
            Msg::Think => self.think(ctx),
            Msg::NewGame => self.start(ctx, self.next_setup()),
            Msg::Apply(setup)
                if setup.keeps_board_of(self.session.setup()) && !self.session.game().is_over() =>
            {
                shell.clear();
                self.session.amend(setup);
                self.position_changed(ctx);
            }
            Msg::Apply(setup) => self.start(ctx, setup),
            Msg::TakeBack => {
                game_page::take_back(shell, &mut self.session);
                self.position_changed(ctx);
            }
            Msg::Share => share(shell, Triangle::NAME, Position::to_share(&self.session).to_text()),
            Msg::Replay(step) => {
                self.moment.replay = step;
                self.start_thinking(ctx);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }
}

impl Page {
    /// The live position, or the replay's.
    pub(super) fn shown(&self) -> Triangle {
        self.moment.replay.map_or(*self.session.game(), |step| self.session.game_after(step))
    }

    pub(super) fn accepts_moves(&self) -> bool {
        !self.session.game().is_over() && !self.moment.thinking.is_computers_turn()
    }

    /// The setup with this game counted in the running score.
    pub(super) fn next_setup(&self) -> Setup {
        self.session.setup().after(self.session.game().ending())
    }

    /// Returns whether the address started a new game.
    fn launch(&mut self, ctx: &Context<Self>) -> bool {
        let Launch::Query(query) = &*ctx.props().launch else {
            return false;
        };
        game_page::new_game_asked(&self.session, query, triangle::PARAMETERS).is_some_and(
            |origin| {
                self.seed = query.seed().unwrap_or(None);
                let position =
                    Position::from_query(query).map_err(|error| ctx.props().shell.fail(error));
                position.map(|position| self.session.replace(position.0, &origin)).is_ok()
            },
        )
    }

    fn start(&mut self, ctx: &Context<Self>, setup: Setup) {
        ctx.props().shell.clear();
        self.seed = None;
        self.session.replace(Timeline::new(setup), "");
        self.position_changed(ctx);
    }

    fn seek(&mut self, ctx: &Context<Self>, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.session.seek(cursor);
            self.position_changed(ctx);
        }
    }

    fn pick(&mut self, ctx: &Context<Self>, vertex: usize) {
        if !self.accepts_moves() {
            return;
        }
        self.moment.refused = self
            .moment
            .refused
            .filter(|_| self.moment.selected.is_some_and(|first| first != vertex));
        match self.moment.selected.map(|first| line(first, vertex)) {
            None => self.moment.selected = Some(vertex),
            Some(None) => self.moment.selected = None,
            Some(Some(edge)) => self.play(ctx, edge),
        }
    }

    fn play(&mut self, ctx: &Context<Self>, edge: Edge) {
        if self.accepts_moves() {
            ctx.props().shell.drop_errors();
        }
        match self.session.play(edge) {
            Ok(outcome) => {
                if outcome.is_some() {
                    ctx.props().shell.beep(Beep::Fanfare);
                }
                let computed = self.computed;
                self.position_changed(ctx);
                self.computed = computed;
            }
            Err(_) => {
                ctx.props().shell.beep(Beep::Refused);
                self.moment.refused =
                    Some((edge, self.moment.refused.map_or(0, |refused| refused.1 + 1)));
            }
        }
    }

    fn move_focus(&self, direction: Direction) {
        let vertices = self.session.game().vertices();
        let step =
            if matches!(direction, Direction::Right | Direction::Down) { 1 } else { vertices - 1 };
        let next = page::focused_index(VERTEX).map_or(0, |vertex| (vertex + step) % vertices);
        page::focus_index(VERTEX, next);
    }

    fn position_changed(&mut self, ctx: &Context<Self>) {
        self.computed = None;
        self.moment =
            Moment { thinking: Thinking::about(&self.session, self.seed), ..Moment::default() };
        self.start_thinking(ctx);
    }

    /// Through a timer, so that the move before is drawn first.
    fn start_thinking(&mut self, ctx: &Context<Self>) {
        let wanted =
            ctx.props().shell.settings.mark_values && !self.moment.thinking.is_computers_turn();
        self.moment.thinking.values = wanted.then(|| LineValues::new(&self.shown()));
        self.schedule(ctx);
    }

    fn think(&mut self, ctx: &Context<Self>) {
        let thinking = &mut self.moment.thinking;
        let done = work_slice(|| {
            thinking.advance(&mut self.solver).map(Some).or((!thinking.is_busy()).then_some(None))
        });
        match done.flatten() {
            Some(computed) => {
                self.computed = Some(computed);
                self.play(ctx, computed.0.edge);
            }
            None => self.schedule(ctx),
        }
    }

    fn schedule(&mut self, ctx: &Context<Self>) {
        self.moment.timer =
            self.moment.thinking.is_busy().then(|| after(ctx.link(), 0, Msg::Think)).flatten();
    }
}

pub(super) fn line(from: usize, to: usize) -> Option<Edge> {
    Edge::new(Vertex::new(from)?, Vertex::new(to)?)
}

/// A point of the screen in the board's units.
fn board_point(x: i32, y: i32) -> Option<(i32, i32)> {
    let area = page::find(".polygon")?.get_bounding_client_rect();
    let scale = 2000.0 / if area.width() < area.height() { area.width() } else { area.height() };
    let from_centre = |point: i32, start: f64, length: f64| {
        ((f64::from(point) - start - length / 2.0) * scale) as i32
    };
    Some((from_centre(x, area.left(), area.width()), from_centre(y, area.top(), area.height())))
}
