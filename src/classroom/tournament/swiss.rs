//! Swiss rounds: players with like scores meet, and nobody meets twice before they must.

use super::{Round, Tournament};

/// The pairs that one search may try before its demands are eased.
const MOST_TRIES: usize = 20_000;

fn pair_up(
    waiting: &[usize],
    may_meet: &impl Fn([usize; 2]) -> bool,
    tries_left: &mut usize,
) -> Option<Vec<[usize; 2]>> {
    let Some((&leader, rest)) = waiting.split_first() else {
        return Some(Vec::new());
    };
    for (at, &other) in rest
        .iter()
        .enumerate()
        .filter(|&(_, &other)| may_meet([leader, other]))
    {
        *tries_left = tries_left.checked_sub(1)?;
        if let Some(mut pairs) = pair_up(
            &[&rest[..at], &rest[at + 1..]].concat(),
            may_meet,
            tries_left,
        ) {
            pairs.insert(0, [leader, other]);
            return Some(pairs);
        }
    }
    None
}

impl Tournament {
    pub(super) fn next_swiss_round(&self) -> Option<Round> {
        let mut ranked = self.present();
        let halves = self.halves();
        let balances = self.start_balances();
        (self.rounds.len() < self.swiss_rounds && ranked.len() > 1).then_some(())?;
        ranked.sort_by_key(|&player| std::cmp::Reverse(halves[player]));
        let fewest_byes = ranked.iter().map(|&player| self.byes(player)).min();
        let resting = ranked
            .iter()
            .rev()
            .copied()
            .filter(|&player| Some(self.byes(player)) == fewest_byes)
            .map(Some);
        let byes: Vec<Option<usize>> = if ranked.len() % 2 == 1 {
            resting.collect()
        } else {
            vec![None]
        };

        let mut meetings = vec![vec![0; self.players.len()]; self.players.len()];
        for [one, other] in self.matches().map(|played| played.players) {
            meetings[one][other] += 1;
            meetings[other][one] += 1;
        }
        let demands = (0..=self.rounds.len()).flat_map(|most_meetings| {
            [true, false].map(|evens_starts| (most_meetings, evens_starts))
        });
        demands
            .flat_map(|demand| byes.iter().map(move |&bye| (demand, bye)))
            .find_map(|((most_meetings, evens_starts), bye)| {
                let may_meet = |[one, other]: [usize; 2]| {
                    meetings[one][other] <= most_meetings
                        && !(evens_starts && balances[one] * balances[other] > 0)
                };
                let waiting: Vec<usize> = ranked
                    .iter()
                    .copied()
                    .filter(|&player| Some(player) != bye)
                    .collect();
                let pairs = pair_up(&waiting, &may_meet, &mut { MOST_TRIES })?;
                Some(Round {
                    matches: pairs.into_iter().map(|pair| self.seated(pair)).collect(),
                    byes: Vec::from_iter(bye),
                })
            })
    }
}
