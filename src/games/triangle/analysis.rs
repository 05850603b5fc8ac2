//! What the teaching view works out, one slice at a time.

use super::{EXACT_UP_TO, Edge, Ending, Solver, Triangle, Value};
use crate::engine::Timeline;

/// On boards too large to solve, the slices that one question gets before it is left open.
const PATIENCE: u32 = 100;

fn gives_up(game: &Triangle, slices: u32) -> bool {
    game.vertices() > EXACT_UP_TO && slices >= PATIENCE
}

/// The value of every free line for the player to move.
pub struct LineValues {
    game: Triangle,
    open: Vec<Edge>,
    slices: u32,
    known: Vec<(Edge, Value)>,
}

impl LineValues {
    pub fn new(game: &Triangle) -> Self {
        let open = if game.ending().is_some() {
            Vec::new()
        } else {
            game.free_edges()
        };
        Self {
            game: *game,
            open,
            slices: 0,
            known: Vec::new(),
        }
    }

    pub fn get(&self, edge: Edge) -> Option<Value> {
        self.known
            .iter()
            .find(|known| known.0 == edge)
            .map(|known| known.1)
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether some free line has no value, now or for good.
    pub fn has_gaps(&self) -> bool {
        self.game.ending().is_none() && self.known.len() < self.game.free_edges().len()
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.has_gaps() && self.known.len() + self.open.len() < self.game.free_edges().len()
    }

    pub fn advance(&mut self, solver: &mut Solver) {
        let Some(&edge) = self.open.last() else {
            return;
        };
        let value = solver.line_value(&self.game, edge);
        self.known.extend(value.map(|value| (edge, value)));
        self.slices += 1;
        if value.is_some() || gives_up(&self.game, self.slices) {
            self.open.pop();
            self.slices = 0;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The move with this index was the last chance of a better result, and `better` would have
    /// kept it.
    ThrownAway {
        index: usize,
        better: Edge,
        was_win: bool,
    },
    /// No move would have given a better result against best play.
    NoChance,
    /// The game was decided before the part that can be solved.
    TooDeep,
}

/// Looks back from the end of a game for the move that threw it away.
pub struct MistakeSearch {
    /// The positions still to examine, each with the index of the move made from it.
    turns: Vec<(usize, Triangle)>,
    result: Value,
    lines: Vec<Edge>,
    slices: u32,
}

impl MistakeSearch {
    pub fn new(timeline: &Timeline<Triangle>) -> Self {
        let winner = match timeline.game().ending() {
            Some(Ending::Won(winner)) => Some(winner),
            _ => None,
        };
        let turns: Vec<_> = (0..timeline.cursor())
            .filter(|&index| Some(timeline.setup().mover(index)) != winner)
            .map(|index| (index, timeline.game_after(index)))
            .collect();
        let lines = turns
            .last()
            .map(|turn| turn.1.free_edges())
            .unwrap_or_default();
        Self {
            turns,
            result: if winner.is_some() {
                Value::Loss
            } else {
                Value::Draw
            },
            lines,
            slices: 0,
        }
    }

    pub fn advance(&mut self, solver: &mut Solver) -> Option<Finding> {
        let Some(&(index, game)) = self.turns.last() else {
            return Some(Finding::NoChance);
        };
        let Some(&edge) = self.lines.last() else {
            self.turns.pop();
            self.lines = self
                .turns
                .last()
                .map(|turn| turn.1.free_edges())
                .unwrap_or_default();
            return None;
        };
        match solver.line_value(&game, edge) {
            Some(value) if value.score() > self.result.score() => {
                return Some(Finding::ThrownAway {
                    index,
                    better: edge,
                    was_win: value == Value::Win,
                });
            }
            Some(_) => {
                self.lines.pop();
                self.slices = 0;
            }
            None => self.slices += 1,
        }
        gives_up(&game, self.slices).then_some(Finding::TooDeep)
    }
}
