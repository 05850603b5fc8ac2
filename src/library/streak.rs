use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Local;
use crate::engine::{Header, Id};
use crate::formats::json::Document;

const KEY: &str = "trojhra.puzzles";

/// How the puzzles have gone on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// Puzzles in a row that were solved at the first try.
    pub length: u32,
    pub longest: u32,
    /// Three for the first try, one for a later one, and none so far for a miss.
    stars: BTreeMap<Id, u8>,
}

impl Document for Streak {
    const HEADER: Header<'static> = Header {
        kind: "puzzles",
        version: 1,
    };
}

impl Streak {
    pub fn stars(&self, puzzle: Id) -> usize {
        self.stars.get(&puzzle).map_or(0, |&stars| stars.into())
    }

    pub fn all_stars(&self) -> usize {
        self.stars.values().map(|&stars| usize::from(stars)).sum()
    }
}

impl Local {
    pub fn streak(&self) -> Streak {
        self.document(KEY).unwrap_or_default()
    }

    /// Only a puzzle's first try moves the streak, so opening it again earns nothing.
    pub fn judge_puzzle(&self, puzzle: Id, is_solved: bool) {
        let mut streak = self.streak();
        let before = streak.stars.get(&puzzle).copied();
        if before.is_none() {
            streak.length = if is_solved {
                streak.length.saturating_add(1)
            } else {
                0
            };
        }
        streak.stars.insert(
            puzzle,
            before.map_or(3 * u8::from(is_solved), |stars| stars.max(is_solved.into())),
        );
        streak.longest = streak.longest.max(streak.length);
        self.set_document(KEY, &streak);
    }

    pub(super) fn merge_streak(&self, other: Streak) {
        let mut streak = self.streak();
        streak.length = if streak.stars.is_empty() {
            other.length
        } else {
            streak.length
        };
        streak.longest = streak.longest.max(other.longest);
        for (puzzle, stars) in other.stars {
            streak
                .stars
                .entry(puzzle)
                .and_modify(|known| *known = stars.max(*known))
                .or_insert(stars);
        }
        self.set_document(KEY, &streak);
    }
}
