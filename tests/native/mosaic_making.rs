//! Levels that nobody drew: generated, traced from a picture, or repaired.

use std::collections::HashSet;
use std::rc::Rc;

use proptest::prelude::*;
use trojhra::engine::{Chance, Grade, Named, Rules, Stored};
use trojhra::games::mosaic::{
    Board, Cell, CellSize, Colour, Layout, Level, Mosaic, Pixels, Setup, Solver, Verdict,
    careless_play_wins, generate, repaired,
};

use crate::support::{finish, level, mosaic_setup, seeded};

fn board(rows: &str) -> Board {
    Board::clone(
        &Layout::parse(&format!("1 1\n{}", rows.replace('/', "\n")))
            .unwrap()
            .board,
    )
}

fn can_be_won(board: &Board) -> bool {
    Level::new(Layout {
        size: CellSize::SQUARE,
        board: Rc::new(board.clone()),
    })
    .is_ok_and(|level| level.faults().is_empty())
}

#[test]
fn careless_play_is_judged_over_all_its_choices() {
    let wins = |rows, queue| careless_play_wins(&mosaic_setup(rows, queue));
    assert_eq!(
        [wins("!rg", "gr"), wins("!rg", "rg")],
        [Some(true), Some(false)]
    );
    assert_eq!(wins("*****/*gr!*/***.*/***r*/*****", "rgr"), Some(false));
    assert_eq!(wins("*****/*gr!*/***r*/*****", "rgr"), None);
}

#[test]
fn every_generated_level_keeps_to_its_grade_and_looks_designed() {
    for &grade in Grade::ALL {
        let mut different = HashSet::new();
        for seed in 0..200 {
            let setup = generate(grade, seed);
            let level = setup.level();
            let board = setup.level().board();
            let targets: Vec<_> = board
                .places()
                .filter(|&place| board[place].wanted().is_some())
                .collect();
            assert!(
                (6..=30).contains(&targets.len()) && board.rows().max(board.cols()) <= 12,
                "{}",
                board.rows_text()
            );
            let mut solver = Solver::new(&Mosaic::start(&setup));
            assert!(matches!(finish(|| solver.advance()), Verdict::Winnable(_)));
            assert_eq!(careless_play_wins(&setup), Some(grade == Grade::Easy));
            assert!(grade == Grade::Easy || level.order_is_free() == (grade == Grade::Medium));

            assert!(
                board
                    .cells()
                    .chunks(board.cols())
                    .all(|row| row.iter().eq(row.iter().rev()))
            );
            let area = |from, is_like: fn(Cell) -> bool| {
                board
                    .area(from, is_like, &mut vec![false; board.cells().len()])
                    .len()
            };
            assert_eq!(
                area(targets[0], |cell| cell.wanted().is_some()),
                targets.len()
            );
            assert_eq!(
                area(level.start(), |cell| !cell.is_solid()),
                board.cells().iter().filter(|cell| !cell.is_solid()).count()
            );
            assert_eq!(
                Setup::from_text(&setup.to_text()).unwrap().generated(),
                Some((grade, seed))
            );
            different.insert(board.rows_text());
        }
        assert!(different.len() >= 197, "{grade:?} {}", different.len());
    }
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let all: String = Grade::ALL
        .iter()
        .flat_map(|&grade| (0..50).map(move |seed| generate(grade, seed).to_text()))
        .collect();
    assert_eq!(trojhra::engine::fingerprint(&all), "fa271e2afd779cec");
}

#[test]
fn a_solid_block_keeps_three_fifths_of_its_targets() {
    let block = vec!["r".repeat(12); 12];
    let framed = |sign: &str, corner: &str| {
        let inner = block
            .iter()
            .map(|row| format!("{sign}{row}{sign}"))
            .collect::<Vec<_>>()
            .join("/");
        format!("{corner}{}/{inner}/{}", sign.repeat(13), sign.repeat(14))
    };
    let with_start_at = |at: usize| {
        let mut cells = block.concat();
        cells.replace_range(at..=at, "!");
        cells
            .as_bytes()
            .chunks(12)
            .map(|row| str::from_utf8(row).unwrap())
            .collect::<Vec<_>>()
            .join("/")
    };
    let fixed = [
        framed(".", "!"),
        framed(".", "."),
        framed("*", "!"),
        block.join("/"),
        format!("!{}/{}", ".".repeat(11), block.join("/")),
    ];
    for drawn in fixed.into_iter().chain((0..144).map(with_start_at)) {
        let mended = repaired(&board(&drawn));
        assert!(
            can_be_won(&mended) && mended.wanted().len() * 5 >= 144 * 3,
            "{drawn}\n{}",
            mended.rows_text()
        );
    }
}

#[test]
fn a_repair_cuts_no_more_than_it_must() {
    assert_eq!(repaired(&board("!.*r/..*.")).rows_text(), "!..r/..*.");
    assert_eq!(repaired(&board("*..r")).rows_text(), "*!.r");
    assert_eq!(repaired(&board("!")).rows_text(), "!r");
    assert_eq!(repaired(&board("!rgby")).rows_text(), "!rgby");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_drawing_is_repaired_and_only_by_clearing_cells(seed: u32, height in 1..24_usize, width in 2..24_usize, kinds in 1..9_usize) {
        let mut chance = Chance::new(seed);
        let mut signs: Vec<char> = "rr**.gby".chars().collect();
        chance.shuffle(&mut signs);
        let drawn = Board::new(width, (0..height * width).map(|_| Cell::from_char(signs[chance.below(kinds)]).unwrap()).collect());
        let mended = repaired(&drawn);
        prop_assert!(can_be_won(&mended), "{}", mended.rows_text());
        prop_assert!(drawn.wanted().len() < 2 || drawn.places().all(|place| mended[place] == drawn[place] || mended[place].is_floor()));
        prop_assert_eq!(&repaired(&mended), &mended);
    }
}

fn picture(side: usize, paint: impl Fn(i32, i32) -> [u8; 4]) -> Pixels {
    Pixels {
        width: side,
        rgba: (0..side * side)
            .map(|at| paint((at / side) as i32, (at % side) as i32))
            .collect(),
    }
}

#[test]
fn a_plain_or_clear_background_becomes_floor_and_the_colours_stay() {
    for background in [
        [255, 255, 255, 255],
        [0, 0, 0, 0],
        [20, 20, 20, 255],
        [240, 200, 0, 255],
    ] {
        let flag = picture(100, |y, x| match (y, x) {
            (30..50, 20..80) => [220, 30, 40, 255],
            (50..70, 20..80) => [10, 60, 200, 255],
            _ => background,
        });
        assert_eq!(
            flag.to_board(5).as_ref(),
            Some(&**level("...../.rrr./.bbb./..!..").board())
        );
    }
    assert_eq!(picture(9, |_, _| [0; 4]).to_board(12), None);
    assert_eq!(
        picture(1, |_, _| [0, 200, 0, 255])
            .to_board(4)
            .unwrap()
            .wanted(),
        [Colour::Green; 4]
    );
}

#[test]
fn a_thin_pencil_ring_stays_a_ring() {
    let ring = picture(400, |y, x| {
        if (179 * 179..181 * 181).contains(&((y - 200).pow(2) + (x - 200).pow(2))) {
            [30, 30, 30, 255]
        } else {
            [250; 4]
        }
    });
    let traced = ring.to_board(20).unwrap();
    assert!(
        can_be_won(&traced) && (44..=72).contains(&traced.wanted().len()),
        "{}",
        traced.rows_text()
    );
    assert_eq!(traced[traced.place_at(10, 10)], Cell::Empty);
}
