use proptest::prelude::*;
use trojhra::engine::{Direction, Named, Rules, Timeline};
use trojhra::games::mosaic::{Cell, Colour, Deal, Goal, Illegal, Mosaic, Place, Step, Walk};

use crate::support::{dealt, level, mosaic_game, random_level, seeded};

/// Presses arrows such as `"RRD"`, and returns where the piece ends and how pieces finished.
fn press(game: &mut Mosaic, arrows: &str) -> (Walk, Vec<Goal>) {
    let mut walk = Walk::new(game);
    let mut goals = Vec::new();
    for arrow in arrows.chars() {
        if let Step::Arrived(journey) =
            walk.step(game, Direction::from_name(&arrow.to_string()).unwrap())
        {
            goals.push(game.play(&journey).unwrap());
            walk = Walk::new(game);
        }
    }
    (walk, goals)
}

fn letters(game: &Mosaic) -> String {
    game.queue().iter().map(|colour| colour.letter()).collect()
}

#[test]
fn walls_and_filled_targets_stop_a_piece() {
    let mut game = mosaic_game("*!rg", "rg");
    let (walk, goals) = press(&mut game, "LRRR");
    assert_eq!(goals, [Goal::Place(Place::new(2))]);
    assert_eq!(
        walk,
        Walk {
            place: Place::new(1),
            steps: 0,
            is_shown: false
        }
    );
}

#[test]
fn a_piece_crosses_other_colours_and_sticks_to_the_first_target_of_its_own() {
    let mut game = mosaic_game("!grr", "rgr");
    assert_eq!(press(&mut game, "RR").1, [Goal::Place(Place::new(2))]);
    assert_eq!(
        game.board().cells()[1..],
        [
            Cell::Target(Colour::Green),
            Cell::Filled(Colour::Red),
            Cell::Target(Colour::Red)
        ]
    );
    assert_eq!(letters(&game), "gr");
}

#[test]
fn a_piece_that_falls_over_any_edge_goes_last() {
    for arrows in ["U", "L", "DD", "DRRRR"] {
        let mut game = mosaic_game("!rgb/....", "rgb");
        assert_eq!(
            press(&mut game, arrows),
            (
                Walk {
                    place: Place::new(0),
                    steps: 0,
                    is_shown: false
                },
                vec![Goal::Drop]
            )
        );
        assert_eq!(letters(&game), "gbr");
    }
}

#[test]
fn the_game_ends_with_the_last_piece_and_counts_the_real_steps() {
    let mut game = mosaic_game("*!.r*", "r");
    press(&mut game, "LRLRR");
    assert!(game.is_over());
    assert_eq!(game.steps(), 4);
    assert_eq!(Walk::new(&game).step(&game, Direction::Up), Step::Blocked);
}

#[test]
fn a_saved_move_cannot_cheat() {
    let play = |text: &str| mosaic_game("!.rr/*...", "rr").play(&Mosaic::parse_move(text).unwrap());
    assert_eq!(play("2R2"), Ok(Goal::Place(Place::new(2))));
    assert_eq!(play("3R3"), Err(Illegal::WrongEnd));
    assert_eq!(play("1R1"), Err(Illegal::WrongEnd));
    assert_eq!(play("1D1"), Err(Illegal::Blocked));
}

#[test]
fn a_bookmark_cannot_put_the_piece_where_it_could_not_be() {
    let game = mosaic_game("!.r*.", "r");
    assert_eq!(
        Walk::resume(&game, "1 7"),
        Walk {
            place: Place::new(1),
            steps: 7,
            is_shown: false
        }
    );
    for bookmark in ["2 1", "3 1", "4 1", "99 1", "x"] {
        assert_eq!(
            Walk::resume(&game, bookmark),
            Walk::new(&game),
            "{bookmark}"
        );
    }
}

#[test]
fn a_seed_always_gives_the_same_deal() {
    let deal = |rows, deal| letters(&Mosaic::start(&dealt(level(rows), deal, 1)));
    assert_eq!(
        deal(
            "****.****/*!......*/*..rg...*/*..by.*r*/*********",
            Deal::Fair
        ),
        "ygrbr"
    );
    assert_eq!(deal("*******/*!....*/*rgbyr*/*******", Deal::Fair), "rgybr");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pieces_are_conserved_and_a_log_replays(seed: u32, arrows in prop::collection::vec(0..4_usize, 0..200)) {
        let mut timeline = Timeline::<Mosaic>::new(dealt(random_level(seed), Deal::Any, seed));
        let mut walk = Walk::new(timeline.game());
        for arrow in arrows {
            if let Step::Arrived(journey) = walk.step(timeline.game(), Direction::ALL[arrow]) {
                timeline.play(journey).unwrap();
                walk = Walk::new(timeline.game());
            }
            let game = timeline.game();
            for colour in Colour::ALL {
                let queued = game.queue().iter().filter(|&piece| piece == colour).count();
                prop_assert_eq!(queued, game.board().wanted().iter().filter(|&target| target == colour).count());
            }
            prop_assert_eq!(Walk::resume(game, &walk.bookmark()).place, walk.place);
        }
        let replayed = Timeline::<Mosaic>::replay(timeline.setup().clone(), timeline.log(), timeline.cursor()).unwrap();
        prop_assert_eq!(replayed.game(), timeline.game());
    }
}
