use std::collections::HashSet;

use proptest::prelude::*;
use trojhra::classroom::calls::{self, BadCall, row_name, typed_sign};
use trojhra::classroom::{Teams, Turns};
use trojhra::engine::{Chance, Company, Id, Stored, Timeline};
use trojhra::formats::names::told_apart;
use trojhra::games::{mosaic, pexeso, triangle};

use crate::hosted::Hosted;
use crate::support::{mosaic_setup, pexeso_setup, seeded, triangle_timeline};

fn teams_of(pupils: u32, count: usize) -> (Teams, Vec<u32>) {
    let pupils: Vec<u32> = (1..=pupils).collect();
    let mut teams = Teams::default();
    teams.take_register(&pupils, "Monday");
    teams.split(&pupils, count, &mut Chance::new(1));
    (teams, pupils)
}

fn turns(game: u64, finished: usize, points: &[usize]) -> Turns {
    Turns {
        game: Id::from(game),
        finished,
        points: points.into(),
        ..Turns::default()
    }
}

fn points(teams: &Teams) -> Vec<usize> {
    teams.teams.iter().map(|team| team.points).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn everyone_speaks_before_anyone_speaks_twice(pupils in 6..40_u32, count in 1..=6_usize, game_length in 1..30_usize) {
        let (mut teams, _) = teams_of(pupils, count);
        let mut called = HashSet::new();
        for turn in 0..pupils as usize {
            let game = 1 + (turn / game_length) as u64;
            teams.follow(&turns(game, turn % game_length, &[]));
            prop_assert!(called.insert(teams.speaker().unwrap()));
            let next = teams.next_speaker();
            teams.follow(&turns(game, turn % game_length + 1, &[]));
            prop_assert_eq!(teams.speaker(), next);
        }
    }
}

#[test]
fn points_run_on_across_games_and_an_undo_takes_back_its_point_and_its_turn() {
    let (mut teams, _) = teams_of(8, 2);
    teams.follow(&turns(1, 0, &[]));
    teams.follow(&turns(1, 2, &[0, 0, 1]));
    let speaker = teams.speaker();
    teams.follow(&turns(2, 0, &[]));
    teams.follow(&turns(2, 1, &[0]));
    assert_eq!(points(&teams), [3, 1]);
    teams.follow(&turns(2, 0, &[]));
    assert_eq!((points(&teams), teams.speaker()), (vec![2, 1], speaker));
    teams.follow(&turns(1, 2, &[0, 0, 1]));
    assert_eq!(points(&teams), [2, 1]);
    teams.start_afresh();
    teams.follow(&turns(1, 3, &[0, 0, 1, 2]));
    assert_eq!(points(&teams), [1, 0]);
}

#[test]
fn four_teams_share_two_colours_and_a_win() {
    let (mut teams, _) = teams_of(26, 4);
    let game = Turns {
        has_two_sides: true,
        ..turns(1, 0, &[])
    };
    teams.follow(&game);
    teams.follow(&Turns {
        finished: 5,
        winning_side: Some(1),
        ..game
    });
    assert_eq!(points(&teams), [0, 3, 0, 3]);
}

#[test]
fn the_absent_are_left_out_for_a_day_and_a_latecomer_moves_nobody() {
    let (mut teams, pupils) = teams_of(9, 2);
    teams.set_here(5, false);
    teams.split(&pupils, 4, &mut Chance::new(2));
    let before = teams.teams.clone();
    assert!(
        before
            .iter()
            .all(|team| team.members.len() == 2 && !team.members.contains(&5))
    );
    teams.take_register(&pupils, "Tuesday");
    assert_eq!(
        teams.teams[0].members,
        [&before[0].members[..], &[5]].concat()
    );
    assert_eq!(teams.teams[1..], before[1..]);
}

#[test]
fn the_top_row_of_a_slovak_or_czech_keyboard_gives_digits() {
    let typed = |keys: &str| {
        keys.chars()
            .filter_map(|key| typed_sign(&key.to_string()))
            .collect::<String>()
    };
    assert_eq!(
        ["+ľščťžýáíé", "+ĚŠČŘŽÝÁÍÉ", "bš-c4"].map(typed),
        ["1234567890", "1234567890", "B3 C4"]
    );
    assert_eq!(typed_sign("Shift"), None);
    assert_eq!([0, 25, 26, 199].map(row_name), ["A", "Z", "AA", "GR"]);
}

#[test]
fn a_called_line_is_played_or_refused_with_its_reason() {
    let game =
        Hosted::<triangle::Colouring>::new(triangle_timeline("n=12&moves=1-2"), Default::default());
    let read = |call| calls::triangle::inputs(call, &game.play);
    let line = |text| {
        Ok(vec![triangle::Input::Draw(
            triangle::Edge::parse(text).unwrap(),
        )])
    };
    assert_eq!(
        [read("3 1"), read("13"), read("11 12")],
        [line("1-3"), line("1-3"), line("11-12")]
    );
    assert_eq!(
        ["2 1", "1 13", "12", "4 4", "B3"].map(|call| read(call).unwrap_err()),
        [
            BadCall::Coloured("1-2".into()),
            BadCall::OffBoard("12".into()),
            BadCall::NoLine,
            BadCall::NoLine,
            BadCall::NoLine
        ]
    );
}

#[test]
fn a_called_cell_takes_the_piece_there_and_counts_as_a_turn() {
    let mut game =
        Hosted::<mosaic::Steering>::new(Timeline::new(mosaic_setup("!.rr/*g**", "rrg")), ());
    let refusals = ["B1", "2B", "A4", "C1", "A"]
        .map(|call| calls::mosaic::inputs(call, &game.play).unwrap_err());
    assert_eq!(
        refusals,
        [
            BadCall::Solid("B1".into()),
            BadCall::OtherColour(mosaic::Colour::Green),
            BadCall::Unreachable("A4".into()),
            BadCall::OffBoard("B4".into()),
            BadCall::NoCell,
        ]
    );
    for call in ["0", "a3"] {
        game.input(calls::mosaic::inputs(call, &game.play).unwrap());
        game.wait(1000);
    }
    let turns = calls::mosaic::turns(&game.play);
    assert_eq!((turns.finished, turns.points), (2, vec![1]));
}

#[test]
fn two_called_cards_are_played_together_or_not_at_all() {
    let options = pexeso::Options { mismatch_ms: 0 };
    let mut game =
        Hosted::<pexeso::Turning>::new(Timeline::new(pexeso_setup("cards=4", 1)), options);
    assert_eq!(
        calls::pexeso::inputs("A1 A1", &game.play),
        Err(BadCall::NotFaceDown("A1".into()))
    );
    game.input(calls::pexeso::inputs("A1A2", &game.play).unwrap());
    assert_eq!(
        calls::pexeso::inputs("B1", &game.play),
        Err(BadCall::MismatchShowing)
    );
    game.input([pexeso::Input::Next]);
    game.input(calls::pexeso::inputs("A1 B1", &game.play).unwrap());
    assert_eq!(
        calls::pexeso::inputs("A2 B1", &game.play),
        Err(BadCall::Taken("B1".into()))
    );
    let turns = calls::pexeso::turns(&game.play);
    assert_eq!((turns.finished, turns.points), (1, vec![1]));
}

#[test]
fn named_players_return_after_a_game_alone_and_stay_out_of_links() {
    let mut setup = pexeso_setup("players=Levy,Sovy,Vlci", 1);
    let together = setup.table.players.clone();
    setup.table.set_company(Company::Alone);
    let mut table = pexeso::Setup::from_text(&setup.to_text()).unwrap().table;
    assert!(
        !pexeso::Request::to_share(&table, None)
            .to_text()
            .contains("Sovy")
    );
    table.set_company(Company::Together);
    assert_eq!(table.players, together);
}

#[test]
fn names_that_begin_alike_show_where_they_differ() {
    let names = [
        "Maximilián Kováč",
        "Maximilián Novák",
        "Player 1",
        "Player 2",
        "Eva",
    ];
    assert_eq!(
        names.map(|name| told_apart(name, &names)),
        ["Max… Kováč", "Max… Novák", "Player 1", "Player 2", "Eva"]
    );
}
