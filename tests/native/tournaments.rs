use std::collections::HashSet;

use proptest::prelude::*;
use trojhra::classroom::tournament::{Contest, EntryError, Format, Score, Tournament};
use trojhra::engine::{Chance, Named};

use crate::support::seeded;

fn names(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("P{number}")).collect()
}

pub fn tournament(count: usize, format: Format) -> Tournament {
    Tournament::new(
        names(count),
        Contest::Triangle { vertices: 6 },
        format,
        Format::usual_rounds(count),
        &mut Chance::new(1),
    )
    .unwrap()
}

/// Returns whether there was a match to play.
fn play_one(tournament: &mut Tournament, chance: &mut Chance) -> bool {
    let Some(round) = tournament.current_round() else {
        return false;
    };
    let index = tournament.rounds[round]
        .matches
        .iter()
        .position(|played| tournament.is_open(played))
        .unwrap();
    tournament.record(round, index, chance.pick(Score::ALL));
    true
}

fn meetings(tournament: &Tournament) -> HashSet<[usize; 2]> {
    tournament
        .matches()
        .map(|played| {
            [
                played.players[0].min(played.players[1]),
                played.players[0].max(played.players[1]),
            ]
        })
        .collect()
}

fn assert_orderly(tournament: &Tournament) {
    for round in &tournament.rounds {
        let seated: Vec<usize> = round
            .matches
            .iter()
            .flat_map(|played| played.players)
            .chain(round.byes.clone())
            .collect();
        assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len());
    }
    assert!(tournament.is_sound());
}

#[test]
fn every_class_size_gets_fair_byes_balanced_starts_and_no_second_meeting() {
    for (count, &format, seed) in (3..=40).flat_map(|count| {
        Format::ALL
            .iter()
            .flat_map(move |format| (0..3).map(move |seed| (count, format, seed)))
    }) {
        let mut tournament = tournament(count, format);
        let mut chance = Chance::new(seed);
        while play_one(&mut tournament, &mut chance) {}
        let case = format!("{count} {format:?} {seed}");
        assert_orderly(&tournament);
        let matches = tournament.matches().count();
        let rounds = tournament.rounds.len();
        let byes: Vec<usize> = tournament
            .rounds
            .iter()
            .flat_map(|round| round.byes.clone())
            .collect();
        assert_eq!(
            (
                meetings(&tournament).len(),
                byes.iter().collect::<HashSet<_>>().len()
            ),
            (matches, byes.len()),
            "{case}"
        );
        let worst_balance = tournament
            .start_balances()
            .iter()
            .map(|balance| balance.abs())
            .max()
            .unwrap();
        match format {
            Format::League => assert_eq!(
                (matches, rounds, worst_balance),
                (
                    count * (count - 1) / 2,
                    (count - 1) | 1,
                    1 - count as i32 % 2
                ),
                "{case}"
            ),
            Format::Swiss => assert!(
                matches == rounds * (count / 2)
                    && rounds == Format::usual_rounds(count)
                    && worst_balance <= 3,
                "{case}"
            ),
            Format::Knockout => assert!(
                matches == count - 1 && tournament.standings()[1].rank == 2 && worst_balance <= 3,
                "{case}"
            ),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pupils_come_and_go_and_results_are_corrected(count in 3..=16_usize, format in prop::sample::select(Format::ALL), seed: u32) {
        let mut tournament = tournament(count, format);
        let mut chance = Chance::new(seed);
        for _ in 0..40 {
            let player = chance.below(tournament.players.len());
            let round = chance.below(tournament.rounds.len());
            let played = tournament.matches().filter(|played| played.score.is_some()).count();
            match chance.below(12) {
                0 => {
                    let arrival = tournament.arrive("P1");
                    prop_assert!(arrival.is_ok() || format != Format::League);
                    prop_assert!(tournament.matches().filter(|played| played.score.is_some()).count() >= played);
                }
                1 => tournament.set_left(player, !tournament.players[player].has_left),
                2 => tournament.record(round, 0, [None, Some(Score::First), Some(Score::Second)][chance.below(3)]),
                _ => _ = play_one(&mut tournament, &mut chance),
            }
            assert_orderly(&tournament);
        }
        while play_one(&mut tournament, &mut chance) {}
        let count = tournament.players.len();
        if format == Format::League {
            prop_assert_eq!([meetings(&tournament).len(), tournament.matches().count()], [count * (count - 1) / 2; 2]);
            prop_assert!(tournament.start_balances().iter().all(|balance| balance.abs() <= 3));
        }
        prop_assert_eq!(tournament.players.iter().map(|entrant| &entrant.name).collect::<HashSet<_>>().len(), count);
    }
}

#[test]
fn a_correction_in_a_knockout_undoes_only_what_followed_from_it() {
    let mut tournament = tournament(8, Format::Knockout);
    for (round, index) in [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (2, 0)] {
        tournament.record(round, index, Some(Score::First));
    }
    let finished = tournament.rounds.clone();
    tournament.record(0, 0, Some(Score::Second));
    assert_eq!(
        tournament.rounds[1]
            .matches
            .iter()
            .map(|played| played.score)
            .collect::<Vec<_>>(),
        [None, Some(Score::First)]
    );
    tournament.record(0, 0, Some(Score::First));
    assert_eq!(tournament.rounds, finished);
    assert_eq!(
        tournament
            .standings()
            .iter()
            .map(|place| place.rank)
            .collect::<Vec<_>>(),
        [1, 2, 3, 3, 5, 5, 5, 5]
    );
}

#[test]
fn level_players_are_parted_by_their_own_match() {
    let mut tournament = tournament(4, Format::League);
    let wins = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    for (round, index) in (0..3).flat_map(|round| [(round, 0), (round, 1)]) {
        let has_first_won = wins.contains(&tournament.rounds[round].matches[index].players);
        tournament.record(
            round,
            index,
            Some(if has_first_won {
                Score::First
            } else {
                Score::Second
            }),
        );
    }
    assert_eq!(
        tournament
            .standings()
            .iter()
            .map(|place| (place.rank, place.player, place.halves))
            .collect::<Vec<_>>(),
        [(1, 1, 4), (2, 0, 4), (3, 2, 2), (4, 3, 2)]
    );
    let refusal = |count| {
        Tournament::new(
            names(count),
            tournament.contest.clone(),
            Format::League,
            0,
            &mut Chance::new(1),
        )
        .err()
    };
    assert_eq!(
        [refusal(2), refusal(41)],
        [Some(EntryError::TooFew(2)), Some(EntryError::TooMany(41))]
    );
}
