//! A search of a few moves that judges the position where it stops.

use super::Closer;
use super::node::Node;

/// Scores at least this large are forced wins, and the sooner the larger.
pub(super) const FORCED: i32 = 1000;

/// Alpha-beta to `depth` moves, for the player to move. `None` when `nodes_left` runs out.
pub(super) fn look_ahead(
    node: &Node,
    depth: i32,
    mut alpha: i32,
    beta: i32,
    nodes_left: &mut u32,
) -> Option<i32> {
    if let Some(score) = node.immediate() {
        return Some(i32::from(score) * (FORCED + depth));
    }
    if depth == 0 {
        // Lines that close a triangle are a burden under one ending and a threat under the other.
        let lead = node.mover.safe_count as i32 - node.waiter.safe_count as i32;
        return Some(if node.closer == Closer::Loses {
            lead
        } else {
            -lead
        });
    }
    let moves = node.moves();
    let mut index = 0;
    while index < moves.count && alpha < beta {
        *nodes_left = nodes_left.checked_sub(1)?;
        alpha = alpha.max(-look_ahead(
            &node.after(moves.get(index)),
            depth - 1,
            -beta,
            -alpha,
            nodes_left,
        )?);
        index += 1;
    }
    Some(alpha)
}
