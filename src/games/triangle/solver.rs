use strum::{IntoStaticStr, VariantArray};

use super::node::Node;
use super::table::{Key, Table};
use super::{Closer, Edge, Triangle};

/// The most vertices at which every position is solved within the thinking time.
pub const EXACT_UP_TO: usize = 8;
/// With fewer safe lines than this, searching again is cheaper than making a key.
const FEWEST_LINES_KEYED: u32 = 4;
/// The positions that one slice of work adds to the table, in a millisecond or two.
const SLICE: u32 = 600;

/// The result of best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Value {
    #[strum(serialize = "losing")]
    Loss,
    #[strum(serialize = "drawing")]
    Draw,
    #[strum(serialize = "winning")]
    Win,
}

impl Value {
    pub fn score(self) -> i8 {
        self as i8 - 1
    }

    fn from_score(score: i8) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The exact search. A call does one slice of work and gives `None` if that was not enough. What it
/// learned stays in the table, so calling again carries on where it stopped.
pub struct Solver {
    table: Table,
    /// The table's entries hold for one board size and ending.
    rules: Option<(u16, Closer)>,
    nodes_left: u32,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            table: Table::with_bits(1),
            rules: None,
            nodes_left: 0,
        }
    }
}

impl Solver {
    /// The value of an unfinished game.
    pub fn value(&mut self, game: &Triangle) -> Option<Value> {
        self.start_slice();
        self.node_value(&Node::new(game))
    }

    /// The value of a free line for the player who would take it.
    pub fn line_value(&mut self, game: &Triangle, edge: Edge) -> Option<Value> {
        self.start_slice();
        self.move_value(&Node::new(game), edge)
    }

    pub(super) fn start_slice(&mut self) {
        self.nodes_left = SLICE;
    }

    pub(super) fn move_value(&mut self, node: &Node, edge: Edge) -> Option<Value> {
        match (node.is_safe(edge), node.closer) {
            (true, _) => self
                .node_value(&node.after(edge))
                .map(|reply| Value::from_score(-reply.score())),
            (false, Closer::Wins) => Some(Value::Win),
            (false, Closer::Loses) => Some(Value::Loss),
        }
    }

    fn node_value(&mut self, node: &Node) -> Option<Value> {
        if self.rules != Some((node.vertices, node.closer)) {
            // Free the old table first, so that the new one can take its place in memory.
            self.table = Table::with_bits(1);
            self.table = Table::with_bits(if node.vertices.count_ones() < 8 {
                16
            } else {
                20
            });
            self.rules = Some((node.vertices, node.closer));
        }
        self.table
            .prepare()
            .then(|| self.search(node))?
            .map(Value::from_score)
    }

    fn search(&mut self, node: &Node) -> Option<i8> {
        if let Some(score) = node.immediate() {
            return Some(score);
        }
        if node.closer == Closer::Loses && !node.can_draw() {
            // Whoever can outlast all the moves left to the other side has won.
            if node.has_reserve(&node.mover, &node.waiter, node.most_moves(&node.waiter) + 1) {
                return Some(1);
            } else if node.has_reserve(&node.waiter, &node.mover, node.most_moves(&node.mover)) {
                return Some(-1);
            }
        }
        let key = if node.mover.safe_count >= FEWEST_LINES_KEYED {
            Some(Key::of(node))
        } else {
            None
        };
        if let Some(key) = key
            && let Some(score) = self.table.get(key)
        {
            return Some(score);
        }
        if self.nodes_left == 0 {
            return None;
        }
        let moves = node.moves();
        let mut best = -1;
        let mut index = 0;
        while best < 1 && index < moves.count {
            best = best.max(-self.search(&node.after(moves.get(index)))?);
            index += 1;
        }
        if let Some(key) = key {
            self.table.set(key, best);
            self.nodes_left = self.nodes_left.saturating_sub(1);
        }
        Some(best)
    }
}
