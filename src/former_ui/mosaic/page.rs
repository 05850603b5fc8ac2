//! Playing Mozaika: the page's state, and moving pieces.

use std::rc::Rc;

use gloo::events::EventListener;
use trojhra::engine::{Direction, Rules, Stored};
use trojhra::games::mosaic::{
    Colour, DEFAULT_LEVEL, Deal, Goal, Level, Mosaic, Place, Setup, Source, Step, Verdict, Walk,
    bundled,
};
use trojhra::i18n::Message;
use trojhra::profile::Progress;
use trojhra::profile::Session;
use yew::prelude::*;

use super::help::Help;
use super::opening::Chosen;
use super::starting::Wanted;
use crate::platform::keys::Key;
use crate::platform::page;
use crate::platform::sound::Beep;
use crate::platform::storage::store;
use crate::ui::game_page;
use crate::ui::share::share;
use crate::ui::shell::{Command, PageProps};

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

/// What the last key did, for the eyes and the screen reader.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Happened {
    Nothing,
    Blocked,
    Stuck(Place),
    Fell(Place, Colour, Direction),
}

pub struct Page {
    pub(super) session: Session<Mosaic>,
    pub(super) walk: Walk,
    pub(super) happened: Happened,
    pub(super) help: Help,
    pub(super) faults: Rc<Vec<Place>>,
    /// The queue as the page attribute has it, so that a step does not spell it again.
    pub(super) queue: AttrValue,
    /// Counts the pieces shown, so that each gets a new element and its own animation.
    pub(super) pieces: u32,
    pub(super) awaited: Option<Rc<Wanted>>,
    /// A walk that undo cut short, and the cursor that it belongs to.
    pub(super) undone_walk: Option<(usize, Walk)>,
    pub(super) solution_shown: bool,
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
        page.arrive(ctx, is_first_game);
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
                shell.drop_errors();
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
            Msg::Rewind => self.rewind(ctx),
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

impl Page {
    pub(super) fn can_undo(&self) -> bool {
        self.walk.steps > 0 || self.session.cursor() > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.session.can_redo() || self.undone_walk.is_some()
    }

    pub(super) fn step(&mut self, ctx: &Context<Self>, direction: Direction) {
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

    pub(super) fn position_changed(&mut self, ctx: &Context<Self>, verdict: Option<Verdict>) {
        self.show_position(verdict);
        self.solve(ctx);
    }

    pub(super) fn show_position(&mut self, verdict: Option<Verdict>) {
        let game = self.session.game();
        self.walk = Walk::new(game);
        self.queue = game.queue().iter().map(|colour| colour.letter()).collect::<String>().into();
        self.happened = Happened::Nothing;
        self.pieces += 1;
        self.help = Help::knowing(verdict);
    }
}
