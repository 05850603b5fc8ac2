use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::classroom::SavedGame;

pub const FEWEST_PLAYERS: usize = 3;
pub const MOST_PLAYERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Triangle {
        vertices: usize,
    },
    /// With a built-in deck's name or an item's id.
    Pexeso {
        deck: String,
        cards: usize,
    },
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Format {
    League,
    Swiss,
    Knockout,
}

impl Format {
    /// Enough to leave one unbeaten player at most.
    pub fn usual_rounds(players: usize) -> usize {
        players.max(2).next_power_of_two().ilog2() as usize
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Score {
    First,
    Draw,
    Second,
}

impl Score {
    /// In halves of a point, for the first and the second player.
    pub fn halves(self) -> [usize; 2] {
        [2 - self as usize, self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub has_left: bool,
    /// Was entered by mistake. The entry stays, because matches name their players by number.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

impl Entrant {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            has_left: false,
            is_removed: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The one who starts, then the other.
    pub players: [usize; 2],
    pub score: Option<Score>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<SavedGame>,
}

impl Match {
    pub(super) fn new(players: [usize; 2]) -> Self {
        Self {
            players,
            score: None,
            game: None,
        }
    }

    pub(super) fn is_between(&self, [one, other]: [usize; 2]) -> bool {
        self.players == [one, other] || self.players == [other, one]
    }

    pub(super) fn is_begun(&self) -> bool {
        self.score.is_some() || self.game.as_ref().is_some_and(|game| game.cursor > 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub matches: Vec<Match>,
    pub byes: Vec<usize>,
}

impl Round {
    pub fn has_match_of(&self, player: usize) -> bool {
        self.matches
            .iter()
            .any(|played| played.players.contains(&player))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub contest: Contest,
    pub format: Format,
    pub swiss_rounds: usize,
    /// In the order of the draw.
    pub players: Vec<Entrant>,
    /// Only a league knows its later rounds in advance.
    pub rounds: Vec<Round>,
    /// A knockout's matches that a correction has undone, with their rounds.
    /// They return if their players meet again.
    pub(super) undone: Vec<(usize, Match)>,
}

impl Tournament {
    /// Whether every number in it names a player.
    pub fn is_sound(&self) -> bool {
        let matches = self
            .matches()
            .chain(self.undone.iter().map(|undone| &undone.1));
        let mut named = matches
            .flat_map(|played| &played.players)
            .chain(self.rounds.iter().flat_map(|round| &round.byes));
        self.entered().len() <= MOST_PLAYERS && named.all(|&player| player < self.players.len())
    }

    pub fn matches(&self) -> impl Iterator<Item = &Match> {
        self.rounds.iter().flat_map(|round| &round.matches)
    }

    /// The result, or else a win over somebody who has left.
    pub fn score(&self, played: &Match) -> Option<Score> {
        played.score.or(
            match played.players.map(|player| self.players[player].has_left) {
                [false, true] => Some(Score::First),
                [true, false] => Some(Score::Second),
                _ => None,
            },
        )
    }

    pub fn is_open(&self, played: &Match) -> bool {
        played.score.is_none()
            && played
                .players
                .iter()
                .all(|&player| !self.players[player].has_left)
    }

    /// The first round with a match still to play. `None` when the tournament is over.
    pub fn current_round(&self) -> Option<usize> {
        // A knockout has gone on without those who missed a round.
        let first = if self.format == Format::Knockout {
            self.rounds.len().saturating_sub(1)
        } else {
            0
        };
        (first..self.rounds.len()).find(|&round| {
            self.rounds[round]
                .matches
                .iter()
                .any(|played| self.is_open(played))
        })
    }

    /// Those who have left are among them.
    pub fn entered(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| !self.players[player].is_removed)
            .collect()
    }

    /// The number of the first round with a pairing that `after` no longer has.
    pub fn first_changed_round(&self, after: &Self) -> Option<usize> {
        let is_kept = |round: usize, played: &Match| {
            after.rounds.get(round).is_some_and(|round| {
                round
                    .matches
                    .iter()
                    .any(|kept| kept.players == played.players)
            })
        };
        (0..self.rounds.len()).find(|&round| {
            !self.rounds[round]
                .matches
                .iter()
                .all(|played| is_kept(round, played))
        })
    }

    pub(super) fn present(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| !self.players[player].has_left)
            .collect()
    }

    /// By player, how many more matches they start than they do not.
    pub fn start_balances(&self) -> Vec<i32> {
        let mut balances = vec![0; self.players.len()];
        for &Match {
            players: [first, second],
            ..
        } in self.matches()
        {
            balances[first] += 1;
            balances[second] -= 1;
        }
        balances
    }

    pub(super) fn byes(&self, player: usize) -> usize {
        self.rounds
            .iter()
            .filter(|round| round.byes.contains(&player))
            .count()
    }

    /// Whoever has started less starts.
    pub(super) fn seated(&self, [one, other]: [usize; 2]) -> Match {
        let balances = self.start_balances();
        Match::new(if balances[one] <= balances[other] {
            [one, other]
        } else {
            [other, one]
        })
    }
}
