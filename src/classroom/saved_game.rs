use serde::{Deserialize, Serialize};

use crate::engine::{Rules, Session, Timeline};

/// A game whose setup follows from its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub seed: u32,
    pub log: String,
    pub cursor: usize,
    pub bookmark: String,
    /// Drawn at each fresh start, so that a try is counted once however it is left and taken up.
    #[serde(default)]
    pub try_id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// No person has finished a move.
    Unplayed,
    UnderWay,
    Over,
}

impl SavedGame {
    pub fn of<G: Rules>(session: &Session<G>, seed: u32, try_id: u32) -> Self {
        Self {
            seed,
            log: session.log().into(),
            cursor: session.cursor(),
            bookmark: session.bookmark().into(),
            try_id,
        }
    }

    /// A game that no longer replays starts anew.
    pub fn timeline<G: Rules>(&self, setup: G::Setup) -> Timeline<G> {
        Timeline::replay(setup.clone(), &self.log, self.cursor)
            .unwrap_or_else(|| Timeline::new(setup))
    }

    /// The log without what could be redone.
    pub fn played(&self) -> String {
        self.log.split_inclusive(' ').take(self.cursor).collect()
    }
}

impl Stage {
    /// `computers_moves` come before a person's first.
    pub fn of<G: Rules>(game: &Timeline<G>, computers_moves: usize) -> Self {
        if game.game().is_over() {
            Self::Over
        } else if game.cursor() > computers_moves {
            Self::UnderWay
        } else {
            Self::Unplayed
        }
    }
}
