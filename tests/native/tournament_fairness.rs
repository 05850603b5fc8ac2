//! What must hold for every format and class size, whoever comes and goes.

use proptest::prelude::*;
use trojhra::classroom::tournament::{
    Contest, EntryError, Format, LESSON_MINUTES, Score, Timing, Tournament,
};
use trojhra::engine::{Chance, Named};

use crate::support::seeded;
use crate::tournaments::tournament;

/// Returns whether there was a match to play. There are no draws.
fn play_one(event: &mut Tournament, chance: &mut Chance) -> bool {
    let Some(round) = event.current_round() else {
        return false;
    };
    let index = event.rounds[round]
        .matches
        .iter()
        .position(|played| event.is_open(played))
        .unwrap();
    event.record(round, index, chance.pick(&[Score::First, Score::Second]));
    true
}

fn losses(event: &Tournament, player: usize) -> usize {
    let loser = |played: &&trojhra::classroom::tournament::Match| match event.score(played) {
        Some(Score::First) => played.players[1] == player,
        Some(Score::Second) => played.players[0] == player,
        _ => false,
    };
    event.matches().filter(loser).count()
}

#[test]
fn swiss_rounds_leave_one_unbeaten_winner() {
    for (count, seed) in (3..=40)
        .flat_map(|count| (0..if count == 16 { 30 } else { 3 }).map(move |seed| (count, seed)))
    {
        let mut event = tournament(count, Format::Swiss);
        let mut chance = Chance::new(seed);
        while play_one(&mut event, &mut chance) {}
        let unbeaten: Vec<usize> = (0..count)
            .filter(|&player| losses(&event, player) == 0)
            .collect();
        assert!(
            unbeaten.len() == 1 || unbeaten.is_empty() && !count.is_power_of_two(),
            "{count} {seed}"
        );
        assert!(
            unbeaten
                .iter()
                .all(|&player| event.standings()[0].player == player),
            "{count} {seed}"
        );
    }
}

fn cheapest(waiting: &[usize], cost: &dyn Fn(usize, Option<usize>) -> i64) -> i64 {
    let Some((&first, rest)) = waiting.split_first() else {
        return 0;
    };
    let meeting = |at: usize| {
        cost(first, Some(rest[at])) + cheapest(&[&rest[..at], &rest[at + 1..]].concat(), cost)
    };
    let bye = (waiting.len() % 2 == 1).then(|| cost(first, None) + cheapest(rest, cost));
    (0..rest.len()).map(meeting).chain(bye).min().unwrap()
}

#[test]
fn the_librarys_matching_is_as_good_as_exhaustive_search() {
    for (count, seed) in (4..=10).flat_map(|count| (0..8).map(move |seed| (count, seed))) {
        let mut event = tournament(count, Format::Swiss);
        event.swiss_rounds = count - 1;
        let mut chance = Chance::new(seed);
        while play_one(&mut event, &mut chance) {}
        while let Some(round) = event.rounds.pop() {
            let cost = event.pairing_cost();
            let of_matches: i64 = round
                .matches
                .iter()
                .map(|played| cost(played.players[0], Some(played.players[1])))
                .sum();
            let of_byes: i64 = round.byes.iter().map(|&player| cost(player, None)).sum();
            assert_eq!(
                of_matches + of_byes,
                cheapest(&event.entered(), &cost),
                "{count} {seed}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn coming_and_going_keeps_shown_pairings_and_earned_places(count in 3..=38_usize, format in prop::sample::select(Format::ALL), seed: u32) {
        let count = if format == Format::League { 3 + count / 3 } else { count };
        let mut event = tournament(count, format);
        let mut chance = Chance::new(seed);
        for _ in 0..3 * count {
            let before = event.clone();
            let player = chance.below(event.players.len());
            match chance.below(10) {
                0 => _ = event.arrive("Late"),
                1 | 2 => event.set_left(player, !event.players[player].has_left),
                _ => _ = play_one(&mut event, &mut chance),
            }
            let changed = before.first_changed_round(&event);
            prop_assert!(changed.is_none() || format == Format::League && changed > before.current_round());

            if let Some(round) = event.rounds.last().filter(|_| format == Format::Swiss && event.current_round().is_some()) {
                let idle: Vec<usize> = event.entered().into_iter().filter(|&player| !event.players[player].has_left && !round.has_match_of(player)).collect();
                let have_met = |one, other| event.matches().any(|played| played.players.contains(one) && played.players.contains(other));
                prop_assert!(idle.iter().all(|one| idle.iter().all(|other| one == other || have_met(one, other))));
            }
        }
        (0..event.players.len()).for_each(|player| event.set_left(player, false));
        while play_one(&mut event, &mut chance) {}
        let places = event.standings();
        for place in &places {
            event.set_left(place.player, true);
            let ranks = event.standings();
            prop_assert_eq!(ranks[0].player, places[0].player);
            prop_assert!(format == Format::Knockout || ranks == places);
        }
    }
}

#[test]
fn a_latecomer_takes_up_a_bye_and_cannot_join_a_knockouts_later_rounds() {
    for &format in Format::ALL {
        let mut event = tournament(7, format);
        let resting = event.rounds[0].byes[0];
        event.arrive("Eva").unwrap();
        assert!(event.rounds[0].byes.is_empty());
        assert!(
            event.rounds[0].matches[3].players.contains(&resting),
            "{format:?}"
        );
    }
    let mut event = tournament(4, Format::Knockout);
    (0..2).for_each(|index| event.record(0, index, Some(Score::First)));
    assert_eq!(event.arrive("Eva"), Err(EntryError::TooLate));
}

#[test]
fn a_player_is_renamed_and_one_who_has_not_played_is_removed() {
    for &format in Format::ALL {
        let mut event = tournament(6, format);
        event.record(0, 0, Some(Score::First));
        let [played, unplayed] = [0, 1].map(|index| event.rounds[0].matches[index].players[0]);
        event.remove(played);
        event.remove(unplayed);
        event.rename(played, " Eva ");
        let mut chance = Chance::new(1);
        while play_one(&mut event, &mut chance) {}
        assert_eq!(
            (event.standings().len(), event.players[played].name.as_str()),
            (5, "Eva")
        );
        assert!(
            event
                .rounds
                .iter()
                .all(|round| !round.has_match_of(unplayed))
        );
    }
}

#[test]
fn every_class_gets_a_format_that_fits_a_lesson() {
    let longest = Contest::Pexeso {
        deck: String::new(),
        cards: 30,
    };
    for (players, contest) in (3..=40).flat_map(|players| {
        [
            (players, Contest::Triangle { vertices: 6 }),
            (players, longest.clone()),
        ]
    }) {
        let mut timing = Timing {
            players,
            swiss_rounds: Format::usual_rounds(players),
            match_minutes: contest.minutes(),
            boards: 1,
        };
        timing.boards = timing.fewest_boards();
        assert!(timing.minutes(timing.best_format().unwrap()) <= LESSON_MINUTES);
        for &format in Format::ALL {
            assert_eq!(
                timing.rounds(format)[0],
                tournament(players, format).rounds[0].matches.len()
            );
        }
    }
    let eleven = Timing {
        players: 11,
        swiss_rounds: 4,
        match_minutes: 2,
        boards: 1,
    };
    assert_eq!(
        (eleven.best_format(), eleven.minutes(Format::League)),
        (Some(Format::Swiss), 110)
    );
}
