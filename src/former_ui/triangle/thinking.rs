//! Everything that is being worked out about one position. Dropping it cancels the work.

use trojhra::engine::{Rules, Timeline};
use trojhra::games::triangle::{
    Choice, Finding, LineValues, Postmortem, Solver, Strength, Thought, Triangle,
};

use crate::platform::page;

#[derive(Default)]
pub struct Thinking {
    /// A thought and the time at which it began.
    thought: Option<(Thought, f64)>,
    for_computer: bool,
    postmortem: Option<Postmortem>,
    pub hint: Option<Choice>,
    pub values: Option<LineValues>,
    pub finding: Option<Finding>,
}

impl Thinking {
    /// With a seed, the computer makes the same choices in the same position.
    pub fn about(timeline: &Timeline<Triangle>, seed: Option<u32>) -> Self {
        let (game, setup) = (timeline.game(), timeline.setup());
        let mut thinking = Self {
            postmortem: game.is_over().then(|| Postmortem::new(timeline)),
            ..Self::default()
        };
        if setup.is_computer(game.turn()) && !game.is_over() {
            thinking.begin(
                game,
                setup.strength,
                seed.map(|seed| seed.wrapping_add(timeline.cursor() as u32)),
            );
            thinking.for_computer = true;
        }
        thinking
    }

    pub fn ask_hint(&mut self, game: &Triangle) {
        if self.thought.is_none() && self.hint.is_none() {
            self.begin(game, Strength::Perfect, None);
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.for_computer
    }

    pub fn is_busy(&self) -> bool {
        self.thought.is_some()
            || self.postmortem.is_some()
            || self.values.as_ref().is_some_and(|values| !values.is_done())
    }

    /// Does one step of the most urgent work. Returns the computer's move and its time in milliseconds.
    pub fn advance(&mut self, solver: &mut Solver) -> Option<(Choice, u32)> {
        if let Some((thought, began)) = &mut self.thought {
            let elapsed = (page::now() - *began) as u32;
            let choice = thought.advance(solver, elapsed)?;
            self.thought = None;
            if self.for_computer {
                return Some((choice, elapsed));
            }
            self.hint = Some(choice);
        } else if let Some(postmortem) = &mut self.postmortem {
            self.finding = Some(postmortem.advance(solver)?);
            self.postmortem = None;
        } else if let Some(values) = &mut self.values {
            values.advance(solver);
        }
        None
    }

    fn begin(&mut self, game: &Triangle, strength: Strength, seed: Option<u32>) {
        self.thought = Thought::new(game, strength, &mut page::chance(seed))
            .map(|thought| (thought, page::now()));
    }
}
