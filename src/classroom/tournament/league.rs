//! Everyone against everyone.

use super::{Match, Round, Tournament};

/// The circle method. Each player starts as often as not, give or take one.
fn circle(players: &[usize]) -> Vec<Match> {
    let odd = (players.len().max(1) - 1) | 1;
    let round = |centre: usize| {
        let pair = move |step: usize| {
            let ahead = (centre + step) % odd;
            let behind = (centre + odd - step) % odd;
            if step % 2 == 1 {
                [ahead, behind]
            } else {
                [behind, ahead]
            }
        };
        (1..=odd / 2).map(pair).chain([if centre.is_multiple_of(2) {
            [centre, odd]
        } else {
            [odd, centre]
        }])
    };
    (0..odd)
        .flat_map(round)
        .filter_map(|[first, second]| {
            Some(Match::new([*players.get(first)?, *players.get(second)?]))
        })
        .collect()
}

impl Tournament {
    /// Plans every meeting that is missing, after the first `begun` rounds.
    pub(super) fn plan_league(&mut self, begun: usize) {
        let everyone = self.entered();
        for planned in circle(&everyone) {
            if self
                .matches()
                .any(|played| played.is_between(planned.players))
            {
                continue;
            }
            let is_free = |round: &Round| {
                round
                    .matches
                    .iter()
                    .flat_map(|played| played.players)
                    .all(|player| !planned.players.contains(&player))
            };
            let at = (begun..self.rounds.len())
                .find(|&at| is_free(&self.rounds[at]))
                .unwrap_or(self.rounds.len());
            self.rounds
                .resize_with(self.rounds.len().max(at + 1), Round::default);
            self.rounds[at].matches.push(planned);
        }
        for round in &mut self.rounds[begun..] {
            round.byes = everyone
                .iter()
                .copied()
                .filter(|player| {
                    round
                        .matches
                        .iter()
                        .all(|played| !played.players.contains(player))
                })
                .collect();
        }
        self.even_out_starts(begun);
    }

    /// Turning a match round lowers the sum of the squared balances, so this ends.
    fn even_out_starts(&mut self, from_round: usize) {
        let mut balances = self.start_balances();
        while let Some(played) = self.rounds[from_round..]
            .iter_mut()
            .flat_map(|round| &mut round.matches)
            .find(|played| balances[played.players[0]] - balances[played.players[1]] > 2)
        {
            balances[played.players[0]] -= 2;
            balances[played.players[1]] += 2;
            played.players.reverse();
        }
    }
}
