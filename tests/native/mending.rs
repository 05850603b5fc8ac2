//! A faulty level file: all its mistakes, and the plain fixes.

use trojhra::games::mosaic::{Drawing, Fix, Level, LevelError, WrittenLevel, title_line};
use trojhra::import::as_level;

use crate::support::{folder, text_of};

fn lines_at_fault(text: &str) -> Vec<usize> {
    WrittenLevel::read(text)
        .unwrap()
        .all_mistakes()
        .iter()
        .map(|mistake| mistake.line)
        .collect()
}

fn with_every_fix(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..10 {
        if let Some(fix) = WrittenLevel::read(&text).unwrap().fixes().first() {
            text = fix.apply(&text);
        }
    }
    text
}

#[test]
fn the_plain_fixes_mend_each_example() {
    let files = folder("cases/levels/mendable");
    let text = |name: &str| text_of(&files.iter().find(|file| file.0 == name).unwrap().1);
    let examples = [
        ("hash-for-walls.txt", vec![2, 3, 4, 5, 6]),
        ("no-size-and-a-short-row.txt", vec![1, 4]),
        ("spaces-for-floor.txt", vec![3, 4, 5, 6]),
        ("several.txt", vec![3, 4, 5]),
    ];
    for (name, lines) in examples {
        assert_eq!(lines_at_fault(&text(name)), lines, "{name}");
        assert!(
            matches!(as_level(&text(name), false, false), Some(Err(_))),
            "{name}"
        );
        let mended = with_every_fix(&text(name)).replace("..!", "...");
        assert_eq!(
            Level::parse(&mended),
            Level::parse(&text("mended.txt")),
            "{name}"
        );
    }
}

#[test]
fn a_fix_keeps_the_title_and_takes_no_cell_away() {
    assert_eq!(
        with_every_fix("Dom 5\nx!z\nxx\nxxxr\n"),
        "Dom 5\n30 30\n*!g.\n**..\n***r"
    );
    assert_eq!(
        with_every_fix("VYS 20 SIR 40\n!r\nAutor: Jana"),
        "Autor: Jana\n20 40\n!r"
    );
    assert_eq!(with_every_fix("2;2\n!;;r"), "2;2\n!.r");
}

#[test]
fn a_second_start_and_a_missing_target_have_no_plain_fix() {
    let written = WrittenLevel::read("9 9\n!!").unwrap();
    let errors: Vec<LevelError> = written
        .all_mistakes()
        .iter()
        .map(|mistake| mistake.error)
        .collect();
    assert_eq!(
        errors,
        [
            LevelError::SecondStart { line: 2, column: 2 },
            LevelError::NoTargets
        ]
    );
    assert_eq!(written.fixes(), [] as [Fix; 0]);
}

#[test]
fn a_level_in_made_up_signs_is_no_word_list() {
    for text in [
        "20 20\nXXXXX\nXS rX\nX  gX\nXXXXX",
        "30;30\nW W W W\nW ! r W\nW W W W",
        "# # # #\n# ! r #\n# # # #",
    ] {
        assert!(
            matches!(as_level(text, false, false), Some(Err(_))),
            "{text}"
        );
        assert_eq!(Drawing::of_faulty_file(text).unwrap().text(), text);
    }
    assert_eq!(as_level("1;2\nrybár;fisher\nbyt;flat", false, false), None);
}

#[test]
fn a_title_is_the_first_line_above_the_size() {
    let titles = [
        "  Janov  dom;;\nAutor\n9 9\n!r",
        "9 9\n!r",
        "*****\n9 9\n!r",
        "deal: r\nblocks: moves\n9 9\n!r",
    ]
    .map(title_line);
    assert_eq!(titles, [Some("Janov dom".into()), None, None, None]);
}
