use strum::{IntoStaticStr, VariantArray};

use super::peeling::Peeling;
use super::route::Reach;
use super::{Board, Colour, Goal, Level, Place};
use crate::engine::{Chance, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Deal {
    /// Random, but winnable whenever the level is.
    Fair,
    /// The exam's plain shuffle.
    Any,
}

impl Deal {
    pub(super) fn queue(self, level: &Level, chance: &mut Chance) -> Vec<Colour> {
        let mut queue = level.board().wanted();
        chance.shuffle(&mut queue);
        if self == Self::Fair && !level.order_is_free() {
            make_winnable(&mut queue, level, chance);
        }
        queue
    }
}

/// Deals from the last piece to the first, drawing among the pieces whose colour can be peeled.
/// The solver peels by the same rule, so it proves such a deal at once. If the peeling jams, no
/// deal wins and the queue stays as it is.
fn make_winnable(queue: &mut [Colour], level: &Level, chance: &mut Chance) {
    let mut peeling = Peeling::new(level.board(), level.start());
    let mut left = [0_usize; 4];
    queue.iter().for_each(|&colour| left[colour as usize] += 1);
    let mut dealt = Vec::with_capacity(queue.len());
    while dealt.len() < queue.len() {
        let weight = |colour: Colour| {
            if peeling.can_peel(colour) {
                left[colour as usize]
            } else {
                0
            }
        };
        let mut draw = chance.below(Colour::ALL.iter().map(|&colour| weight(colour)).sum());
        let drawn = Colour::ALL.iter().find(|&&colour| {
            let hit = draw < weight(colour);
            draw = draw.saturating_sub(weight(colour));
            hit
        });
        let Some(&colour) = drawn else {
            return;
        };
        peeling.peel(colour);
        left[colour as usize] -= 1;
        dealt.push(colour);
    }
    dealt.reverse();
    queue.copy_from_slice(&dealt);
}

/// Whether any piece can always be dropped, so that the player chooses the order of colours.
pub(super) fn order_is_free(board: &Board, start: Place) -> bool {
    Reach::explore(board, start, None, Some(Goal::Drop)).includes(Goal::Drop)
}

impl Level {
    /// Whether every deal is as good as any other.
    pub fn order_is_free(&self) -> bool {
        order_is_free(self.board(), self.start())
    }

    /// The targets that keep every deal from winning. Empty when the level can be won.
    pub fn faults(&self) -> Vec<Place> {
        let mut peeling = Peeling::new(self.board(), self.start());
        peeling.follow(&self.board().wanted().into());
        peeling.remaining()
    }
}
