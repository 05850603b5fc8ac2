use std::collections::{HashMap, HashSet};

use trojhra::engine::{Effect, Grade, Named, Rules, Stored, Timeline, fingerprint};
use trojhra::games::triangle::{
    Colouring, Edge, Input, NoPuzzle, Options, Posing, Position, PuzzleState, Triangle, pose,
};

use crate::hosted::Hosted;
use crate::support::{Computer, finish, triangle_timeline};

/// By plain minimax: the moves to the end with best play, negative if the player to move loses.
fn distance(game: &Triangle, known: &mut HashMap<Vec<u8>, i32>) -> i32 {
    let key: Vec<u8> = Edge::all(game.vertices())
        .map(|edge| game.owner(edge).map_or(2, |owner| owner as u8))
        .collect();
    if let Some(&distance) = known.get(&key) {
        return distance;
    }
    let best = outcomes(game, known)
        .into_iter()
        .map(|outcome| outcome.1)
        .max_by_key(|&moves| (moves > 0, -moves))
        .unwrap_or(-1);
    known.insert(key, best);
    best
}

fn outcomes(game: &Triangle, known: &mut HashMap<Vec<u8>, i32>) -> Vec<(Edge, i32)> {
    let safe = game
        .free_edges()
        .into_iter()
        .filter(|&edge| !game.closes(edge, game.turn()));
    safe.map(|edge| {
        let mut next = *game;
        next.play(&edge).unwrap();
        let reply = distance(&next, known);
        (edge, -reply - reply.signum())
    })
    .collect()
}

#[test]
fn a_puzzle_has_one_winning_line_among_three_and_its_grade_is_its_depth() {
    for (grade, depths) in [
        (Grade::Easy, 2..=4),
        (Grade::Medium, 6..=6),
        (Grade::Hard, 8..=20),
    ] {
        let mut different = HashSet::new();
        for seed in 0..25 {
            let setup = pose(grade, seed);
            let game = Triangle::start(&setup);
            let puzzle = setup.puzzle.clone().unwrap();
            let outcomes = outcomes(&game, &mut HashMap::new());
            let wins: Vec<_> = outcomes.iter().filter(|outcome| outcome.1 > 0).collect();
            assert!(
                outcomes.len() >= 3
                    && [6, 7].contains(&game.vertices())
                    && !setup.is_computer(game.turn())
            );
            assert!(
                wins.len() == 1 && puzzle.answers == [wins[0].0] && depths.contains(&wins[0].1),
                "{grade:?} {seed} {wins:?}"
            );
            different.insert(puzzle.id());
        }
        assert_eq!(different.len(), 25);
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let all: String = Grade::ALL
        .iter()
        .flat_map(|&grade| (0..20).map(move |seed| pose(grade, seed).to_text()))
        .collect();
    assert_eq!(
        fingerprint(&all.replace("trojuholnik 3", "trojuholnik 2")),
        "51e851b8e1579a69"
    );
}

#[test]
fn a_wrong_line_is_refuted_and_only_the_first_try_moves_the_streak() {
    let setup = pose(Grade::Medium, 3);
    let local = Computer::default().local();
    let puzzle = setup.puzzle.clone().unwrap();
    let game = Triangle::start(&setup);
    let wrong = outcomes(&game, &mut HashMap::new())
        .into_iter()
        .find(|outcome| outcome.1 < 0)
        .unwrap()
        .0;
    let mut hosted = Hosted::<Colouring>::new(Timeline::new(setup), Options::default());
    hosted.input([Input::Draw(wrong)]);
    hosted.think();
    hosted.wait(1200);
    assert_eq!(
        (
            puzzle.state(hosted.play.session().played()),
            hosted.play.session().cursor()
        ),
        (PuzzleState::Missed, 2)
    );
    assert!(distance(hosted.play.session().game(), &mut HashMap::new()) < 0);
    assert_eq!(
        Position::from_text(&Position::to_share(hosted.play.session()).to_text())
            .unwrap()
            .0
            .game(),
        &game
    );
    hosted.input([Input::Retry, Input::Draw(puzzle.answers[0])]);

    for other in [1, 2, 2] {
        local.judge_puzzle(other.into(), true);
    }
    for effect in hosted.effects {
        if let Effect::Judged { puzzle, is_solved } = effect {
            local.judge_puzzle(puzzle, is_solved);
        }
    }
    let streak = local.streak();
    assert_eq!(
        (
            streak.length,
            streak.longest,
            streak.stars(puzzle.id()),
            streak.all_stars()
        ),
        (0, 2, 1, 7)
    );
}

#[test]
fn a_played_position_is_a_puzzle_if_it_has_a_winning_line() {
    let posed = |query| {
        let mut posing = Posing::new(triangle_timeline(query));
        finish(|| posing.advance()).map(|setup| setup.puzzle.unwrap().answers)
    };
    assert!(
        posed("n=6&closer=wins&moves=1-2,4-5,2-3,5-6")
            .unwrap()
            .contains(&Edge::parse("1-3").unwrap())
    );
    assert_eq!(
        [posed("n=6"), posed("n=3&moves=1-2,2-3,1-3")],
        [Err(NoPuzzle::NoWinningLine), Err(NoPuzzle::NoWinningLine)]
    );
    assert_eq!(posed("n=12&moves=1-2"), Err(NoPuzzle::TooLarge));
}

#[test]
fn a_printed_set_has_one_grade_and_no_position_twice() {
    let set = trojhra::games::triangle::pose_several(Grade::Hard, 7, 12);
    for (index, setup) in set.iter().enumerate() {
        assert_eq!(setup.puzzle.as_ref().unwrap().grade, Some(Grade::Hard));
        assert!(
            set[..index]
                .iter()
                .all(|other| Triangle::start(other) != Triangle::start(setup))
        );
    }
}
