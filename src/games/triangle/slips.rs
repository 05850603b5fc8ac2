//! What a child can learn from a lost game without any search.

use super::edge::Edge;
use super::player::{Ending, Player};
use super::rules::Triangle;
use super::setup::Closer;
use crate::engine::Timeline;

/// Each has the index of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The loser closed a triangle while this line was safe.
    ClosedNeedlessly { index: usize, safe: Edge },
    /// After this move, by either player, the loser had no safe line.
    LastSafeLinesGone { index: usize },
}

impl Slip {
    /// `None` unless the game was lost by closing a triangle.
    pub fn of(timeline: &Timeline<Triangle>) -> Option<Self> {
        let Some(Ending::Won(winner)) = timeline.game().ending() else {
            return None;
        };
        let last = timeline
            .cursor()
            .checked_sub(1)
            .filter(|_| timeline.setup().closer == Closer::Loses)?;
        let safe_before = |index: usize| safe_line(&timeline.game_after(index), winner.other());
        match safe_before(last) {
            Some(safe) => Some(Self::ClosedNeedlessly { index: last, safe }),
            None => (0..last)
                .rfind(|&index| safe_before(index).is_some())
                .map(|index| Self::LastSafeLinesGone { index }),
        }
    }

    pub fn index(self) -> usize {
        let (Self::ClosedNeedlessly { index, .. } | Self::LastSafeLinesGone { index }) = self;
        index
    }
}

fn safe_line(game: &Triangle, player: Player) -> Option<Edge> {
    game.free_edges()
        .into_iter()
        .find(|&edge| !game.closes(edge, player))
}
