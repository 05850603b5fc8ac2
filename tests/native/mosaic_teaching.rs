//! What shows a child why a game is lost, and how good a win was.

use trojhra::engine::Rules;
use trojhra::games::mosaic::{
    Cause, DeadEnd, Deal, Goal, Journey, Mosaic, Place, Solver, Verdict, answer, campaign,
    careless_play_wins, level_lesson, par, stars,
};

use crate::support::{dealt, finish, mosaic_game, random_level};

fn place_at(game: &mut Mosaic, index: usize) {
    let route = game
        .route(game.start_place(), Goal::Place(Place::new(index)))
        .unwrap();
    game.play(&Journey {
        steps: 0,
        route,
        is_shown: false,
    })
    .unwrap();
}

#[test]
fn a_dead_end_names_its_target_and_what_is_in_the_way() {
    let mut stopped = mosaic_game("!.gr", "gr");
    place_at(&mut stopped, 2);
    let mut sticks = mosaic_game("!.g*/r*../r...", "grr");
    place_at(&mut sticks, 2);
    let shown = |game: &Mosaic| {
        let dead_end = DeadEnd::of(game).unwrap();
        (
            dead_end.cause,
            dead_end.target.index(),
            dead_end.trail.last().map(|place| place.index()),
        )
    };
    assert_eq!(shown(&stopped), (Cause::Stopped, 3, Some(1)));
    assert_eq!(
        shown(&mosaic_game("!rr", "rr")),
        (Cause::Sticks, 2, Some(1))
    );
    assert_eq!(
        shown(&mosaic_game("*****/*!gr*/*****", "gr")),
        (Cause::Order, 8, Some(6))
    );
    assert_eq!(shown(&sticks).1, 8);
}

#[test]
fn every_lost_deal_has_a_target_to_ring() {
    let mut lost = 0;
    for seed in 0..400 {
        let game = Mosaic::start(&dealt(random_level(seed), Deal::Any, seed));
        let mut solver = Solver::new(&game);
        if finish(|| solver.advance()) == Verdict::Lost {
            lost += 1;
            assert!(
                game.board()[DeadEnd::of(&game).unwrap().target]
                    .wanted()
                    .is_some(),
                "{seed}"
            );
        }
    }
    assert!(lost > 50);
}

#[test]
fn the_solver_reaches_the_par_of_every_campaign_level() {
    for file in campaign() {
        let setup = dealt(file.level().unwrap(), Deal::Fair, 1);
        let mut game = Mosaic::start(&setup);
        for turn in answer(&setup).unwrap() {
            game.play(&Journey {
                steps: turn.route.steps().count() as u32,
                route: turn.route,
                is_shown: false,
            })
            .unwrap();
        }
        assert!(game.is_over());
        assert_eq!(par(&setup), Some(game.steps()), "{}", file.name);
    }
    assert_eq!([10, 15, 16].map(|steps| stars(steps, Some(10))), [3, 2, 1]);
}

#[test]
fn the_tiny_levels_come_before_the_tulip_and_two_of_them_beat_careless_play() {
    let before_tulip = campaign().take_while(|file| file.name != "03-tulipan");
    let careless = before_tulip.filter_map(|file| {
        let setup = dealt(file.level()?, Deal::Fair, 0).in_order(level_lesson(file.name)?.queue)?;
        answer(&setup).and(careless_play_wins(&setup))
    });
    assert_eq!(careless.collect::<Vec<_>>(), [true, false, false]);
}
