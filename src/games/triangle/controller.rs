//! Picking vertices, and letting the computer think.

use super::setup::Computer;
use super::{Choice, Edge, Finding, LineValues, Solver, Thinking, Triangle, Vertex};
use crate::engine::{Chance, Context, Controller, Effect, Rules, Sound};

/// The computer seems to think at least this long, and then lights each end of its line in turn.
const THINKING_MS: u32 = 600;
const LIGHTING_MS: u32 = 300;

type Game = Context<Triangle, Options>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Whether to work out the value of every free line.
    pub mark_values: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Pick(Vertex),
    /// The second half of a double click or tap.
    PickAgain(Vertex),
    /// A line dragged from one end to the other.
    Draw(Edge),
    Hint,
    /// Back to a puzzle's position.
    Retry,
}

#[derive(Default)]
pub struct Colouring {
    pub selected: Option<Vertex>,
    /// A line that was asked for though it is coloured, and how many times.
    pub refused: Option<(Edge, u32)>,
    pub thinking: Thinking,
    /// The computer's latest move and how long it took.
    pub computed: Option<(Choice, u32)>,
    /// The line that the computer is about to draw, and how many of its ends are lit.
    pub coming: Option<(Edge, usize)>,
    solver: Solver,
    /// The vertex that the last line was picked to.
    drawn_to: Option<Vertex>,
}

impl Controller for Colouring {
    type Game = Triangle;
    type Input = Input;
    type Options = Options;

    fn new(context: &mut Game) -> Self {
        let mut colouring = Self::default();
        colouring.show_position(context);
        colouring
    }

    fn input(&mut self, input: Input, context: &mut Game) {
        if input == Input::Retry {
            context.replay = None;
            return self.seek(0, context);
        } else if !self.accepts_moves(context) {
            return;
        }
        match (input, self.selected) {
            // The first half drew a line, and the second must not choose for the opponent.
            (Input::PickAgain(vertex), None) if self.drawn_to == Some(vertex) => {}
            (Input::PickAgain(vertex), _) => self.input(Input::Pick(vertex), context),
            (Input::Pick(vertex), None) => {
                context.ask(Effect::Sound(Sound::Pick));
                (self.selected, self.refused, self.drawn_to) = (Some(vertex), None, None)
            }
            (Input::Pick(vertex), Some(first)) => match Edge::new(first, vertex) {
                Some(edge) => {
                    self.input(Input::Draw(edge), context);
                    self.drawn_to = Some(vertex);
                }
                None => (self.selected, self.refused) = (None, None),
            },
            (Input::Draw(edge), _) => {
                context.ask(Effect::Acted);
                self.play(edge, context);
            }
            (Input::Retry, _) => {}
            (Input::Hint, _) => {
                judge_puzzle(None, context);
                self.thinking
                    .ask_hint(context.session.game(), &mut context.chance, context.now);
                context.ask(Effect::Think);
            }
        }
    }

    fn conditions_changed(&mut self, context: &mut Game) {
        let wanted = context.options.mark_values
            && !self.thinking.is_computers_turn()
            && context.session.setup().puzzle.is_none();
        self.thinking.values = wanted.then(|| LineValues::new(&self.marked(context)));
        if self.thinking.is_busy() {
            context.ask(Effect::Think);
        }
    }

    fn think(&mut self, context: &mut Game) -> bool {
        let marked = self.mistake_on_show(context);
        if let Some(computed) = self.thinking.advance(&mut self.solver, context.now) {
            self.computed = Some(computed);
            self.coming = Some((computed.0.edge, 0));
            context.ask(Effect::StartTimer(THINKING_MS.saturating_sub(computed.1)));
        }
        if marked != self.mistake_on_show(context) {
            self.conditions_changed(context);
        }
        self.thinking.is_busy()
    }

    fn timer(&mut self, context: &mut Game) {
        match self.coming {
            Some((edge, 2)) => self.play(edge, context),
            Some((edge, lit)) => {
                self.coming = Some((edge, lit + 1));
                context.ask(Effect::Sound(Sound::Pick));
                context.ask(Effect::StartTimer(LIGHTING_MS));
            }
            None => {}
        }
    }

    fn can_undo(&self, context: &Game) -> bool {
        context
            .session
            .setup()
            .undo_target(context.session.cursor())
            .is_some()
    }

    fn can_redo(&self, context: &Game) -> bool {
        context.session.can_redo()
    }

    fn undo(&mut self, context: &mut Game) {
        let target = context
            .session
            .setup()
            .undo_target(context.session.cursor());
        self.seek(target.unwrap_or(0), context);
    }

    fn redo(&mut self, context: &mut Game) {
        self.seek(
            context
                .session
                .setup()
                .redo_target(context.session.cursor()),
            context,
        );
    }
}

impl Colouring {
    /// The better line, while the replay stands on the move that threw the game away.
    pub fn mistake_on_show(&self, context: &Game) -> Option<Edge> {
        match self.thinking.finding? {
            Finding::ThrownAway { index, better, .. } if context.replay == Some(index + 1) => {
                Some(better)
            }
            _ => None,
        }
    }

    /// The position that the teaching marks speak of.
    /// For a mistake, that is the one it was made in.
    pub fn marked(&self, context: &Game) -> Triangle {
        context
            .session
            .game_after(context.step() - usize::from(self.mistake_on_show(context).is_some()))
    }

    /// The step to make a puzzle of. For the move that decided a game, that is the one before it,
    /// if a win was thrown away, and otherwise the one that can punish it.
    pub fn puzzle_step(&self, context: &Game) -> usize {
        let is_at_an_end = [0, context.session.cursor()].contains(&context.step());
        match self.thinking.finding {
            Some(Finding::ThrownAway { index, was_win, .. })
                if is_at_an_end || context.step() == index + 1 =>
            {
                index + usize::from(!was_win)
            }
            _ => context.step(),
        }
    }

    /// Whether a person or the computer has chosen the vertex as an end of the next line.
    pub fn is_lit(&self, vertex: Vertex) -> bool {
        self.selected == Some(vertex)
            || self
                .coming
                .is_some_and(|(edge, lit)| edge.ends()[..lit].contains(&vertex))
    }

    pub fn accepts_moves(&self, context: &Game) -> bool {
        !context.session.game().is_over() && !self.thinking.is_computers_turn()
    }

    fn play(&mut self, edge: Edge, context: &mut Game) {
        if context.session.game().owner(edge).is_none() {
            judge_puzzle(Some(edge), context);
        }
        if context.play(edge).is_ok() {
            if !context.session.game().is_over() {
                context.ask(Effect::Sound(Sound::Line));
            }
            record_win(context);
            return self.show_position(context);
        }
        context.ask(Effect::Sound(Sound::Refused));
        self.refused = Some((edge, self.refused.map_or(0, |refused| refused.1 + 1)));
    }

    fn seek(&mut self, cursor: usize, context: &mut Game) {
        context.session.seek(cursor);
        self.computed = None;
        self.show_position(context);
    }

    fn show_position(&mut self, context: &mut Game) {
        // With a seed, the computer makes the same choices in the same position.
        let cursor = context.session.cursor() as u32;
        let mut seeded = context
            .seed
            .map(|seed| Chance::new(seed.wrapping_add(cursor)));
        let chance = seeded.as_mut().unwrap_or(&mut context.chance);
        self.thinking = Thinking::about(&context.session, chance, context.now);
        self.selected = None;
        self.refused = None;
        self.coming = None;
        self.conditions_changed(context);
    }
}

fn record_win(context: &mut Game) {
    let setup = context.session.setup();
    let is_on_ladder = setup.computer != Computer::None && setup.puzzle.is_none();
    if is_on_ladder && setup.is_won_by_person(context.session.game().ending()) {
        let key = setup.strength.win_key();
        let result = context.session.cursor() as u32;
        context.ask(Effect::Best { key, result });
    }
}

/// A hint in place of the first line counts as a miss.
fn judge_puzzle(line: Option<Edge>, context: &mut Game) {
    if let Some(puzzle) = context
        .session
        .setup()
        .puzzle
        .as_ref()
        .filter(|_| context.session.cursor() == 0)
    {
        let is_solved = line.is_some_and(|line| puzzle.answers.contains(&line));
        let puzzle = puzzle.id();
        context.ask(Effect::Judged { puzzle, is_solved });
    }
}
