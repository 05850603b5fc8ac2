use std::collections::HashSet;

use proptest::prelude::*;
use trojhra::engine::{Direction, Named, Rules};
use trojhra::games::mosaic::{
    Deal, Goal, Journey, Level, Mosaic, Place, Solver, Step, Verdict, Walk, campaign, level_title,
};
use trojhra::i18n::Language;

use crate::support::{dealt, finish, level, mosaic_game, random_level, seeded, table};

fn solve(game: &Mosaic) -> Verdict {
    let mut solver = Solver::new(game);
    finish(|| solver.advance())
}

/// Plays the solution through the rules, and returns how many pieces it dropped.
fn win(mut game: Mosaic) -> usize {
    let Verdict::Winnable(mut solution) = solve(&game) else {
        panic!("not winnable: {game:?}");
    };
    let mut drops = 0;
    while let Some(goal) = solution.next_goal(&game) {
        let route = game.route(game.start_place(), goal).unwrap();
        assert_eq!(
            game.play(&Journey {
                steps: 1,
                route,
                is_shown: false
            }),
            Ok(goal)
        );
        assert!(solution.follow(goal));
        drops += usize::from(goal == Goal::Drop);
    }
    assert!(game.is_over());
    drops
}

/// Tries every key in every state, knowing nothing of peeling.
fn brute_force(game: &Mosaic) -> bool {
    let mut seen = HashSet::new();
    let mut open = vec![(game.clone(), Walk::new(game))];
    while let Some((game, walk)) = open.pop() {
        if game.is_over() {
            return true;
        }
        let solid: Vec<bool> = game
            .board()
            .cells()
            .iter()
            .map(|cell| cell.is_solid())
            .collect();
        let queue: String = game.queue().iter().map(|colour| colour.letter()).collect();
        if seen.insert((solid, queue, walk.place)) {
            for &direction in Direction::ALL {
                let mut game = game.clone();
                let mut walk = walk;
                if let Step::Arrived(journey) = walk.step(&game, direction) {
                    game.play(&journey).unwrap();
                    walk = Walk::new(&game);
                }
                open.push((game, walk));
            }
        }
    }
    false
}

#[test]
fn verdicts_match_the_reference_table() {
    let rows = table("cases/mosaic-verdicts.tsv");
    assert_eq!(rows.len(), 100);
    for row in rows {
        let game = mosaic_game(&row[0], &row[1]);
        if row[2] == "yes" {
            win(game);
        } else {
            assert_eq!(solve(&game), Verdict::Lost, "{row:?}");
        }
    }
}

#[test]
fn the_deal_matters_in_a_walled_corridor() {
    let corridor = "*****/*!rg*/*****";
    assert_eq!(solve(&mosaic_game(corridor, "rg")), Verdict::Lost);
    assert_eq!(win(mosaic_game(corridor, "gr")), 0);
}

#[test]
fn a_piece_is_dropped_only_when_it_has_to_be() {
    assert_eq!(win(mosaic_game("****/!rg*/****", "rg")), 1);
    assert_eq!(win(mosaic_game("*****/!rg**/b****", "rbg")), 1);
}

#[test]
fn faults_are_the_targets_that_no_deal_can_fill() {
    assert_eq!(
        level("!.rrr./..rrr./..rrr./......").faults(),
        [3, 9].map(Place::new)
    );
    assert_eq!(level("!r*g").faults(), [3].map(Place::new));
    assert_eq!(level("!rg").faults(), []);
}

#[test]
fn a_large_free_board_takes_one_peeling() {
    let cell = |row: usize, col: usize| match (row, col) {
        (0, 0) => '!',
        (30..70, 25..75) => ['r', 'g', 'b', 'y'][col % 4],
        _ => '.',
    };
    let rows: Vec<String> = (0..100)
        .map(|row| (0..100).map(|col| cell(row, col)).collect())
        .collect();
    let game = Mosaic::start(&dealt(level(&rows.join("/")), Deal::Any, 5));
    assert_eq!(game.queue().len(), 2000);
    assert!(matches!(
        Solver::new(&game).advance(),
        Some(Verdict::Winnable(_))
    ));
    win(game);
}

#[test]
fn a_search_past_its_budget_says_unknown() {
    // The last two pieces come in the wrong order for the corridor, whatever the thirty before do.
    let wall = "*".repeat(35);
    let floor = ".".repeat(30);
    let rows = format!("{wall}/*rg!{floor}*/****{}*/{wall}", "b".repeat(30));
    assert_eq!(
        solve(&mosaic_game(&rows, &format!("{}gr", "b".repeat(30)))),
        Verdict::Unknown
    );
}

#[test]
fn every_campaign_level_is_won_and_has_a_title() {
    assert!(campaign().count() >= 24);
    for bundled in campaign() {
        let level = Level::parse(str::from_utf8(bundled.bytes()).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error:?}", bundled.name));
        assert_eq!(level.faults(), [], "{}", bundled.name);
        for &language in Language::ALL {
            let title = level_title(bundled.name, language);
            assert!(
                title != bundled.name && !title.trim().is_empty(),
                "{} in {language:?}",
                bundled.name
            );
        }
        for seed in 0..10 {
            win(Mosaic::start(&dealt(level.clone(), Deal::Fair, seed)));
        }
    }
    let first = campaign().next().unwrap();
    assert_eq!(level_title(first.name, Language::English), "Traffic light");
    assert_eq!(level_title("added-later", Language::English), "added-later");
    assert_eq!(first.next(), campaign().nth(1));
}

#[test]
fn fair_deals_vary() {
    let walled = level("*******/*!....*/*rgbyr*/*******");
    let queues: HashSet<_> = (0..200)
        .map(|seed| format!("{:?}", dealt(walled.clone(), Deal::Fair, seed)))
        .collect();
    assert!(queues.len() > 40, "{}", queues.len());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn verdicts_match_brute_force(seed: u32) {
        let game = Mosaic::start(&dealt(random_level(seed), Deal::Any, seed));
        if brute_force(&game) {
            win(game);
        } else {
            prop_assert_eq!(solve(&game), Verdict::Lost);
        }
    }

    #[test]
    fn a_fair_deal_wins_exactly_when_the_level_has_no_faults(seed: u32) {
        let level = random_level(seed);
        let game = Mosaic::start(&dealt(level.clone(), Deal::Fair, seed));
        prop_assert_eq!(brute_force(&game), level.faults().is_empty());
    }
}
