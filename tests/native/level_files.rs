use trojhra::formats::text::MEGABYTE;
use trojhra::games::mosaic::{CellSize, Level, LevelError};

use crate::support::{file, folder, text_of};

fn clean() -> String {
    String::from_utf8(file("cases/levels/same/clean.txt")).unwrap()
}

fn assert_clean(name: &str, bytes: &[u8]) {
    assert_eq!(
        Level::parse(&text_of(bytes)).map(|level| level.layout().to_file()),
        Ok(clean()),
        "{name}"
    );
}

#[test]
fn the_first_line_is_the_height_and_width_of_a_cell() {
    let level = Level::parse(&clean()).unwrap();
    assert_eq!(
        level.layout().size,
        CellSize {
            height: 20,
            width: 30
        }
    );
    assert_eq!((level.board().rows(), level.board().cols()), (5, 9));
    assert_eq!(level.board().row_col(level.start()), (1, 1));
}

#[test]
fn every_way_of_saving_reads_as_the_clean_level() {
    folder("cases/levels/same")
        .iter()
        .for_each(|(name, bytes)| assert_clean(name, bytes));
}

#[test]
fn mixtures_read_as_the_clean_level() {
    let clean = clean();
    let grid = |sign: &str, quote: &str| {
        let cells = |row: &str| {
            row.chars()
                .map(|c| format!("{quote}{c}{quote}"))
                .collect::<Vec<_>>()
                .join(sign)
        };
        let rows: Vec<String> = clean
            .lines()
            .skip(1)
            .map(|row| format!("{sign}{}{sign}", cells(row)))
            .collect();
        format!(
            "Mozaika{sign}{sign}\n{sign}{sign}\n{sign}20{sign}30{sign}\n{}",
            rows.join("\r\n")
        )
    };
    let mut texts = vec![
        grid("\t", ""),
        grid(",", ""),
        grid(", ", ""),
        grid(";", "\""),
    ];
    texts.extend(
        [
            "20×30",
            "20 X 30",
            "20\t30",
            "20;30",
            "20*30",
            "20/30",
            "20 - 30",
            "20\u{a0}30",
        ]
        .map(|size| clean.replace("20 30", size)),
    );
    texts.extend(
        ["ryby", "Level 2", "2024/25", "*****", "12.1.1999"]
            .map(|title| format!("{title}\n\n{clean}")),
    );
    texts.extend([
        clean.replace('\n', "\u{a0}\n\n"),
        clean.replace('.', ". "),
        clean.replace('\n', ";;\r\r\n"),
    ]);
    for text in texts {
        assert_clean(&text, text.as_bytes());
        for mark in ["\u{feff}", ""] {
            let units: Vec<u16> = format!("{mark}{text}").encode_utf16().collect();
            assert_clean(
                &text,
                &units
                    .iter()
                    .flat_map(|unit| unit.to_be_bytes())
                    .collect::<Vec<_>>(),
            );
            assert_clean(
                &text,
                &units
                    .iter()
                    .flat_map(|unit| unit.to_le_bytes())
                    .collect::<Vec<_>>(),
            );
        }
    }
    assert_clean(
        "1250 ellipsis",
        b"20\xa030\n****.****\n*!\x85\x85*\n*..rg\x85*\n*..by.*r*\n*********",
    );
}

#[test]
fn refused_files_name_the_cause_and_the_place() {
    for (name, bytes) in folder("cases/levels/refused") {
        let expected = match name.trim_end_matches(".txt") {
            "empty" => LevelError::Empty,
            "no-rows" => LevelError::NoRows { line: 1 },
            "no-size-line" => LevelError::NoSizeLine { line: 1 },
            "no-start" => LevelError::NoStart,
            "no-targets" => LevelError::NoTargets,
            "one-number-line-1" => LevelError::BadSizeLine { line: 1 },
            "ragged-line-4" => LevelError::Ragged {
                line: 4,
                found: 8,
                expected: 9,
            },
            "rich-text" => continue,
            "second-start-line-4-column-8" => LevelError::SecondStart { line: 4, column: 8 },
            "unknown-x-line-3-column-5" => LevelError::UnknownCharacter {
                line: 3,
                column: 5,
                found: 'x',
            },
            "zero-size-line-1" => LevelError::SizeOutOfRange { line: 1 },
            other => panic!("no expectation for {other}"),
        };
        assert_eq!(Level::parse(&text_of(&bytes)), Err(expected), "{name}");
    }
}

#[test]
fn places_are_counted_as_an_editor_shows_them() {
    let error = |text: &str| Level::parse(text).unwrap_err();
    assert_eq!(
        error("Názov\r\n\r\n2 2\r\n  !…ž"),
        LevelError::UnknownCharacter {
            line: 4,
            column: 5,
            found: 'ž'
        }
    );
    assert_eq!(
        error("2 2\n!.,r"),
        LevelError::UnknownCharacter {
            line: 2,
            column: 3,
            found: ','
        }
    );
    assert_eq!(
        error("2;2\n!;;r"),
        LevelError::BlankCell { line: 2, column: 3 }
    );
    assert_eq!(
        error("2 2\n!r\n...\n..."),
        LevelError::Ragged {
            line: 2,
            found: 2,
            expected: 3
        }
    );
    for size in ["-2 2", "2 -2", "2.5 2", "2 2 2"] {
        assert_eq!(
            error(&format!("{size}\n!r")),
            LevelError::BadSizeLine { line: 1 },
            "{size}"
        );
    }
}

#[test]
fn limits_hold_exactly() {
    let board = |size: &str, rows: usize, cols: usize| {
        let row = "r".repeat(cols) + "\n";
        Level::parse(&format!("{size}\n!{}", &row.repeat(rows)[1..]))
    };
    assert!(board("1000 1", 200, 200).is_ok());
    assert_eq!(board("1 1", 201, 2), Err(LevelError::TooTall { line: 202 }));
    assert_eq!(board("1 1", 2, 201), Err(LevelError::TooWide { line: 2 }));
    assert_eq!(
        board("1001 1", 2, 2),
        Err(LevelError::SizeOutOfRange { line: 1 })
    );
    assert_eq!(
        board("99999999999999999999 1", 2, 2),
        Err(LevelError::SizeOutOfRange { line: 1 })
    );
    assert_eq!(
        Level::parse(&" ".repeat(MEGABYTE + 1)),
        Err(LevelError::TooLarge)
    );
}
