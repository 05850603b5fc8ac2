//! A knockout, drawn one round at a time.

use super::{Round, Score, Tournament};

impl Tournament {
    /// The round in which a player lost.
    pub(super) fn knocked_out_in(&self, player: usize) -> Option<usize> {
        let has_lost = |round: &Round| {
            round.matches.iter().any(|played| match self.score(played) {
                Some(Score::First) => played.players[1] == player,
                Some(Score::Second) => played.players[0] == player,
                _ => false,
            })
        };
        self.rounds.iter().position(has_lost)
    }

    /// Grows with each round that a player has reached. Leaving takes away nothing that was won.
    pub(super) fn knockout_merit(&self, player: usize) -> usize {
        let takes_part = |round: &Round| round.has_match_of(player) || round.byes.contains(&player);
        let reached = self
            .rounds
            .iter()
            .rposition(takes_part)
            .map_or(0, |last| last + 1);
        match self.knocked_out_in(player) {
            Some(round) => 2 * round + 1,
            None => {
                2 * reached
                    + usize::from(!self.players[player].has_left && reached == self.rounds.len())
            }
        }
    }

    /// Byes bring the field to a power of two, and go to those who have had the fewest.
    pub(super) fn next_knockout_round(&self) -> Option<Round> {
        let mut field = self.present();
        let has_kept_up = |player: usize| {
            self.rounds
                .last()
                .is_none_or(|round| round.has_match_of(player) || round.byes.contains(&player))
        };
        field.retain(|&player| self.knocked_out_in(player).is_none() && has_kept_up(player));
        (field.len() > 1).then_some(())?;
        // The order of the last round keeps the halves of the draw apart.
        let place = |player: &usize| {
            self.rounds.last().and_then(|round| {
                round
                    .matches
                    .iter()
                    .position(|played| played.players.contains(player))
            })
        };
        field.sort_by_key(place);
        let mut byes = field.clone();
        // A latecomer has had no match, and so should not rest as well.
        byes.sort_by_key(|&player| {
            self.rounds.len()
                - self
                    .matches()
                    .filter(|played| played.players.contains(&player))
                    .count()
        });
        byes.truncate(field.len().next_power_of_two() - field.len());
        field.retain(|player| !byes.contains(player));
        let meet = |&pair: &[usize; 2]| {
            let earlier = self
                .undone
                .iter()
                .rfind(|(round, played)| *round == self.rounds.len() && played.is_between(pair));
            earlier.map_or_else(|| self.seated(pair), |undone| undone.1.clone())
        };
        Some(Round {
            matches: field.as_chunks().0.iter().map(meet).collect(),
            byes,
        })
    }

    pub(super) fn undo_rounds_after(&mut self, kept: usize) {
        for (at, round) in (kept + 1..).zip(self.rounds.split_off(kept + 1)) {
            self.undone.retain(|(undone_in, undone)| {
                *undone_in != at
                    || round
                        .matches
                        .iter()
                        .all(|played| !played.is_between(undone.players))
            });
            self.undone.extend(
                round
                    .matches
                    .into_iter()
                    .filter(|played| played.is_begun())
                    .map(|played| (at, played)),
            );
        }
    }
}
