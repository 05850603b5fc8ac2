//! The computer's choice of a move, made in short slices.

use super::lookahead::{FORCED, look_ahead};
use super::node::Node;
use super::{Closer, EXACT_UP_TO, Edge, Solver, Strength, Triangle, Value};
use crate::engine::Chance;

/// Beyond any score.
const UNBOUNDED: i32 = 10 * FORCED;
/// How many replies deep the good player looks.
const GOOD_DEPTH: i32 = 3;
const DEEPEST: i32 = 8;
/// In so many moves of ten, the careless player does not look for triangles.
const OVERLOOKED: usize = 7;
/// In so many moves of ten, the fair player picks the most promising line.
const CONSIDERED: usize = 6;
/// The positions that looking ahead may spend on one line, which keeps a slice short.
const NODES_PER_LINE: u32 = 30_000;

/// When the stages that can be cut short end, in milliseconds from the start of the thought.
struct Deadlines {
    lookahead: u32,
    proof: u32,
    trap: u32,
}

impl Deadlines {
    fn of(vertices: usize) -> Self {
        match vertices {
            ..EXACT_UP_TO => Self {
                lookahead: 5,
                proof: u32::MAX,
                trap: 40,
            },
            EXACT_UP_TO => Self {
                lookahead: 20,
                proof: u32::MAX,
                trap: 700,
            },
            _ => Self {
                lookahead: 300,
                proof: 1200,
                trap: 1200,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub edge: Edge,
    /// The position's value, if the search has proved it and the move keeps it.
    pub proved: Option<Value>,
}

#[derive(Clone, Copy)]
enum Stage {
    Chosen(Option<Value>),
    /// Brings the best line at this depth to the front.
    LookAhead {
        depth: i32,
        best: i32,
    },
    /// Solves the lines in turn until one wins.
    Prove,
    /// With no win to be had, counts the replies to each line that would throw the value away.
    Trap {
        value: Value,
        reply: usize,
        mistakes: u32,
        most: u32,
    },
}

pub struct Thought {
    node: Node,
    strength: Strength,
    deadlines: Deadlines,
    /// The lines still in the running, the best so far first. Never empty.
    lines: Vec<Edge>,
    /// The line in hand.
    next: usize,
    drawing: Vec<Edge>,
    stage: Stage,
}

impl Thought {
    /// `None` when the game is over.
    pub fn new(game: &Triangle, strength: Strength, chance: &mut Chance) -> Option<Self> {
        let node = Node::new(game);
        let mut free = game.free_edges();
        chance.shuffle(&mut free);
        let (safe, closing): (Vec<Edge>, Vec<Edge>) =
            free.iter().partition(|&&edge| node.is_safe(edge));
        let (lines, stage) = match node.closer {
            _ if game.ending().is_some() => return None,
            _ if strength == Strength::Careless && chance.below(10) < OVERLOOKED => {
                (free, Stage::Chosen(None))
            }
            Closer::Wins if !closing.is_empty() => (closing, Stage::Chosen(Some(Value::Win))),
            _ if safe.is_empty() => (closing, Stage::Chosen(Some(Value::Loss))),
            _ if strength == Strength::Fair && chance.below(10) < CONSIDERED => {
                (promising_first(&node, safe), Stage::Chosen(None))
            }
            _ if !matches!(strength, Strength::Good | Strength::Perfect) => {
                (safe, Stage::Chosen(None))
            }
            _ => (
                promising_first(&node, safe),
                Stage::LookAhead {
                    depth: 1,
                    best: -UNBOUNDED,
                },
            ),
        };
        let deadlines = Deadlines::of(game.vertices());
        Some(Self {
            node,
            strength,
            deadlines,
            lines,
            next: 0,
            drawing: Vec::new(),
            stage,
        })
    }

    /// Thinks for one slice. The caller says how long the thought has lasted so far.
    pub fn advance(&mut self, solver: &mut Solver, elapsed_ms: u32) -> Option<Choice> {
        solver.start_slice();
        self.stage = match self.stage {
            Stage::Chosen(proved) => {
                return Some(Choice {
                    edge: self.lines[0],
                    proved,
                });
            }
            Stage::LookAhead { depth, best } => self.look_ahead(depth, best, elapsed_ms),
            Stage::Prove if elapsed_ms > self.deadlines.proof => {
                // Better a line of unknown value than one that is known to lose.
                self.lines[0] = self.lines[self.next];
                Stage::Chosen(None)
            }
            Stage::Prove => self.prove(solver),
            Stage::Trap { value, .. }
                if elapsed_ms > self.deadlines.trap || self.next == self.lines.len() =>
            {
                Stage::Chosen(Some(value))
            }
            Stage::Trap {
                value,
                reply,
                mistakes,
                most,
            } => self.trap(solver, value, reply, mistakes, most),
        };
        None
    }

    fn look_ahead(&mut self, depth: i32, mut best: i32, elapsed_ms: u32) -> Stage {
        let is_good = self.strength == Strength::Good;
        let in_time = is_good
            || depth <= GOOD_DEPTH && best == -UNBOUNDED
            || elapsed_ms <= self.deadlines.lookahead;
        let mut nodes_left = NODES_PER_LINE;
        let child = self.node.after(self.lines[self.next]);
        let reply = in_time
            .then(|| look_ahead(&child, depth, -UNBOUNDED, -best, &mut nodes_left))
            .flatten();
        if let Some(reply) = reply {
            if -reply > best {
                best = -reply;
                self.promote();
            }
            self.next += 1;
            if best >= FORCED {
                return Stage::Chosen(Some(Value::Win));
            } else if self.next < self.lines.len() {
                return Stage::LookAhead { depth, best };
            } else if depth < if is_good { GOOD_DEPTH } else { DEEPEST } {
                self.next = 0;
                return Stage::LookAhead {
                    depth: depth + 1,
                    best: -UNBOUNDED,
                };
            }
        }
        self.next = 0;
        if is_good {
            Stage::Chosen(None)
        } else {
            Stage::Prove
        }
    }

    fn prove(&mut self, solver: &mut Solver) -> Stage {
        match solver.move_value(&self.node, self.lines[self.next]) {
            None => return Stage::Prove,
            Some(Value::Win) => {
                self.promote();
                return Stage::Chosen(Some(Value::Win));
            }
            Some(Value::Draw) => self.drawing.push(self.lines[self.next]),
            Some(Value::Loss) => {}
        }
        self.next += 1;
        if self.next < self.lines.len() {
            return Stage::Prove;
        }
        self.next = 0;
        let value = if self.drawing.is_empty() {
            Value::Loss
        } else {
            Value::Draw
        };
        if value == Value::Draw {
            self.lines = std::mem::take(&mut self.drawing);
        }
        Stage::Trap {
            value,
            reply: 0,
            mistakes: 0,
            most: 0,
        }
    }

    fn trap(
        &mut self,
        solver: &mut Solver,
        value: Value,
        mut reply: usize,
        mut mistakes: u32,
        most: u32,
    ) -> Stage {
        let child = self.node.after(self.lines[self.next]);
        let replies = child.moves();
        while reply < replies.count {
            let Some(answer) = solver.move_value(&child, replies.get(reply)) else {
                return Stage::Trap {
                    value,
                    reply,
                    mistakes,
                    most,
                };
            };
            mistakes += u32::from(answer.score() < -value.score());
            reply += 1;
        }
        // As a share, because nobody picks a line that closes a losing triangle by mistake.
        let room = 1000 * mistakes / replies.count.max(1) as u32;
        if room > most {
            self.promote();
        }
        self.next += 1;
        Stage::Trap {
            value,
            reply: 0,
            mistakes: 0,
            most: most.max(room),
        }
    }

    fn promote(&mut self) {
        let line = self.lines.remove(self.next);
        self.lines.insert(0, line);
    }
}

/// Lines of equal promise keep their shuffled order, which varies the play.
fn promising_first(node: &Node, mut lines: Vec<Edge>) -> Vec<Edge> {
    lines.sort_by_key(|edge| node.rank(edge.bits().0, edge.bits().1));
    // Where the closer wins, the blocks of a threat come first, and anything else loses at once.
    if node.closer == Closer::Wins && node.waiter.safe_count < node.free_count {
        lines.truncate((node.free_count - node.waiter.safe_count) as usize);
    }
    lines
}
