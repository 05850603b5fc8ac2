//! A triangle-free position in the form that the searches need.
//!
//! The release is compiled for size, which leaves iterator chains as calls. The hot loops here are
//! therefore plain `while` loops over bit masks.

use super::{Closer, Edge, MAX_VERTICES, Triangle};

pub(super) const MAX_EDGES: usize = MAX_VERTICES * (MAX_VERTICES - 1) / 2;

/// By vertex, a bit for each neighbour.
pub(super) type Graph = [u16; MAX_VERTICES];

/// Runs the body with each set bit's index, the lowest first.
macro_rules! each_bit {
    ($index:ident in $mask:expr => $body:block) => {
        let mut bits: u16 = $mask;
        while bits != 0 {
            let $index = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            $body
        }
    };
}
pub(super) use each_bit;

#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub lines: Graph,
    /// The free lines that would close no triangle for this side.
    pub safe: Graph,
    pub safe_count: u32,
}

impl Side {
    #[inline(always)]
    fn lose(&mut self, a: usize, b: usize) {
        self.safe_count -= u32::from(self.safe[a] >> b & 1);
        self.safe[a] &= !(1 << b);
        self.safe[b] &= !(1 << a);
    }

    /// How many safe lines stop being safe if this side takes the line.
    #[inline(always)]
    fn damage(&self, a: usize, b: usize) -> u32 {
        (self.safe[a] & self.lines[b]).count_ones() + (self.safe[b] & self.lines[a]).count_ones()
    }

    #[inline(always)]
    fn take(&mut self, a: usize, b: usize) {
        self.lose(a, b);
        each_bit!(c in self.safe[a] & self.lines[b] => { self.lose(a, c); });
        each_bit!(c in self.safe[b] & self.lines[a] => { self.lose(b, c); });
        self.lines[a] |= 1 << b;
        self.lines[b] |= 1 << a;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub mover: Side,
    pub waiter: Side,
    /// A bit for each vertex.
    pub vertices: u16,
    pub free_count: u32,
    pub closer: Closer,
}

/// Safe lines, the most promising first.
pub(super) struct Moves {
    /// Each holds a rank above the two vertices, so that plain numbers sort them.
    ranked: [u16; MAX_EDGES],
    pub count: usize,
}

impl Moves {
    #[inline(always)]
    pub fn get(&self, index: usize) -> Edge {
        let ranked = usize::from(self.ranked[index]);
        Edge::between(ranked >> 4 & 15, ranked & 15)
    }
}

impl Node {
    pub fn new(game: &Triangle) -> Self {
        let [mover, waiter] = [game.turn(), game.turn().other()].map(|player| {
            let mut side = Side::default();
            for edge in Edge::all(game.vertices()) {
                let graph = match game.owner(edge) {
                    Some(owner) if owner == player => &mut side.lines,
                    None if !game.closes(edge, player) => {
                        side.safe_count += 1;
                        &mut side.safe
                    }
                    _ => continue,
                };
                let (a, b) = edge.bits();
                graph[a] |= 1 << b;
                graph[b] |= 1 << a;
            }
            side
        });
        let free_count = game.free_edges().len() as u32;
        Self {
            mover,
            waiter,
            vertices: (1 << game.vertices()) - 1,
            free_count,
            closer: game.closer(),
        }
    }

    /// From six vertices on, every full board holds a triangle.
    #[inline(always)]
    pub fn can_draw(&self) -> bool {
        self.vertices.count_ones() < 6
    }

    pub fn is_safe(&self, edge: Edge) -> bool {
        let (a, b) = edge.bits();
        self.mover.safe[a] >> b & 1 == 1
    }

    /// The position after the mover takes a safe line.
    pub fn after(&self, edge: Edge) -> Self {
        let (a, b) = edge.bits();
        let mut next = Self {
            mover: self.waiter,
            waiter: self.mover,
            free_count: self.free_count - 1,
            ..*self
        };
        next.waiter.take(a, b);
        next.mover.lose(a, b);
        next
    }

    /// The mover's result (1, 0 or −1) where the very next move decides it.
    #[inline(always)]
    pub fn immediate(&self) -> Option<i8> {
        match self.closer {
            _ if self.free_count == 0 => Some(0),
            Closer::Loses if self.mover.safe_count == 0 => Some(-1),
            Closer::Wins if self.mover.safe_count < self.free_count => Some(1),
            _ => None,
        }
    }

    /// Lower is better. Where the closer loses, a line should spoil few of one's own safe lines and
    /// take one of the other side's. Where the closer wins, it should block or threaten.
    #[inline(always)]
    pub fn rank(&self, a: usize, b: usize) -> u16 {
        let shared = u32::from(self.waiter.safe[a] >> b & 1);
        let damage = self.mover.damage(a, b);
        (match self.closer {
            Closer::Loses => {
                let later_damage = (self.mover.safe[a] & self.mover.safe[b]).count_ones();
                let harm_spared = if shared == 1 {
                    self.waiter.damage(a, b) * 3
                } else {
                    18
                };
                (damage * 8 + later_damage * 2 + harm_spared).min(255)
            }
            Closer::Wins => shared * 32 + 24 - damage,
        }) as u16
    }

    /// The safe lines worth trying. Where the closer wins, a threat leaves only its block.
    pub fn moves(&self) -> Moves {
        let mut moves = Moves {
            ranked: [0; MAX_EDGES],
            count: 0,
        };
        each_bit!(a in self.vertices => {
            each_bit!(b in self.mover.safe[a] >> a << a => {
                let ranked = self.rank(a, b) << 8 | (a << 4 | b) as u16;
                let mut at = moves.count;
                while at > 0 && moves.ranked[at - 1] > ranked {
                    moves.ranked[at] = moves.ranked[at - 1];
                    at -= 1;
                }
                moves.ranked[at] = ranked;
                moves.count += 1;
            });
        });
        if self.closer == Closer::Wins && self.waiter.safe_count < self.free_count {
            moves.count = moves.count.min(1);
        }
        moves
    }

    /// No fewer than the moves that the side could still make alone: of two safe lines that would
    /// close a triangle together, it can take only one.
    pub fn most_moves(&self, side: &Side) -> u32 {
        let mut safe = side.safe;
        let mut most = side.safe_count;
        each_bit!(a in self.vertices => {
            each_bit!(b in safe[a] => {
                let rivals = safe[a] & side.lines[b];
                if rivals != 0 && safe[a] >> b & 1 == 1 {
                    let c = rivals.trailing_zeros() as usize;
                    safe[a] &= !(1 << b | 1 << c);
                    safe[b] &= !(1 << a);
                    safe[c] &= !(1 << a);
                    most -= 1;
                }
            });
        });
        most
    }

    /// Whether `side` can make `needed` more moves on lines that `rival` cannot safely take.
    pub fn has_reserve(&self, side: &Side, rival: &Side, needed: u32) -> bool {
        if side.safe_count < needed {
            return false;
        }
        let mut reserve = Side {
            lines: side.lines,
            safe: [0; MAX_VERTICES],
            safe_count: 0,
        };
        each_bit!(a in self.vertices => {
            reserve.safe[a] = side.safe[a] & !rival.safe[a];
            reserve.safe_count += reserve.safe[a].count_ones();
        });
        reserve.safe_count /= 2;
        let mut made = 0;
        each_bit!(a in self.vertices => {
            while reserve.safe[a] != 0 && made + reserve.safe_count >= needed {
                reserve.take(a, reserve.safe[a].trailing_zeros() as usize);
                made += 1;
            }
        });
        made >= needed
    }
}
