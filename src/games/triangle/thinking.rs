//! Everything that is being worked out about one position. Dropping it cancels the work.

use super::{Choice, Finding, LineValues, MistakeSearch, Solver, Strength, Thought, Triangle};
use crate::engine::{Chance, Rules, Timeline};

#[derive(Default)]
pub struct Thinking {
    /// A thought and the time at which it began.
    thought: Option<(Thought, f64)>,
    for_computer: bool,
    mistake_search: Option<MistakeSearch>,
    pub hint: Option<Choice>,
    pub values: Option<LineValues>,
    pub finding: Option<Finding>,
}

impl Thinking {
    pub(super) fn about(timeline: &Timeline<Triangle>, chance: &mut Chance, now: f64) -> Self {
        let game = timeline.game();
        let setup = timeline.setup();
        let for_computer = setup.is_computer(game.turn()) && !game.is_over();
        let thought = for_computer
            .then(|| Thought::new(game, setup.strength, chance))
            .flatten();
        Self {
            thought: thought.map(|thought| (thought, now)),
            for_computer,
            mistake_search: game.is_over().then(|| MistakeSearch::new(timeline)),
            ..Self::default()
        }
    }

    pub(super) fn ask_hint(&mut self, game: &Triangle, chance: &mut Chance, now: f64) {
        if self.thought.is_none() && self.hint.is_none() {
            self.thought =
                Thought::new(game, Strength::Perfect, chance).map(|thought| (thought, now));
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.for_computer
    }

    pub fn is_busy(&self) -> bool {
        self.thought.is_some()
            || self.mistake_search.is_some()
            || self.values.as_ref().is_some_and(|values| !values.is_done())
    }

    /// Does one step of the most urgent work.
    /// Returns the computer's move and its time in milliseconds.
    pub(super) fn advance(&mut self, solver: &mut Solver, now: f64) -> Option<(Choice, u32)> {
        if let Some((thought, began)) = &mut self.thought {
            let elapsed = (now - *began) as u32;
            let choice = thought.advance(solver, elapsed)?;
            self.thought = None;
            if self.for_computer {
                return Some((choice, elapsed));
            }
            self.hint = Some(choice);
        } else if let Some(mistake_search) = &mut self.mistake_search {
            self.finding = Some(mistake_search.advance(solver)?);
            self.mistake_search = None;
        } else if let Some(values) = &mut self.values {
            values.advance(solver);
        }
        None
    }
}
