use std::collections::HashSet;

use trojhra::engine::Rules;
use trojhra::games::triangle::{Edge, Ending, Illegal, Player, Triangle};

use crate::support::{triangle_game, triangle_timeline};

fn edge(text: &str) -> Edge {
    Edge::parse(text).unwrap()
}

#[test]
fn blue_starts_on_seven_vertices_and_turns_alternate() {
    let mut game = triangle_game("");
    assert_eq!((game.vertices(), game.turn()), (7, Player::Blue));
    game.play(&edge("3-1")).unwrap();
    assert_eq!(
        (game.owner(edge("1-3")), game.turn()),
        (Some(Player::Blue), Player::Red)
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let before = triangle_game("moves=1-2,3-4");
    for (line, illegal) in [
        ("1-2", Illegal::Coloured),
        ("3-4", Illegal::Coloured),
        ("1-8", Illegal::NoSuchVertex),
    ] {
        let mut game = before;
        assert_eq!(game.play(&edge(line)), Err(illegal));
        assert_eq!(game, before);
    }
}

#[test]
fn the_closer_loses_or_wins_as_set() {
    let moves = "moves=1-2,4-5,2-3,5-6,1-3";
    assert_eq!(
        triangle_game(moves).ending(),
        Some(Ending::Won(Player::Red))
    );
    assert_eq!(
        triangle_game(&format!("closer=wins&{moves}")).ending(),
        Some(Ending::Won(Player::Blue))
    );
    assert_eq!(triangle_game(moves).play(&edge("6-7")), Err(Illegal::Over));
}

#[test]
fn every_triangle_of_the_last_move_is_marked() {
    let game = triangle_game("moves=1-3,5-6,2-3,6-7,1-4,1-5,2-4,2-7,1-2");
    let closing: Vec<String> = Edge::all(7)
        .filter(|&line| game.is_closing(line))
        .map(|line| line.to_string())
        .collect();
    assert_eq!(closing, ["1-2", "1-3", "1-4", "2-3", "2-4"]);
}

#[test]
fn a_full_board_without_a_triangle_is_a_draw() {
    assert_eq!(
        triangle_game("n=5&moves=1-2,1-3,2-3,3-5,3-4,2-5,4-5,2-4,1-5,1-4").ending(),
        Some(Ending::Draw)
    );
}

#[test]
fn undo_and_redo_stop_only_at_a_persons_turn() {
    let red = triangle_timeline("computer=red");
    let blue = triangle_timeline("computer=blue");
    assert_eq!(
        [0, 1, 2, 3, 4].map(|cursor| red.setup().undo_target(cursor)),
        [None, Some(0), Some(0), Some(2), Some(2)]
    );
    assert_eq!(
        [0, 1, 2, 3].map(|cursor| blue.setup().undo_target(cursor)),
        [None, None, Some(1), Some(1)]
    );
    assert_eq!(
        (red.setup().redo_target(0), blue.setup().redo_target(1)),
        (2, 3)
    );
}

#[test]
fn the_triangle_free_positions_number_as_published() {
    fn visit(game: Triangle, key: u32, edges: &[Edge], seen: &mut HashSet<u32>) {
        if !seen.insert(key) {
            return;
        }
        for (index, line) in edges.iter().enumerate() {
            let mut next = game;
            if matches!(next.play(line), Ok(None | Some(Ending::Draw))) {
                visit(
                    next,
                    key | 1 << (2 * index + game.turn() as usize),
                    edges,
                    seen,
                );
            }
        }
    }
    let counts = [3, 4, 5, 6].map(|vertices| {
        let mut seen = HashSet::new();
        visit(
            triangle_game(&format!("n={vertices}")),
            0,
            &Edge::all(vertices).collect::<Vec<_>>(),
            &mut seen,
        );
        seen.len()
    });
    assert_eq!(counts, [13, 247, 11_793, 1_350_022]);
}
