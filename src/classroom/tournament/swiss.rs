//! Swiss rounds, paired in FIDE's order: no second meeting, then like points, then even starts.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::event::{Round, Tournament};

/// Each cost outweighs all that a whole round can gather of the next.
const SECOND_MEETING: i64 = 1 << 48;
const SECOND_BYE: i64 = 1 << 42;
const UNLIKE_POINTS: i64 = 1 << 16;
const THIRD_START_TOO_MANY: i64 = 1 << 10;

impl Tournament {
    pub(super) fn next_swiss_round(&self) -> Option<Round> {
        let mut ranked = self.present();
        if self.rounds.len() >= self.swiss_rounds || ranked.len() < 2 {
            return None;
        }
        let halves = self.halves();
        ranked.sort_by_key(|&player| Reverse(halves[player]));

        // In an odd field, whoever meets the empty place has the bye.
        let places = ranked.len().next_multiple_of(2);
        let cost = self.pairing_cost();
        let costs: Vec<i64> = (0..places * places)
            .map(|at| {
                ranked
                    .get(at / places)
                    .map_or(0, |&one| cost(one, ranked.get(at % places).copied()))
            })
            .collect();
        let partners = min_weight_perfect_matching(&costs, places);

        let mut round = Round::default();
        for (place, &partner) in partners
            .iter()
            .enumerate()
            .filter(|&(place, &partner)| place < partner)
        {
            match ranked.get(partner) {
                Some(&other) => round.matches.push(self.seated([ranked[place], other])),
                None => round.byes.push(ranked[place]),
            }
        }
        Some(round)
    }

    /// How bad it would be for a player to meet another next, or to have the bye.
    pub fn pairing_cost(&self) -> impl Fn(usize, Option<usize>) -> i64 {
        let halves = self.halves();
        let balances = self.start_balances();
        move |one, other| {
            let own = halves[one] as i64;
            // A gap counts for more near the top, so that the leaders meet.
            let gap =
                |theirs: i64| (own - theirs).pow(2) * (own.max(theirs) + 1).pow(2) * UNLIKE_POINTS;
            let Some(other) = other else {
                return self.byes(one) as i64 * SECOND_BYE + gap(-2);
            };
            let meetings = self
                .matches()
                .filter(|played| played.is_between([one, other]))
                .count();
            let starts = match balances[one] * balances[other] {
                ..=0 => 0,
                1..4 => 1,
                _ => THIRD_START_TOO_MANY,
            };
            meetings as i64 * SECOND_MEETING + gap(halves[other] as i64) + starts
        }
    }
}
