//! Playing Mozaika.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use trojhra::engine::{Rules, Session, Stored, Timeline};
use trojhra::games::mosaic::{
    self, Colour, DEFAULT_LEVEL, Deal, Direction, Goal, Level, Mosaic, Request, Setup, Solver,
    Source, Step, Verdict, Walk, bundled,
};
use trojhra::i18n::Message;
use trojhra::profile::Progress;
use yew::prelude::*;

use super::opening::{self, Chosen};
use crate::platform::keys::Key;
use crate::platform::page;
use crate::platform::sound::Beep;
use crate::platform::storage::store;
use crate::ui::game_page::{self, after, work_slice};
use crate::ui::share::share;
use crate::ui::shell::{Command, Launch, PageProps};

/// Slow enough to follow a piece with the eyes.
const SOLUTION_STEP_MS: u32 = 130;

#[derive(Clone)]
pub enum Msg {
    Step(Direction),
    Undo,
    Redo,
    Restart,
    Shuffle(Deal),
    Play(Chosen),
    Uploaded(Option<Chosen>),
    Fetched(Rc<Wanted>, Option<Result<Level, Message>>),
    TakeBack,
    Share,
    Hint,
    Rewind,
    ToggleSolution,
    SolutionStep,
    Solve,
}

/// A file in `levels/` that an address has asked for.
pub struct Wanted {
    name: String,
    deal: Deal,
    seed: Option<u32>,
    origin: String,
}

/// What the last key did, for the eyes and the screen reader.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Happened {
    Nothing,
    Blocked,
    Stuck(usize),
    Fell(usize, Colour, Direction),
}

/// Everything that belongs to one position and ends with it, timers included.
#[derive(Default)]
pub(super) struct Help {
    pub verdict: Option<Verdict>,
    /// The hinted goal and the places on the way to it.
    pub hint: Option<(Goal, Vec<usize>)>,
    pub hint_wanted: bool,
    pub solution_timer: Option<Timeout>,
    pub solve_ms: f64,
    solver: Option<(Solver, Option<Timeout>)>,
    rewinding: bool,
}

pub struct Page {
    pub(super) session: Session<Mosaic>,
    pub(super) walk: Walk,
    pub(super) happened: Happened,
    pub(super) help: Help,
    pub(super) faults: Rc<Vec<usize>>,
    /// The queue as the page attribute has it, so that a step does not spell it again.
    pub(super) queue: AttrValue,
    /// Counts the pieces shown, so that each gets a new element and its own animation.
    pub(super) pieces: u32,
    pub(super) awaited: Option<Rc<Wanted>>,
    /// A walk that undo cut short, and the cursor that it belongs to.
    undone_walk: Option<(usize, Walk)>,
    solution_shown: bool,
    _keys: EventListener,
}

impl Component for Page {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut is_first_game = false;
        let session = game_page::resume(&ctx.props().shell, || {
            is_first_game = true;
            let level = bundled(DEFAULT_LEVEL)
                .and_then(|file| file.level())
                .expect("a test reads levels/mozaika.txt");
            Setup::deal(level, Source::Bundled, DEFAULT_LEVEL, Deal::Fair, &mut page::chance(None))
        });
        let mut page = Self {
            walk: Walk::new(session.game()),
            session,
            happened: Happened::Nothing,
            help: Help::default(),
            faults: Rc::default(),
            queue: AttrValue::default(),
            pieces: 0,
            awaited: None,
            undone_walk: None,
            solution_shown: false,
            _keys: game_page::on_keys(ctx.link(), |key| match key {
                Key::Arrow(direction) => Some(Msg::Step(direction)),
                Key::Undo => Some(Msg::Undo),
                Key::Redo => Some(Msg::Redo),
                Key::Confirm | Key::Escape => None,
            }),
        };
        if !page.launch(ctx) {
            if is_first_game {
                page.request(
                    ctx,
                    Wanted {
                        name: DEFAULT_LEVEL.into(),
                        deal: Deal::Fair,
                        seed: None,
                        origin: String::new(),
                    },
                );
            } else if page.session.game().is_over() && !ctx.props().reloaded {
                page.shuffle(ctx, page.session.setup().deal);
            }
        }
        if page.pieces == 0 {
            page.game_changed(ctx);
        }
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        if ctx.props().is_relaunch_of(old) {
            self.launch(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let shell = &ctx.props().shell;
        match message {
            Msg::Step(_) if self.is_loading() => {}
            Msg::Step(direction) => {
                self.help.solution_timer = None;
                self.step(ctx, direction);
            }
            Msg::Undo => self.undo(ctx),
            Msg::Redo => self.redo(ctx),
            Msg::Restart => {
                shell.clear();
                self.start(ctx, self.session.setup().clone(), "");
            }
            Msg::Shuffle(deal) => {
                shell.clear();
                self.shuffle(ctx, deal);
            }
            Msg::Play(chosen) => {
                shell.clear();
                self.play(ctx, chosen, self.session.setup().deal);
            }
            Msg::Uploaded(Some(chosen)) => self.play(ctx, chosen, self.session.setup().deal),
            Msg::Uploaded(None) => {}
            Msg::Fetched(wanted, level) => self.fetched(ctx, &wanted, level),
            Msg::TakeBack => {
                game_page::take_back(shell, &mut self.session);
                self.game_changed(ctx);
            }
            Msg::Share => share(shell, &self.session.setup().name, self.session.setup().to_text()),
            Msg::Hint => {
                self.help.hint_wanted = true;
                self.refresh_hint();
            }
            Msg::Rewind => {
                self.help.rewinding = true;
                self.solve(ctx);
            }
            Msg::ToggleSolution if self.help.solution_timer.take().is_some() => {}
            Msg::ToggleSolution | Msg::SolutionStep => self.solution_step(ctx),
            Msg::Solve => self.solve(ctx),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }
}

/// Starting games.
impl Page {
    /// Whether the board on show is about to give way to a level that is still on its way.
    pub(super) fn is_loading(&self) -> bool {
        self.awaited.as_ref().is_some_and(|wanted| bundled(&wanted.name).is_none())
    }

    /// Returns whether a new game has started or is about to.
    fn launch(&mut self, ctx: &Context<Self>) -> bool {
        let shell = &ctx.props().shell;
        match Launch::clone(&ctx.props().launch) {
            Launch::Query(query) => {
                let Some(origin) =
                    game_page::new_game_asked(&self.session, &query, mosaic::PARAMETERS)
                else {
                    return false;
                };
                match Request::from_query(&query) {
                    Ok(Request::Shared(mut setup)) => {
                        if setup.source == Source::Editor {
                            setup.source = Source::Own;
                        }
                        self.start(ctx, setup, &origin);
                    }
                    Ok(Request::File { name, deal, seed }) => {
                        self.request(ctx, Wanted { name, deal, seed, origin })
                    }
                    Err(error) => {
                        shell.fail(error);
                        return false;
                    }
                }
            }
            Launch::Files(files) => {
                let shell = shell.clone();
                ctx.link().send_future(async move {
                    Msg::Uploaded(opening::upload(&shell, files).await)
                });
                return false;
            }
            Launch::Level(name, level) => {
                self.play(ctx, Chosen { source: Source::Editor, name, level }, Deal::Fair)
            }
            Launch::Deck(_) => return false,
        }
        true
    }

    /// A bundled level starts at once. The site is asked for any other, and for the default one,
    /// which its host may have replaced.
    fn request(&mut self, ctx: &Context<Self>, wanted: Wanted) {
        let level = bundled(&wanted.name).and_then(|file| file.level());
        let asks_site = level.is_none() || wanted.name == DEFAULT_LEVEL;
        if let Some(level) = level {
            self.start(ctx, wanted.deal(level), &wanted.origin);
        }
        if asks_site {
            let wanted = Rc::new(wanted);
            self.awaited = Some(wanted.clone());
            ctx.link().send_future(async move {
                let level = opening::hosted(&wanted.name).await;
                Msg::Fetched(wanted, level)
            });
        }
    }

    fn fetched(
        &mut self,
        ctx: &Context<Self>,
        wanted: &Rc<Wanted>,
        level: Option<Result<Level, Message>>,
    ) {
        let is_loading = self.is_loading();
        if self.awaited.take_if(|awaited| Rc::ptr_eq(awaited, wanted)).is_none() {
            return;
        }
        match level {
            Some(Ok(level)) if is_loading => self.start(ctx, wanted.deal(level), &wanted.origin),
            Some(Ok(level))
                if level != *self.session.setup().level() && self.session.log().is_empty() =>
            {
                self.session.amend(wanted.deal(level));
                self.game_changed(ctx);
            }
            Some(Err(error)) => ctx.props().shell.fail(error),
            None if is_loading => ctx.props().shell.fail(opening::not_found(&wanted.name)),
            _ => {}
        }
        self.session.settle();
    }

    fn shuffle(&mut self, ctx: &Context<Self>, deal: Deal) {
        let setup = self.session.setup();
        self.play(
            ctx,
            Chosen { source: setup.source, name: setup.name.clone(), level: setup.level().clone() },
            deal,
        );
    }

    fn play(&mut self, ctx: &Context<Self>, chosen: Chosen, deal: Deal) {
        self.start(
            ctx,
            Setup::deal(chosen.level, chosen.source, &chosen.name, deal, &mut page::chance(None)),
            "",
        );
    }

    fn start(&mut self, ctx: &Context<Self>, setup: Setup, origin: &str) {
        self.awaited = None;
        self.session.replace(Timeline::new(setup), origin);
        self.game_changed(ctx);
    }

    fn game_changed(&mut self, ctx: &Context<Self>) {
        self.faults = Rc::new(self.session.setup().level().faults());
        self.undone_walk = None;
        self.solution_shown = false;
        self.position_changed(ctx, None);
        self.walk = Walk::resume(self.session.game(), self.session.bookmark());
    }
}

impl Wanted {
    fn deal(&self, level: Level) -> Setup {
        Setup::deal(level, Source::Bundled, &self.name, self.deal, &mut page::chance(self.seed))
    }
}

/// Moving.
impl Page {
    pub(super) fn can_undo(&self) -> bool {
        self.walk.steps > 0 || self.session.cursor() > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.session.can_redo() || self.undone_walk.is_some()
    }

    fn step(&mut self, ctx: &Context<Self>, direction: Direction) {
        let (from, Some(piece)) = (self.walk.place, self.session.game().piece()) else {
            return;
        };
        match self.walk.step(self.session.game(), direction) {
            Step::Blocked => self.happened = Happened::Blocked,
            Step::Moved => {
                self.happened = Happened::Nothing;
                self.undone_walk = None;
                self.session.set_bookmark(self.walk.bookmark());
                self.refresh_hint();
            }
            Step::Arrived(journey) => {
                let Ok(goal) = self.session.play(journey) else {
                    return;
                };
                self.undone_walk = None;
                let verdict = self.help.verdict.take().and_then(|verdict| verdict.after(goal));
                self.position_changed(ctx, verdict);
                self.happened = match goal {
                    Goal::Place(place) => Happened::Stuck(place),
                    Goal::Drop => Happened::Fell(from, piece, direction),
                };
                if self.session.game().is_over() {
                    self.win(ctx);
                } else if goal != Goal::Drop {
                    ctx.props().shell.beep(Beep::Good);
                }
            }
        }
    }

    fn win(&self, ctx: &Context<Self>) {
        let setup = self.session.setup();
        ctx.props().shell.beep(Beep::Fanfare);
        ctx.props().shell.tell(Command::ClearNotices);
        if setup.source == Source::Bundled && !self.solution_shown {
            Progress::record(
                &*store(),
                Progress::level_key(&setup.name),
                self.session.game().steps(),
            );
        }
    }

    /// A piece on its way goes back to the start first.
    fn undo(&mut self, ctx: &Context<Self>) {
        let cursor = self.session.cursor();
        if self.walk.steps > 0 {
            self.undone_walk = Some((cursor, self.walk));
            self.session.seek(cursor);
        } else if cursor > 0 {
            self.session.seek(cursor - 1);
        } else {
            return;
        }
        self.position_changed(ctx, None);
    }

    fn redo(&mut self, ctx: &Context<Self>) {
        let cursor = self.session.cursor();
        if let Some((_, walk)) = self.undone_walk.take_if(|undone| undone.0 == cursor) {
            self.walk = walk;
            self.session.set_bookmark(walk.bookmark());
            self.refresh_hint();
        } else if self.session.can_redo() {
            self.session.seek(cursor + 1);
            self.position_changed(ctx, None);
        }
    }

    fn position_changed(&mut self, ctx: &Context<Self>, verdict: Option<Verdict>) {
        self.show_position(verdict);
        self.solve(ctx);
    }

    fn show_position(&mut self, verdict: Option<Verdict>) {
        let game = self.session.game();
        self.walk = Walk::new(game);
        self.queue = game.queue().iter().map(|colour| colour.letter()).collect::<String>().into();
        self.happened = Happened::Nothing;
        self.pieces += 1;
        self.help = Help { verdict, ..Help::default() };
    }
}

/// Help.
impl Page {
    /// Works on the verdict for one slice. While rewinding, each lost position is undone.
    fn solve(&mut self, ctx: &Context<Self>) {
        if self.help.verdict.is_none() {
            let began = page::now();
            let (solver, timer) =
                self.help.solver.get_or_insert_with(|| (Solver::new(self.session.game()), None));
            self.help.verdict = work_slice(|| solver.advance());
            self.help.solve_ms += page::now() - began;
            if self.help.verdict.is_none() {
                *timer = after(ctx.link(), 0, Msg::Solve);
                return;
            }
            self.help.solver = None;
        }
        if self.help.rewinding
            && self.help.verdict == Some(Verdict::Lost)
            && self.session.cursor() > 0
        {
            self.session.seek(self.session.cursor() - 1);
            self.show_position(None);
            self.help.rewinding = true;
            self.help.solver =
                Some((Solver::new(self.session.game()), after(ctx.link(), 0, Msg::Solve)));
        }
        self.refresh_hint();
    }

    fn advice(&mut self) -> Option<(Goal, Vec<Direction>)> {
        let (game, Some(Verdict::Winnable(solution))) =
            (self.session.game(), &mut self.help.verdict)
        else {
            return None;
        };
        let goal = solution.next_goal(game)?;
        Some((goal, game.route(self.walk.place, goal)?.steps().collect()))
    }

    fn refresh_hint(&mut self) {
        self.help.hint =
            self.help.hint_wanted.then(|| self.advice()).flatten().map(|(goal, steps)| {
                let board = self.session.game().board();
                let places = steps.iter().scan(self.walk.place, |place, &direction| {
                    *place = board.neighbour(*place, direction)?;
                    Some(*place)
                });
                (goal, places.collect())
            });
    }

    fn solution_step(&mut self, ctx: &Context<Self>) {
        if let Some(&direction) = self.advice().as_ref().and_then(|(_, steps)| steps.first()) {
            self.solution_shown = true;
            self.step(ctx, direction);
        }
        let goes_on = matches!(self.help.verdict, None | Some(Verdict::Winnable(_)))
            && !self.session.game().is_over();
        self.help.solution_timer =
            goes_on.then(|| after(ctx.link(), SOLUTION_STEP_MS, Msg::SolutionStep)).flatten();
        // With no solution to show, the page explains why, as it does for a hint.
        self.help.hint_wanted |= !goes_on;
    }
}
