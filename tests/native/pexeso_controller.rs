use trojhra::engine::{Command, Effect, Outcome, Rules, Timeline};
use trojhra::games::pexeso::{Input, Options, Place, Press, Seat, Turning, best_key, stars};

use crate::hosted::Hosted;
use crate::support::pexeso_setup;

const OPTIONS: Options = Options { mismatch_ms: 1500 };

/// Four cards, with the pairs at indices 0–2 and 1–3.
fn hosted(seats: &[Seat]) -> Hosted<Turning> {
    let mut setup = pexeso_setup("cards=4", 1);
    setup.table.players.truncate(seats.len());
    setup
        .table
        .players
        .iter_mut()
        .zip(seats)
        .for_each(|(player, &seat)| player.seat = seat);
    Hosted::new(Timeline::new(setup), OPTIONS)
}

fn presses<const N: usize>(indices: [usize; N]) -> [Input; N] {
    indices.map(|index| Press(Some(Place::new(index))))
}

#[test]
fn a_mismatch_ends_by_its_timer_or_by_a_press_that_is_not_a_double_click() {
    let mut game = hosted(&[Seat::Person; 2]);
    game.input(presses([0, 1, 2]));
    game.wait(1499);
    assert_eq!(game.play.session().log(), "1 2 ");
    game.wait(1);
    game.input(presses([0, 1]));
    game.wait(500);
    game.input(presses([2]));
    game.wait(5000);
    assert_eq!(game.play.session().log(), "1 2 - 1 2 - ");
}

#[test]
fn the_computer_waits_behind_a_dialog_and_takes_no_press() {
    let mut game = hosted(&[Seat::Perfect, Seat::Good]);
    game.input(presses([0]));
    game.send(Command::Conditions {
        options: OPTIONS,
        paused: true,
    });
    game.wait(60_000);
    assert_eq!(game.play.session().cursor(), 0);
    game.send(Command::Conditions {
        options: OPTIONS,
        paused: false,
    });
    game.wait(60_000);
    assert!(game.play.session().game().is_over());
}

#[test]
fn a_solo_game_ends_in_its_turns_and_a_record() {
    let mut game = hosted(&[Seat::Person]);
    game.input(presses([0, 2, 1, 3]));
    let expected = [
        Effect::Finished(Outcome::Solved { cost: 2 }),
        Effect::Best {
            key: "solo:4".into(),
            result: 2,
        },
    ];
    assert!(game.effects.ends_with(&expected), "{:?}", game.effects);
}

#[test]
fn stars_go_by_perfect_memory_and_records_by_the_deck() {
    assert_eq!(
        [18, 36, 37, 50, 51].map(|turns| stars(18, turns)),
        [3, 3, 2, 2, 1]
    );
    assert_ne!(best_key("capitals", 36), best_key("multiplication", 36));
}
