//! The programming page without its browser: a task, the program, and what running it has shown.

use std::rc::Rc;

use super::course::CourseTask;
use super::hints::SolutionHint;
use super::line::Line;
use super::listing::Program;
use super::{
    Edit, Ending, Finding, Playback, ProgramEditor, Refusal, Run, Script, Speed, Task, Trial,
};
use crate::engine::{Chance, Effect, Outcome, Sound};
use crate::games::mosaic::{Help, Hint, Setup};

/// So many shuffles look for a deal that differs from the one on show.
const SHUFFLES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Edit(Edit),
    /// Starts the run, or lets a paused one go on.
    Run,
    Pause,
    Step,
    StepBack,
    /// Back to the first piece.
    Rewind,
    /// Tries every deal.
    Check,
    Shuffle,
    Hint,
    Speed(Speed),
    Timer,
}

pub struct ProgramSession {
    pub task: Rc<Task>,
    pub editor: ProgramEditor,
    /// The deal on the board.
    pub deal: Setup,
    pub playback: Playback,
    pub is_running: bool,
    pub speed: Speed,
    pub trial: Option<Trial>,
    pub finding: Option<Finding>,
    pub refusal: Option<Refusal>,
    /// About the position on show, while no run moves it.
    pub help: Help,
    /// While it is on show, in place of the solver's hint.
    pub solution_hint: Option<SolutionHint>,
    solution: Option<Rc<Program>>,
    hints_asked: usize,
    /// Counts the runs and checks that have come to an end.
    pub tries: u32,
    /// Counts the times that the board was set up.
    pub boards: u32,
    chance: Chance,
    effects: Vec<Effect>,
}

impl ProgramSession {
    /// Without a script, the task's own starting program is in the editor.
    pub fn new(task: Rc<Task>, script: Option<&Script>, mut chance: Chance) -> Self {
        let editor = ProgramEditor::new(
            script.unwrap_or(&Script::of(&task.brief.start)),
            &task.brief.tools,
        );
        let deal = task.deal(&mut chance);
        let playback = Playback::new(Run::new(editor.program().clone(), &deal));
        let solution = CourseTask::of_level(&task.level).and_then(CourseTask::solution);
        let is_allowed = |program: &Program| {
            program
                .lines()
                .iter()
                .filter_map(Line::tool)
                .all(|tool| task.brief.tools.contains(&tool))
        };
        let mut session = Self {
            solution: solution.filter(is_allowed).map(Rc::new),
            solution_hint: None,
            hints_asked: 0,
            task,
            editor,
            deal,
            playback,
            is_running: false,
            speed: Speed::default(),
            trial: None,
            finding: None,
            refusal: None,
            help: Help::default(),
            tries: 0,
            boards: 0,
            chance,
            effects: Vec::new(),
        };
        session.examine();
        session
    }

    /// How the latest run or check has ended.
    pub fn ending(&self) -> Option<Ending> {
        match self.finding {
            Some(Finding::Breaks { ending, .. }) => Some(ending),
            _ => self.playback.run.ending,
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.finding, Some(Finding::WinsAll { .. }))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Edit(edit) => self.edit(edit),
            Input::Run | Input::Step | Input::Check if self.editor.mistake().is_some() => {
                self.effects.push(Effect::Sound(Sound::Miss))
            }
            Input::Run if self.is_running => {}
            Input::Run | Input::Step => {
                if self.ending().is_some() || self.trial.is_some() {
                    self.rewind();
                }
                self.is_running = input == Input::Run;
                self.solution_hint = None;
                self.advance();
            }
            Input::Timer if self.is_running => self.advance(),
            Input::Timer => {}
            Input::Hint if self.follow_solution() => {}
            Input::Pause | Input::Hint => {
                if input == Input::Hint && self.playback.run.ending.is_some() {
                    self.rewind();
                }
                self.is_running = false;
                self.examine();
                self.help.hint_wanted = input == Input::Hint;
                self.help
                    .refresh_hint(&self.playback.run.game, self.playback.run.place);
            }
            Input::StepBack => {
                let steps = self.playback.steps;
                self.rewind();
                (1..steps).for_each(|_| self.playback.step());
                self.examine();
            }
            Input::Rewind => self.rewind(),
            Input::Check => {
                self.rewind();
                self.trial = Some(Trial::new(self.editor.program().clone(), &self.task));
                self.effects.push(Effect::Think);
            }
            Input::Shuffle => {
                let mut deals =
                    std::iter::repeat_with(|| self.task.deal(&mut self.chance)).take(SHUFFLES);
                self.solution_hint = None;
                self.deal = deals
                    .find(|deal| deal.queue() != self.deal.queue())
                    .unwrap_or(self.deal.clone());
                self.rewind();
            }
            Input::Speed(speed) => self.speed = speed,
        }
    }

    /// Does a few milliseconds of work, and returns whether there is more.
    pub fn think(&mut self) -> bool {
        if let Some(trial) = &mut self.trial {
            trial
                .advance()
                .into_iter()
                .for_each(|finding| self.show_finding(finding));
        } else if !self.is_running {
            self.help.advance();
            self.help
                .refresh_hint(&self.playback.run.game, self.playback.run.place);
        }
        self.trial.is_some() || !self.is_running && self.help.verdict.is_none()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.solution_hint
            .as_ref()
            .map(|hint| &hint.way)
            .or(self.help.hint.as_ref())
    }

    /// Returns whether the task has a solution of its own to give a hint from.
    fn follow_solution(&mut self) -> bool {
        self.hints_asked += 1;
        self.solution_hint = self
            .solution
            .as_ref()
            .and_then(|solution| SolutionHint::new(solution, &self.deal, self.hints_asked));
        if self.solution_hint.is_some() {
            self.rewind();
        }
        self.solution_hint.is_some()
    }

    fn edit(&mut self, edit: Edit) {
        let before = (self.editor.program().clone(), self.editor.error().is_some());
        self.refusal = self.editor.edit(edit).err();
        if before != (self.editor.program().clone(), self.editor.error().is_some()) {
            let hint_wanted = self.help.hint_wanted && !self.playback.has_begun();
            self.rewind();
            self.help.hint_wanted = hint_wanted;
            self.help
                .refresh_hint(&self.playback.run.game, self.playback.run.place);
        }
    }

    fn rewind(&mut self) {
        self.playback = Playback::new(Run::new(self.editor.program().clone(), &self.deal));
        self.is_running = false;
        self.trial = None;
        self.finding = None;
        self.boards += 1;
        self.examine();
    }

    fn examine(&mut self) {
        self.help = Help::about(&self.playback.run.game, None);
        self.effects
            .extend(self.help.verdict.is_none().then_some(Effect::Think));
    }

    fn advance(&mut self) {
        if self.is_running {
            let wait = self.playback.tick(self.speed);
            self.effects.push(Effect::StartTimer(wait));
        } else {
            self.playback.step();
        }
        self.effects
            .extend(self.playback.sound().map(Effect::Sound));
        if let Some(ending) = self.playback.run.ending {
            self.is_running = false;
            self.tries += 1;
            if ending == Ending::Won && self.task.fixed_deal().is_some() {
                self.solve(1);
            }
        }
        if self.is_running {
            self.help = Help::default()
        } else {
            self.examine()
        }
    }

    fn show_finding(&mut self, finding: Finding) {
        self.solution_hint = None;
        if let Finding::Breaks { deal, .. } = &finding {
            self.deal = deal.clone();
        }
        self.rewind();
        if !matches!(finding, Finding::Breaks { .. }) {
            self.playback.skip_to_end();
            self.examine();
        }
        self.tries += 1;
        self.effects
            .push(Effect::Sound(self.playback.sound().unwrap_or(Sound::Miss)));
        match finding {
            Finding::WinsAll { deals } => self.solve(deals),
            _ => self.finding = Some(finding),
        }
    }

    fn solve(&mut self, deals: usize) {
        self.finding = Some(Finding::WinsAll { deals });
        self.effects.push(Effect::Finished(Outcome::Solved {
            cost: self.editor.program().blocks() as u32,
        }));
    }
}
