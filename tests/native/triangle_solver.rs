use proptest::prelude::*;
use trojhra::engine::{Chance, Rules};
use trojhra::games::triangle::{
    Edge, Ending, Finding, LineValues, MistakeSearch, Solver, Triangle, Value,
};

use crate::support::{finish, seeded, table, triangle_game, triangle_timeline};

/// Plain minimax through the rules, with none of the solver's shortcuts.
fn minimax(game: &Triangle) -> i8 {
    let mut best = -1;
    for edge in game.free_edges() {
        let mut next = *game;
        best = best.max(match next.play(&edge).unwrap() {
            Some(Ending::Won(winner)) => {
                if winner == game.turn() {
                    1
                } else {
                    -1
                }
            }
            Some(Ending::Draw) => 0,
            None => -minimax(&next),
        });
        if best == 1 {
            break;
        }
    }
    best
}

#[test]
fn the_winners_are_the_known_ones() {
    let mut solver = Solver::default();
    let mut values = |closer: &str| {
        [3, 4, 5, 6, 7, 8].map(|n| {
            finish(|| solver.value(&triangle_game(&format!("n={n}&closer={closer}")))).score()
        })
    };
    assert_eq!(values("loses"), [0, 0, 0, -1, -1, -1]);
    assert_eq!(values("wins"), [0, 0, 1, 1, 1, 1]);
}

#[test]
fn values_and_best_moves_match_the_reference_table() {
    let rows = table("cases/triangle-values.tsv");
    assert_eq!(rows.len(), 158);
    let mut solver = Solver::default();
    for row in rows {
        let game = triangle_game(&format!("n={}&closer={}&moves={}", row[0], row[1], row[2]));
        let value = finish(|| solver.value(&game));
        assert_eq!(value.score().to_string(), row[3], "{row:?}");
        let mut values = LineValues::new(&game);
        while !values.is_done() {
            values.advance(&mut solver);
        }
        let best = game
            .free_edges()
            .into_iter()
            .filter(|&edge| values.get(edge) == Some(value));
        assert_eq!(
            best.map(|edge| edge.to_string())
                .collect::<Vec<_>>()
                .join(","),
            row[4],
            "{row:?}"
        );
    }
}

#[test]
fn a_board_too_large_leaves_lines_open_rather_than_guessing() {
    let game = triangle_game("n=12");
    let mut solver = Solver::default();
    let mut values = LineValues::new(&game);
    (0..300).for_each(|_| values.advance(&mut solver));
    assert!(values.has_gaps());
    assert!(Edge::all(12).all(|edge| values.get(edge).is_none()));
}

#[test]
fn the_postmortem_finds_the_last_chance() {
    let finding = |query: &str| {
        let mut mistake_search = MistakeSearch::new(&triangle_timeline(query));
        let mut solver = Solver::default();
        finish(|| mistake_search.advance(&mut solver))
    };
    let Finding::ThrownAway { index, better, .. } =
        finding("n=4&closer=wins&moves=1-2,3-4,1-3,1-4,2-3")
    else {
        panic!("red could have blocked");
    };
    assert_eq!((index, better.to_string().as_str()), (3, "2-3"));
    assert_eq!(
        finding("n=6&closer=wins&moves=1-2,5-6,1-3,2-3,1-4,2-4,3-4"),
        Finding::NoChance
    );
    assert_eq!(finding("n=3&moves=1-2,2-3,1-3"), Finding::NoChance);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn endgames_match_plain_minimax(seed: u32, vertices in 4..=12_usize, closer_wins: bool) {
        let mut chance = Chance::new(seed);
        let mut game = triangle_game(&format!("n={vertices}&closer={}", if closer_wins { "wins" } else { "loses" }));
        loop {
            let safe: Vec<Edge> = game.free_edges().into_iter().filter(|&edge| !game.closes(edge, game.turn())).collect();
            if safe.len() <= 8 {
                break;
            }
            game.play(&chance.pick(&safe).unwrap()).unwrap();
        }
        let mut solver = Solver::default();
        let value: Value = finish(|| solver.value(&game));
        prop_assert_eq!(value.score(), minimax(&game));
    }
}
