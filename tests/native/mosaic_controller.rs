use trojhra::engine::{Command, Direction, Effect, Named, Outcome, Rules, Sound, Timeline};
use trojhra::games::mosaic::{
    Deal, Goal, Happened, Hint, Input, Mosaic, Place, Source, Steering, Verdict, bundled,
};

use crate::hosted::Hosted;
use crate::support::{dealt, mosaic_setup};

fn hosted(rows: &str, queue: &str) -> Hosted<Steering> {
    let mut setup = mosaic_setup(rows, queue);
    setup.source = Source::Bundled;
    setup.name = "a".into();
    Hosted::new(Timeline::new(setup), ())
}

fn arrows(letters: &str) -> impl Iterator<Item = Input> {
    letters
        .chars()
        .map(|letter| Input::Step(Direction::from_name(&letter.to_string()).unwrap()))
}

#[test]
fn each_event_sounds_and_the_last_one_ends_the_game() {
    let mut game = hosted("!rg", "rg");
    game.input(arrows("URRR"));
    let expected = [
        Effect::Sound(Sound::Fall),
        Effect::Sound(Sound::Step),
        Effect::Sound(Sound::Stick),
        Effect::Sound(Sound::Fanfare),
        Effect::Finished(Outcome::Solved { cost: 4 }),
        Effect::Best {
            key: "stars:level:a".into(),
            result: 0,
        },
        Effect::Best {
            key: "level:a".into(),
            result: 4,
        },
    ];
    assert_eq!(game.effects, expected);
}

#[test]
fn undo_takes_back_the_walk_and_then_the_piece_and_redo_returns_both() {
    let mut game = hosted("!.rg", "gr");
    game.input(arrows("RRRR"));
    let seen = [
        Command::Undo,
        Command::Undo,
        Command::Undo,
        Command::Redo,
        Command::Redo,
    ]
    .map(|command| {
        game.send(command);
        format!(
            "{} {}",
            game.play.controller.queue,
            game.play.controller.walk.place.index()
        )
    });
    assert_eq!(seen, ["r 0", "gr 0", "gr 0", "r 0", "r 1"]);
}

#[test]
fn a_hint_follows_the_moving_piece() {
    let mut game = hosted("!..r", "r");
    game.input([Input::Hint].into_iter().chain(arrows("R")));
    let expected = Hint {
        goal: Goal::Place(Place::new(3)),
        trail: [2, 3].map(Place::new).into(),
    };
    assert_eq!(game.play.controller.help.hint, Some(expected));
}

#[test]
fn rewinding_stops_at_the_last_position_that_could_be_won() {
    let mut game = hosted("r!rg", "grr");
    game.input(arrows("URUU"));
    assert_eq!(game.play.controller.help.verdict, Some(Verdict::Lost));
    game.input([Input::Rewind]);
    game.think();
    assert_eq!(game.play.session().cursor(), 1);
}

#[test]
fn the_solution_plays_by_its_timer_stops_at_a_key_and_sets_no_record() {
    let mut game = hosted("!....r", "r");
    game.input([Input::ToggleSolution].into_iter().chain(arrows("R")));
    game.wait(5000);
    assert_eq!(game.play.controller.walk.steps, 2);
    game.input([Input::ToggleSolution]);
    game.wait(5000);
    assert!(game.play.session().game().is_over());
    assert!(
        !game
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Best { .. }))
    );
}

#[test]
fn a_held_key_stops_with_its_piece() {
    let mut game = hosted("!../rgb", "rgb");
    game.input(arrows("R").chain([Input::Repeat(Direction::Right); 12]));
    assert_eq!(
        (
            &*game.play.controller.queue,
            game.play.controller.walk.steps
        ),
        ("gbr", 0)
    );
}

#[test]
fn help_leads_past_unknown_positions_to_one_that_is_proven_winnable() {
    let setup = dealt(bundled("24-robot").unwrap().level().unwrap(), Deal::Fair, 1);
    let mut game = Hosted::<Steering>::new(Timeline::new(setup), ());
    game.input(arrows("DDRRDRRRDRRRRDDDDDDRDRRRDRDDDDDRRDDDDRRR").chain([Input::Rewind]));
    game.think();
    assert!(matches!(
        game.play.controller.help.verdict,
        Some(Verdict::Winnable(_))
    ));
    game.input([Input::ToggleSolution]);
    game.wait(600_000);
    assert!(game.play.session().game().is_over());
}

#[test]
fn a_win_counts_exactly_when_no_step_of_the_solution_is_left_in_it() {
    let sets_record = |game: &Hosted<Steering>| {
        game.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Best { .. }))
    };
    let mut undone = hosted("!.r/g..", "rg");
    undone.input([Input::ToggleSolution; 2]);
    undone.send(Command::Undo);
    undone.input(arrows("RRD"));
    assert!(sets_record(&undone));

    let mut shown = hosted("!.r/g..", "rg");
    shown.input([Input::ToggleSolution]);
    shown.wait(5000);
    let session = shown.play.session();
    let mut reloaded = Hosted::<Steering>::new(
        Timeline::<Mosaic>::replay(session.setup().clone(), session.log(), 1).unwrap(),
        (),
    );
    reloaded.input(arrows("D"));
    assert!(reloaded.play.session().game().is_over() && !sets_record(&reloaded));
}

#[test]
fn the_solution_waits_behind_a_dialog() {
    let mut game = hosted("!....r", "r");
    game.input([Input::ToggleSolution]);
    for (paused, is_over) in [(true, false), (false, true)] {
        game.send(Command::Conditions {
            options: (),
            paused,
        });
        game.wait(5000);
        assert_eq!(game.play.session().game().is_over(), is_over);
    }
}

#[test]
fn a_tap_walks_the_piece_by_the_rules_and_counts_the_steps() {
    let mut game = hosted("!r.r/....", "rr");
    game.input([Input::WalkTo(Place::new(3))]);
    game.wait(5000);
    let mosaic = game.play.session().game();
    assert_eq!(
        (mosaic.steps(), mosaic.board()[Place::new(3)].is_solid()),
        (5, true)
    );
    game.input([Input::WalkTo(Place::new(3))]);
    game.wait(5000);
    assert_eq!(
        (
            game.play.controller.happened,
            game.play.controller.walk.steps
        ),
        (Happened::Unreachable, 0)
    );
    game.input([Input::WalkTo(Place::new(7))]);
    game.send(Command::Undo);
    game.wait(5000);
    assert_eq!(game.play.controller.walk.steps, 0);
}
