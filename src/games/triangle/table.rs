//! Solved positions, keyed so that relabelled and equivalent ones usually meet.

use super::MAX_VERTICES;
use super::node::{Graph, Node, Side, each_bit};

/// How far an entry may lie from its home slot before it evicts that slot's owner.
const PROBES: usize = 8;
const CLEARED_AT_ONCE: usize = 1 << 15;
const VALUE_BITS: u64 = 3;

/// Every line's state as digits of two numbers. It is lossless up to nine vertices and a 126-bit
/// hash beyond. The lowest two bits are left clear for the value.
#[derive(Clone, Copy)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn of(node: &Node) -> Self {
        let mine = live_lines(node, &node.mover);
        let theirs = live_lines(node, &node.waiter);
        let graphs = [&node.mover.safe, &node.waiter.safe, &mine, &theirs];
        let order = vertex_order(node, graphs);
        let count = node.vertices.count_ones() as usize;
        // Lines that nobody can safely take matter only in that they prevent a draw.
        let mut first = if node.can_draw() {
            u64::from(node.free_count)
        } else {
            0
        };
        let mut second = 0_u64;
        let mut i = 1;
        while i < count {
            let a = usize::from(order[i]);
            // Three bit planes tell the six states apart: a coloured line is safe for nobody.
            let planes = u64::from(graphs[0][a] | mine[a])
                | u64::from(graphs[1][a] | theirs[a]) << 16
                | u64::from(mine[a] | theirs[a]) << 32;
            let mut j = 0;
            while j < i {
                let bits = planes >> order[j];
                let state = bits & 1 | bits >> 15 & 2 | bits >> 30 & 4;
                (first, second) = (second, first.wrapping_mul(7).wrapping_add(state));
                j += 1;
            }
            i += 1;
        }
        Self(first << 2, second)
    }
}

/// The side's lines that could still become part of one of its triangles. The rest no longer
/// affect the game, and leaving them out makes many more positions equal.
#[inline(always)]
fn live_lines(node: &Node, side: &Side) -> Graph {
    let mut live = [0; MAX_VERTICES];
    each_bit!(a in node.vertices => {
        each_bit!(b in side.lines[a] => {
            live[a] |= u16::from(side.safe[a] & side.safe[b] != 0) << b;
        });
    });
    live
}

/// Sorts the vertices by their degrees and their neighbours' degrees. A tie may key two equal
/// positions apart, which costs time but never correctness.
#[inline(always)]
fn vertex_order(node: &Node, graphs: [&Graph; 4]) -> [u8; MAX_VERTICES] {
    let mut degrees = [0_u32; MAX_VERTICES];
    each_bit!(a in node.vertices => {
        let packed = graphs[0][a].count_ones() | graphs[1][a].count_ones() << 4
            | graphs[2][a].count_ones() << 8 | graphs[3][a].count_ones() << 12;
        degrees[a] = packed.wrapping_mul(packed + 0x9e37).rotate_left(7);
    });
    let mut weights = [0_u32; MAX_VERTICES];
    let mut order = [0_u8; MAX_VERTICES];
    each_bit!(a in node.vertices => {
        let mut weight = degrees[a];
        each_bit!(b in graphs[2][a] => { weight = weight.wrapping_add(degrees[b].wrapping_mul(31)); });
        each_bit!(b in graphs[3][a] => { weight = weight.wrapping_add(degrees[b].wrapping_mul(1021)); });
        let mut at = a;
        while at > 0 && weights[at - 1] > weight {
            weights[at] = weights[at - 1];
            order[at] = order[at - 1];
            at -= 1;
        }
        weights[at] = weight;
        order[at] = a as u8;
    });
    order
}

/// A fixed size keeps the memory bounded and spares the page the pause of growing a map.
pub(super) struct Table {
    slots: Vec<[u64; 2]>,
    shift: u32,
}

impl Table {
    pub fn with_bits(bits: u32) -> Self {
        Self {
            slots: Vec::with_capacity((1 << bits) + PROBES),
            shift: u64::BITS - bits,
        }
    }

    /// Clears a part of the table, because all of it at once would stall the page. Returns whether
    /// the table is ready for use.
    pub fn prepare(&mut self) -> bool {
        let size = (1 << (u64::BITS - self.shift)) + PROBES;
        self.slots
            .resize(size.min(self.slots.len() + CLEARED_AT_ONCE), [0; 2]);
        self.slots.len() == size
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<i8> {
        let [first, second] = self.slots[self.find(key)];
        let value = first & VALUE_BITS;
        (value != 0 && first - value == key.0 && second == key.1).then_some(value as i8 - 2)
    }

    #[inline(always)]
    pub fn set(&mut self, key: Key, value: i8) {
        let at = self.find(key);
        self.slots[at] = [key.0 | (value + 2) as u64, key.1];
    }

    /// The key's slot, a free one, or the one to evict.
    fn find(&self, key: Key) -> usize {
        let hash = (key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ key.1)
            .wrapping_mul(0xd6e8_feb8_6659_fd93);
        let home = (hash >> self.shift) as usize;
        let mut at = home;
        while at < home + PROBES {
            let [first, second] = self.slots[at];
            if first == 0 || first & !VALUE_BITS == key.0 && second == key.1 {
                return at;
            }
            at += 1;
        }
        home + hash as usize % PROBES
    }
}
