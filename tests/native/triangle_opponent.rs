use std::collections::HashSet;

use trojhra::engine::{Chance, Named, Rules};
use trojhra::games::triangle::{
    Choice, Ending, Player, Solver, Strength, Thought, Triangle, Value,
};

use crate::support::{finish, table, triangle_game};

struct Computer {
    solver: Solver,
    chance: Chance,
}

impl Computer {
    fn new() -> Self {
        Self {
            solver: Solver::default(),
            chance: Chance::new(3),
        }
    }

    /// The clock is a count of slices, so that the result does not depend on the machine.
    fn choose(&mut self, game: &Triangle, strength: Strength, slices_per_ms: u32) -> Choice {
        let mut thought = Thought::new(game, strength, &mut self.chance).unwrap();
        let mut slices = 0;
        finish(|| {
            slices += 1;
            thought.advance(&mut self.solver, slices / slices_per_ms)
        })
    }

    fn play_out(&mut self, query: &str, strengths: [Strength; 2]) -> Ending {
        let mut game = triangle_game(query);
        finish(|| {
            let choice = self.choose(&game, strengths[game.turn() as usize], 1);
            game.play(&choice.edge).unwrap()
        })
    }
}

#[test]
fn as_second_player_on_six_vertices_it_beats_every_line_of_play() {
    fn beats_all(game: Triangle, computer: &mut Computer, seen: &mut HashSet<String>) {
        for edge in game.free_edges() {
            let mut next = game;
            let outcome = next.play(&edge).unwrap().or_else(|| {
                let reply = seen
                    .insert(format!("{next:?}"))
                    .then(|| computer.choose(&next, Strength::Perfect, 1))?;
                next.play(&reply.edge).unwrap().or_else(|| {
                    beats_all(next, computer, seen);
                    None
                })
            });
            assert!(
                matches!(outcome, None | Some(Ending::Won(Player::Red))),
                "{next:?}"
            );
        }
    }
    let mut seen = HashSet::new();
    beats_all(triangle_game("n=6"), &mut Computer::new(), &mut seen);
    assert!(seen.len() > 10_000, "{}", seen.len());
}

#[test]
fn perfect_keeps_the_value_of_every_reference_position() {
    let mut computer = Computer::new();
    for row in table("cases/triangle-values.tsv") {
        let game = triangle_game(&format!("n={}&closer={}&moves={}", row[0], row[1], row[2]));
        let choice = computer.choose(&game, Strength::Perfect, 1);
        assert!(
            row[4]
                .split(',')
                .any(|best| best == choice.edge.to_string()),
            "{row:?}: {choice:?}"
        );
        assert_eq!(
            choice
                .proved
                .map(|value| value.score().to_string())
                .as_ref(),
            Some(&row[3])
        );
    }
}

#[test]
fn only_the_careless_one_closes_a_losing_triangle_while_it_has_a_safe_line() {
    let mut computer = Computer::new();
    for (vertices, &strength) in
        (3..=12).flat_map(|n| Strength::ALL[1..].iter().map(move |strength| (n, strength)))
    {
        let mut game = triangle_game(&format!("n={vertices}"));
        while !game.is_over() {
            let has_safe_line = game
                .free_edges()
                .iter()
                .any(|&edge| !game.closes(edge, game.turn()));
            let mut thought = Thought::new(&game, strength, &mut computer.chance).unwrap();
            let edge = finish(|| thought.advance(&mut computer.solver, 5000)).edge;
            assert_eq!(game.closes(edge, game.turn()), !has_safe_line);
            game.play(&edge).unwrap();
        }
    }
}

#[test]
fn good_beats_easy_under_both_endings() {
    let mut computer = Computer::new();
    for query in ["n=7", "n=7&closer=wins"] {
        let wins = (0..40).filter(|_| {
            computer.play_out(query, [Strength::Good, Strength::Easy]) == Ending::Won(Player::Blue)
        });
        assert!(wins.count() >= 32, "{query}");
    }
}

/// Of so many games, half of them with each colour.
fn wins(strength: Strength, against: Strength, query: &str, games: usize) -> usize {
    let mut computer = Computer::new();
    let has_won = |game: &usize| {
        let side = Player::of_move(*game);
        let strengths = if side == Player::Blue {
            [strength, against]
        } else {
            [against, strength]
        };
        computer.play_out(query, strengths) == Ending::Won(side)
    };
    (0..games).filter(has_won).count()
}

#[test]
fn the_first_opponent_seldom_beats_random_safe_lines_and_each_beats_the_one_below() {
    for query in ["n=6", "n=7", "n=9"] {
        let wins = wins(Strength::Careless, Strength::Easy, query, 1000);
        println!("careless, {query}: {wins} of 1000");
        assert!(wins <= 250, "{query}: {wins}");
    }
    for (query, rungs) in ["n=6", "n=6&closer=wins"]
        .into_iter()
        .flat_map(|query| Strength::ALL.windows(2).map(move |rungs| (query, rungs)))
    {
        let games = 100;
        let [higher, lower] =
            [[1, 0], [0, 1]].map(|[one, other]| wins(rungs[one], rungs[other], query, games));
        println!("{rungs:?}, {query}: {lower} to {higher} of {games}");
        // Where the closer wins, the first move decides between two who look ahead.
        assert!(
            higher > lower || query.contains("wins") && higher == lower,
            "{rungs:?} {query}: {lower} to {higher}"
        );
    }
}

#[test]
fn it_varies_its_play() {
    let mut computer = Computer::new();
    let game = triangle_game("n=7&moves=1-2");
    let replies: HashSet<String> = (0..20)
        .map(|_| {
            computer
                .choose(&game, Strength::Perfect, 50)
                .edge
                .to_string()
        })
        .collect();
    assert!(replies.len() >= 4, "{replies:?}");
}

#[test]
fn it_finishes_a_won_game_promptly_and_plays_on_in_a_lost_one() {
    let mut computer = Computer::new();
    let mut choose = |moves: &str| {
        computer.choose(
            &triangle_game(&format!("n=8&closer=wins&moves={moves}")),
            Strength::Perfect,
            50,
        )
    };
    assert_eq!(choose("1-2,5-6,1-3,7-8").edge.to_string(), "2-3");
    assert!(
        ["1-4", "1-5", "1-6", "1-7", "1-8"]
            .contains(&choose("1-2,5-6,1-3,2-3").edge.to_string().as_str())
    );
    let lost = choose("1-2,5-6,1-3");
    assert_eq!(
        (lost.edge.to_string().as_str(), lost.proved),
        ("2-3", Some(Value::Loss))
    );
}

#[test]
fn in_a_lost_game_it_leaves_the_most_room_for_a_mistake() {
    let mut computer = Computer::new();
    let game = triangle_game("n=6&moves=1-2,3-4");
    assert_eq!(finish(|| computer.solver.value(&game)), Value::Loss);
    let chosen = computer.choose(&game, Strength::Perfect, 1000).edge;
    let mut room = |edge| {
        let mut next = game;
        next.play(&edge).unwrap();
        let safe: Vec<_> = next
            .free_edges()
            .into_iter()
            .filter(|&reply| !next.closes(reply, next.turn()))
            .collect();
        let mistakes = safe
            .iter()
            .filter(|&&reply| finish(|| computer.solver.line_value(&next, reply)) == Value::Loss);
        1000 * mistakes.count() / safe.len()
    };
    let most = game
        .free_edges()
        .into_iter()
        .filter(|&edge| !game.closes(edge, game.turn()))
        .map(&mut room)
        .max();
    assert!(most > Some(0));
    assert_eq!(Some(room(chosen)), most);
}

#[test]
fn on_a_large_board_it_admits_to_estimating() {
    assert_eq!(
        Computer::new()
            .choose(&triangle_game("n=12&moves=1-2"), Strength::Perfect, 1)
            .proved,
        None
    );
}
