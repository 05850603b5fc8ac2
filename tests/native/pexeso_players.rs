use trojhra::engine::{Chance, Rules};
use trojhra::games::pexeso::{Move, Pexeso, Seat, View, choose_card, expected_lead, solo_average};

use crate::support::pexeso_setup;

fn play_out(query: &str, seats: &[Seat], seed: u32) -> View {
    let mut game = Pexeso::start(&pexeso_setup(query, seed));
    let mut chance = Chance::new(!seed);
    while !game.is_over() {
        let view = game.view();
        game.play(
            &choose_card(&view, seats[view.turn], &mut chance).map_or(Move::Hide, Move::Turn),
        )
        .unwrap();
    }
    game.view()
}

/// The mean over seeded games and its standard error.
fn sample(games: u32, result: impl Fn(u32) -> f64) -> (f64, f64) {
    let results: Vec<f64> = (0..games).map(result).collect();
    let mean = results.iter().sum::<f64>() / f64::from(games);
    let squares: f64 = results.iter().map(|result| (result - mean).powi(2)).sum();
    (mean, squares.sqrt() / f64::from(games))
}

#[test]
fn the_recurrence_gives_the_stated_leads() {
    for (pairs, lead) in [(2, -2.0 / 3.0), (3, -0.2), (8, 0.048_195), (18, -0.013_297)] {
        assert!(
            (expected_lead(pairs, 0) - lead).abs() < 1e-6,
            "{pairs}: {}",
            expected_lead(pairs, 0)
        );
    }
}

#[test]
fn the_solo_averages_are_the_stated_ones() {
    for (pairs, turns) in [(2, 8.0 / 3.0), (8, 12.393), (18, 28.533), (32, 51.126)] {
        assert!(
            (solo_average(pairs) - turns).abs() < 5e-4,
            "{pairs}: {}",
            solo_average(pairs)
        );
    }
}

#[test]
fn perfect_solo_games_average_the_stated_turns() {
    let (mean, error) = sample(3000, |seed| {
        play_out("players=A", &[Seat::Perfect], seed).turns() as f64
    });
    assert!(
        error < 0.02 && (mean - 28.533).abs() < 3.0 * error,
        "{mean} ± {error}"
    );
}

#[test]
fn two_perfect_players_score_as_the_recurrence_expects() {
    for pairs in [3, 4, 5] {
        let (mean, error) = sample(20_000, |seed| {
            let scores =
                play_out(&format!("cards={}", pairs * 2), &[Seat::Perfect; 2], seed).scores;
            scores[0] as f64 - scores[1] as f64
        });
        assert!(
            (mean - expected_lead(pairs, 0)).abs() < 3.0 * error,
            "{pairs}: {mean} ± {error}"
        );
    }
}

#[test]
fn a_worse_memory_needs_more_turns() {
    let turns = |seat| {
        sample(100, |seed| {
            play_out("players=A", &[seat], seed).turns() as f64
        })
        .0
    };
    let [forgetful, good, perfect] = [Seat::Forgetful, Seat::Good, Seat::Perfect].map(turns);
    assert!(
        forgetful > good + 10.0 && good > perfect + 1.0,
        "{forgetful} {good} {perfect}"
    );
}
