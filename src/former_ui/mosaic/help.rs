//! Mozaika's verdict, hints and played-out solution.

use gloo::timers::callback::Timeout;
use trojhra::engine::{Direction, Rules};
use trojhra::games::mosaic::{Goal, Place, Solver, Verdict};
use yew::prelude::*;

use super::page::{Msg, Page};
use crate::platform::page;
use crate::ui::game_page::{after, work_slice};

/// Slow enough to follow a piece with the eyes.
const SOLUTION_STEP_MS: u32 = 130;

/// Everything that belongs to one position and ends with it, timers included.
#[derive(Default)]
pub(super) struct Help {
    pub verdict: Option<Verdict>,
    /// The hinted goal and the places on the way to it.
    pub hint: Option<(Goal, Vec<Place>)>,
    pub hint_wanted: bool,
    pub solution_timer: Option<Timeout>,
    pub solve_ms: f64,
    solver: Option<(Solver, Option<Timeout>)>,
    rewinding: bool,
}

impl Help {
    pub fn knowing(verdict: Option<Verdict>) -> Self {
        Self { verdict, ..Self::default() }
    }
}

impl Page {
    pub(super) fn rewind(&mut self, ctx: &Context<Self>) {
        self.help.rewinding = true;
        self.solve(ctx);
    }

    /// Works on the verdict for one slice. While rewinding, each lost position is undone.
    pub(super) fn solve(&mut self, ctx: &Context<Self>) {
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

    pub(super) fn refresh_hint(&mut self) {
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

    pub(super) fn solution_step(&mut self, ctx: &Context<Self>) {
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
