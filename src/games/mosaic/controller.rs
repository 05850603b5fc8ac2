//! Steering a piece, undoing it, and asking for help.

use std::rc::Rc;

use super::dead_end::DeadEnd;
use super::par::{par, stars, stars_key};
use super::{Colour, Goal, Help, Mosaic, Place, Step, Verdict, Walk};
use crate::engine::{Context, Controller, Direction, Effect, Rules, Sound};

/// Slow enough to follow a piece with the eyes.
const SOLUTION_STEP_MS: u32 = 130;
const WALK_STEP_MS: u32 = 70;

type Game = Context<Mosaic, ()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Step(Direction),
    /// A key that repeats. It moves only the piece that it was pressed for.
    Repeat(Direction),
    /// Walks the piece to a cell by a shortest way, one counted step at a time.
    WalkTo(Place),
    /// Walks it off the board in the same way.
    WalkOff,
    Hint,
    /// Goes back to the last position that is proven to be winnable.
    Rewind,
    ToggleSolution,
}

/// What the last arrow did, for the eyes and the screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    Nothing,
    Blocked,
    /// No way leads to the tapped cell.
    Unreachable,
    Stuck(Place),
    Fell(Place, Colour, Direction),
}

pub struct Steering {
    pub walk: Walk,
    pub happened: Happened,
    pub help: Help,
    /// The targets that no deal can fill.
    pub faults: Rc<Vec<Place>>,
    /// Why the position is lost, once that is known.
    pub dead_end: Option<DeadEnd>,
    pub par: Option<u32>,
    /// The queue in letters, kept so that a step does not spell it again.
    pub queue: Rc<str>,
    /// The level in one line, kept for the same reason.
    pub rows: Rc<str>,
    /// Counts the pieces shown, so that each gets its own animation.
    pub pieces: u32,
    pub is_playing_solution: bool,
    is_rewinding: bool,
    /// The steps that are left of a walk to a tapped cell, the next one last.
    way: Vec<Direction>,
    /// The piece that the last fresh key was pressed for.
    steered: u32,
    /// A walk that undo cut short, and the cursor that it belongs to.
    undone_walk: Option<(usize, Walk)>,
}

impl Controller for Steering {
    type Game = Mosaic;
    type Input = Input;
    type Options = ();

    fn new(context: &mut Game) -> Self {
        let walk = Walk::resume(context.session.game(), context.session.bookmark());
        let mut steering = Self {
            walk,
            happened: Happened::Nothing,
            help: Help::default(),
            faults: Rc::new(context.session.setup().level().faults()),
            dead_end: None,
            par: par(context.session.setup()),
            queue: Rc::default(),
            rows: context.session.game().board().rows_text().into(),
            pieces: 0,
            is_playing_solution: false,
            is_rewinding: false,
            way: Vec::new(),
            steered: 0,
            undone_walk: None,
        };
        steering.show_walk(walk, context, None);
        steering
    }

    fn input(&mut self, input: Input, context: &mut Game) {
        match input {
            Input::Repeat(_) if self.steered != self.pieces => {}
            // The rescue's button has gone by then, so a second tap would land on the board.
            Input::WalkTo(_) if self.is_rewinding => {}
            Input::Step(direction) | Input::Repeat(direction) => {
                self.steered = self.pieces;
                self.way.clear();
                context.ask(Effect::Acted);
                self.is_playing_solution = false;
                self.is_rewinding = false;
                self.step(direction, context);
            }
            Input::WalkTo(place) => self.walk_to(Goal::Place(place), context),
            Input::WalkOff => self.walk_to(Goal::Drop, context),
            Input::Hint => {
                self.help.hint_wanted = true;
                self.refresh_hint(context);
            }
            Input::Rewind => {
                self.is_rewinding = true;
                if self.think(context) {
                    context.ask(Effect::Think);
                }
            }
            Input::ToggleSolution => {
                self.is_playing_solution = !self.is_playing_solution;
                self.way.clear();
                self.timer(context);
            }
        }
    }

    /// Solution waits while a dialog covers it.
    fn conditions_changed(&mut self, context: &mut Game) {
        if self.is_playing_solution && !context.paused {
            context.ask(Effect::StartTimer(SOLUTION_STEP_MS));
        }
    }

    fn timer(&mut self, context: &mut Game) {
        if let Some(direction) = self.way.pop() {
            self.step(direction, context);
            context.ask(Effect::StartTimer(WALK_STEP_MS));
        }
        if !self.is_playing_solution || context.paused {
            return;
        }
        let advice = self.help.advice(context.session.game(), self.walk.place);
        if let Some(&direction) = advice.as_ref().and_then(|(_, steps)| steps.first()) {
            self.walk.is_shown = true;
            self.step(direction, context);
        }
        self.is_playing_solution = !context.session.game().is_over()
            && matches!(self.help.verdict, None | Some(Verdict::Winnable(_)));
        if self.is_playing_solution {
            context.ask(Effect::StartTimer(SOLUTION_STEP_MS));
        } else {
            // With no solution to show, the page explains why, as it does for a hint.
            self.help.hint_wanted = true;
        }
    }

    fn think(&mut self, context: &mut Game) -> bool {
        self.help.advance();
        let Some(verdict) = &self.help.verdict else {
            return true;
        };
        self.is_rewinding &=
            !matches!(verdict, Verdict::Winnable(_)) && context.session.cursor() > 0;
        if self.is_rewinding {
            context.session.seek(context.session.cursor() - 1);
            self.show_position(context, None);
        }
        self.refresh_hint(context);
        self.is_rewinding
    }

    fn can_undo(&self, context: &Game) -> bool {
        self.walk.steps > 0 || context.session.cursor() > 0
    }

    fn can_redo(&self, context: &Game) -> bool {
        context.session.can_redo() || self.undone_walk.is_some()
    }

    /// A piece on its way goes back to the start first.
    fn undo(&mut self, context: &mut Game) {
        let cursor = context.session.cursor();
        if self.walk.steps > 0 {
            self.undone_walk = Some((cursor, self.walk));
        }
        self.seek(cursor - usize::from(self.walk.steps == 0), context);
    }

    fn redo(&mut self, context: &mut Game) {
        let cursor = context.session.cursor();
        if let Some((_, walk)) = self.undone_walk.take_if(|undone| undone.0 == cursor) {
            self.walk = walk;
            context.session.set_bookmark(walk.bookmark());
            self.refresh_hint(context);
        } else {
            self.seek(cursor + 1, context);
        }
    }
}

impl Steering {
    /// Whether the piece is moving by itself.
    pub fn is_walking(&self) -> bool {
        !self.way.is_empty() || self.is_playing_solution
    }

    fn walk_to(&mut self, goal: Goal, context: &mut Game) {
        context.ask(Effect::Acted);
        self.is_playing_solution = false;
        self.is_rewinding = false;
        let route = context.session.game().route(self.walk.place, goal);
        self.happened = if route.is_some() {
            Happened::Nothing
        } else {
            Happened::Unreachable
        };
        self.way = route.unwrap_or_default().steps().collect();
        self.way.reverse();
        self.timer(context);
    }
    fn step(&mut self, direction: Direction, context: &mut Game) {
        let from = self.walk.place;
        let Some(piece) = context.session.game().piece() else {
            return;
        };
        match self.walk.step(context.session.game(), direction) {
            Step::Blocked => {
                // A held key would drum on the wall.
                if std::mem::replace(&mut self.happened, Happened::Blocked) != Happened::Blocked {
                    context.ask(Effect::Sound(Sound::Bump));
                }
            }
            Step::Moved => {
                context.ask(Effect::Sound(Sound::Step));
                self.happened = Happened::Nothing;
                self.undone_walk = None;
                context.session.set_bookmark(self.walk.bookmark());
                self.refresh_hint(context);
            }
            Step::Arrived(journey) => {
                let Ok(goal) = context.play(journey) else {
                    return;
                };
                self.undone_walk = None;
                let verdict = self
                    .help
                    .verdict
                    .take()
                    .and_then(|verdict| verdict.after(goal));
                self.show_position(context, verdict);
                self.happened = match goal {
                    Goal::Place(place) => Happened::Stuck(place),
                    Goal::Drop => Happened::Fell(from, piece, direction),
                };
                if context.session.game().is_over() {
                    self.record(context);
                } else {
                    context.ask(Effect::Sound(if goal == Goal::Drop {
                        Sound::Fall
                    } else {
                        Sound::Stick
                    }));
                }
            }
        }
    }

    fn record(&self, context: &mut Game) {
        let steps = context.session.game().steps();
        if let Some(key) = context
            .session
            .setup()
            .best_key()
            .filter(|_| !context.session.game().is_shown())
        {
            let missing = 3 - stars(steps, self.par) as u32;
            context.ask(Effect::Best {
                key: stars_key(&key),
                result: missing,
            });
            context.ask(Effect::Best { key, result: steps });
        }
    }

    fn seek(&mut self, cursor: usize, context: &mut Game) {
        self.is_playing_solution = false;
        self.is_rewinding = false;
        context.session.seek(cursor);
        self.show_position(context, None);
    }

    fn show_position(&mut self, context: &mut Game, verdict: Option<Verdict>) {
        self.show_walk(Walk::new(context.session.game()), context, verdict);
    }

    fn show_walk(&mut self, walk: Walk, context: &mut Game, verdict: Option<Verdict>) {
        let game = context.session.game();
        self.walk = walk;
        self.queue = Colour::letters(game.queue()).into();
        self.happened = Happened::Nothing;
        self.pieces += 1;
        self.way.clear();
        self.help = Help::about(game, verdict);
        self.dead_end = None;
        self.help.hint_wanted = context.session.setup().is_first_lesson();
        self.refresh_hint(context);
        if self.help.verdict.is_none() {
            context.ask(Effect::Think);
        }
    }

    fn refresh_hint(&mut self, context: &Game) {
        self.help
            .refresh_hint(context.session.game(), self.walk.place);
        if self.dead_end.is_none()
            && self.help.verdict == Some(Verdict::Lost)
            && self.faults.is_empty()
        {
            self.dead_end = DeadEnd::of(context.session.game());
        }
    }
}
