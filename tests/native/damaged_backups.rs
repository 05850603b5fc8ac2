//! A backup is checked before it is offered, and a damaged one gives back all that is whole.

use std::ops::Range;

use futures::executor::block_on;
use proptest::prelude::*;
use trojhra::engine::Timeline;
use trojhra::games::triangle::{Setup, Triangle};
use trojhra::library::{Binary, ExportError, Missing, Photo, Saves, Succession};

use crate::fuzzed::memory::{Bytes, LOST_START};
use crate::support::{Computer, Tab, backup, deck_content, flush, names, restore, seeded};

const DECKS: usize = 12;

fn png(number: usize) -> Photo {
    let bytes = [&b"\x89PNG"[..], &vec![number as u8; 300 + number]].concat();
    Photo::new("image/png", bytes).unwrap()
}

/// Each deck has a picture of its own.
fn library() -> Tab {
    let tab = Computer::default().tab();
    for number in 0..DECKS {
        let _picture = block_on(tab.add_photo(&png(number)));
        tab.keep(
            &format!("deck {number}"),
            deck_content("word", &[&png(number)]),
        );
    }
    flush(&tab);
    tab
}

fn find(file: &[u8], part: &[u8]) -> Option<Range<usize>> {
    let start = file.windows(part.len()).position(|window| window == part)?;
    Some(start..start + part.len())
}

fn text_of(tab: &Tab, name: &str) -> Vec<u8> {
    let item = tab.items().into_iter().find(|item| item.name == name);
    item.unwrap().to_text().into()
}

#[test]
fn a_file_that_lacks_the_bytes_of_some_entries_restores_the_others_and_names_them() {
    let home = library();
    let mut file = backup(&home);
    for lost in [text_of(&home, "deck 3"), png(5).bytes, png(9).bytes] {
        file.drain(find(&file, &lost).unwrap());
    }
    let school = Computer::default().tab();
    let (report, ended) = restore(&school, &file);
    assert_eq!((report.decks, ended), (DECKS - 1, Ok(())));
    assert_eq!(
        report.missing,
        Missing {
            names: vec!["deck 3".into()],
            media: 2,
            others: 0
        }
    );
    assert!(block_on(school.photo(png(6).id)).is_some());
}

#[test]
fn a_changed_letter_in_the_index_costs_one_entry() {
    let mut file = backup(&library());
    let quote = find(&file, b"\"record\"").unwrap().start;
    file[quote] = b'?';
    let (report, _) = restore(&Computer::default().tab(), &file);
    assert_eq!((report.decks, report.missing.count()), (DECKS - 1, 1));
}

#[test]
fn a_game_that_lacks_a_part_is_left_out_and_its_twin_is_not() {
    let home = Computer::default().tab();
    for log in ["1-2 ", "3-4 "] {
        let timeline = Timeline::<Triangle>::replay(Setup::default(), log, 1).unwrap();
        Saves::new(home.local.clone()).start(None, timeline, Succession::Again);
    }
    let mut file = backup(&home);
    file.drain(find(&file, b"1-2 ").unwrap());
    let school = Computer::default().tab();
    let (report, _) = restore(&school, &file);
    assert_eq!((report.games, report.missing.others), (1, 1));
    let session = Saves::<Triangle>::new(school.local.clone()).resume();
    assert_eq!(session.unwrap().unwrap().log(), "3-4 ");
}

#[test]
fn a_file_that_came_out_wrong_is_not_offered() {
    let home = library();
    LOST_START.set(Some("trojhra deck"));
    let export = block_on(home.backup(&|_, _| true));
    LOST_START.set(None);
    assert_eq!(export.err(), Some(ExportError::Spoilt));
}

#[test]
fn a_picture_that_was_stored_empty_is_reported_and_spoils_no_backup() {
    let computer = Computer::default();
    restore(&computer.tab(), &backup(&library())).1.unwrap();
    computer
        .0
        .media
        .borrow_mut()
        .insert(png(4).id, Bytes::new(&[], "image/png"));
    let home = computer.tab();
    let export = block_on(home.backup(&|_, _| true)).unwrap();
    assert_eq!(export.missing_photos, 1);
    assert_eq!(
        restore(&Computer::default().tab(), &export.file.0)
            .0
            .missing
            .count(),
        0
    );
    assert!(block_on(home.photo(png(4).id)).is_none());
}

/// Where the harm begins, how many bytes it takes, and how many it leaves in their place.
fn harm() -> impl Strategy<Value = (prop::sample::Index, usize, usize)> {
    (
        any::<prop::sample::Index>(),
        0..900_usize,
        prop_oneof![Just(0), 0..900_usize],
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_entry_that_is_whole_is_restored(
        harms in prop::collection::vec(harm(), 0..4),
        cut in prop_oneof![Just(0), 0..3000_usize],
    ) {
        let home = library();
        let mut file = backup(&home);
        let bodies = find(&file, b"\x89PNG").unwrap().start;
        for (place, taken, left) in harms {
            let start = bodies + place.index(file.len() - bodies);
            file.splice(start..file.len().min(start + taken), vec![0xee; left]);
        }
        file.truncate(file.len() - cut);

        let school = Computer::default().tab();
        let (report, _) = restore(&school, &file);
        let mut decks = names(&home);
        decks.retain(|name| find(&file, &text_of(&home, name)).is_some());
        let pictures = (0..DECKS).filter(|&number| find(&file, &png(number).bytes).is_some());
        prop_assert_eq!(report.missing.names.len(), DECKS - decks.len());
        prop_assert_eq!(report.missing.media, DECKS - pictures.count());
        prop_assert_eq!(names(&school), decks);
    }
}
