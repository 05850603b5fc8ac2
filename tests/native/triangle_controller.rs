use trojhra::engine::{Command, Effect, Outcome, Sound};
use trojhra::games::triangle::{
    Colouring, Edge, Input, Options, Player, Position, Slip, Value, Vertex,
};

use crate::hosted::Hosted;
use crate::support::triangle_timeline;

fn hosted(query: &str) -> Hosted<Colouring> {
    Hosted::new(triangle_timeline(query), Options::default())
}

fn picks(numbers: &str) -> impl Iterator<Item = Input> {
    numbers
        .split([' ', '-'])
        .map(|number| Input::Pick(number.parse().unwrap()))
}

#[test]
fn a_coloured_line_beeps_and_keeps_the_selection_and_the_turn() {
    let mut game = hosted("moves=1-2");
    game.input(picks("1-2"));
    assert_eq!(
        game.effects,
        [Sound::Pick, Sound::Refused].map(Effect::Sound)
    );
    assert_eq!(game.play.controller.selected, "1".parse().ok());
    assert_eq!(game.play.session().game().turn(), Player::Red);
    game.input(picks("1"));
    assert_eq!(game.play.controller.selected, None);
}

#[test]
fn a_closed_triangle_ends_in_an_outcome_and_only_then_can_be_replayed() {
    let mut game = hosted("moves=1-2,4-5,2-3,5-6");
    game.send(Command::Replay(Some(1)));
    assert_eq!(game.play.context.replay, None);
    game.input(picks("1-3 6-7"));
    assert_eq!(
        game.effects.last(),
        Some(&Effect::Finished(Outcome::Won(vec![1])))
    );
    game.send(Command::Replay(Some(99)));
    assert_eq!(game.play.context.replay, Some(5));
}

#[test]
fn nobody_plays_for_the_computer_and_undo_cancels_its_thought() {
    let mut game = hosted("computer=red");
    game.input(picks("1-2 3-4"));
    assert_eq!(game.play.session().log(), "1-2 ");
    game.send(Command::Undo);
    game.think();
    assert_eq!(game.play.session().cursor(), 0);
    game.input(picks("2-3"));
    game.think();
    game.wait(1200);
    assert_eq!(game.play.session().cursor(), 2);
}

#[test]
fn the_computer_lights_one_end_and_then_the_other_before_it_draws() {
    let mut game = hosted("computer=blue&strength=easy");
    game.think();
    let mut seen = Vec::new();
    for wait in [500, 150, 300, 300] {
        game.wait(wait);
        let lit = Vertex::all(7)
            .filter(|&vertex| game.play.controller.is_lit(vertex))
            .count();
        seen.push((lit, game.play.session().cursor()));
    }
    assert_eq!(seen, [(0, 0), (1, 0), (2, 0), (0, 1)]);
}

#[test]
fn a_lost_game_shows_its_slip() {
    let slip = |moves: &str| Slip::of(&triangle_timeline(&format!("n=6&moves={moves}")));
    let Some(Slip::ClosedNeedlessly { index: 8, safe }) =
        slip("1-2,3-5,3-4,4-5,5-6,2-6,1-3,1-6,1-4")
    else {
        panic!("a safe line was left");
    };
    assert!(["1-5", "2-4", "2-5", "3-6", "4-6"].contains(&safe.to_string().as_str()));
    assert_eq!(slip("1-2,3-4"), None);
    let cornered = triangle_timeline("n=4&moves=1-2,2-3,1-3,2-4,1-4,3-4");
    assert_eq!(
        Slip::of(&cornered),
        Some(Slip::LastSafeLinesGone { index: 4 })
    );
}

#[test]
fn a_link_between_rounds_keeps_the_score_against_the_same_opponent() {
    let won = triangle_timeline("moves=1-2,4-5,2-3,5-6,1-3");
    let wins = |query| {
        Position(triangle_timeline(query))
            .continuing(&won)
            .setup()
            .wins
    };
    assert_eq!(
        ["n=6", "computer=red", "n=3&moves=1-2,2-3,1-3"].map(wins),
        [[0, 1], [0, 0], [0, 0]]
    );
}

#[test]
fn the_mistake_on_show_is_marked_for_the_player_who_made_it() {
    let mut game = Hosted::<Colouring>::new(
        triangle_timeline("n=4&closer=wins&moves=1-2,3-4,1-3,1-4,2-3"),
        Options { mark_values: true },
    );
    game.send(Command::Replay(Some(4)));
    game.think();
    let values = game.play.controller.thinking.values.as_ref().unwrap();
    let [better, other] = ["2-3", "2-4"].map(|line| values.get(Edge::parse(line).unwrap()));
    assert_eq!((better, other), (Some(Value::Draw), Some(Value::Loss)));
}

#[test]
fn the_deciding_move_is_posed_where_a_line_wins() {
    let posed = |query: &str, replay: Option<usize>| {
        let mut game = hosted(query);
        game.send(Command::Replay(replay));
        game.think();
        game.play.controller.puzzle_step(&game.play.context)
    };
    let win_thrown_away = "n=6&moves=1-2,3-4,1-5,3-5,2-6,4-5";
    assert_eq!(
        [None, Some(0), Some(6), Some(2)].map(|replay| posed(win_thrown_away, replay)),
        [5, 5, 5, 2]
    );
    assert_eq!(posed("n=4&closer=wins&moves=1-2,3-4,1-3,1-4,2-3", None), 4);
    assert_eq!(posed("n=6&moves=1-2,3-4", None), 2);
}
