use std::cell::Cell;

use futures::executor::block_on;
use trojhra::classroom::{Activity, Lesson, NewTask, Task};
use trojhra::decks::{Deck, MAX_PAIRS, Pair};
use trojhra::engine::{Id, Language, RecordError, Timeline};
use trojhra::formats::text::MEGABYTE;
use trojhra::games::pexeso::Mode;
use trojhra::games::triangle::{Setup, Triangle};
use trojhra::library::{
    Binary, Content, Item, Packing, Photo, Progress, Saves, Stop, Store, Succession,
};

use crate::fuzzed::memory::Bytes;
use crate::support::{
    Computer, backup, deck_content, file, flush, level_content, names, photo, restore,
};

#[test]
fn a_backup_merges_with_what_is_there() {
    let home = Computer::default().tab();
    let school = Computer::default().tab();
    for (tab, rows, bests) in [(&home, "!r", [5, 9]), (&school, "!g", [7, 3])] {
        tab.keep("mozaika", level_content(rows));
        tab.keep("both", level_content("!b"));
        tab.local.add_progress(&Progress::of("a".into(), bests[0]));
        tab.local.add_progress(&Progress::of("b".into(), bests[1]));
    }
    home.local
        .change_settings(|settings| settings.contrast = true);
    let counts = [(); 2]
        .map(|()| restore(&school, &backup(&home)).0)
        .map(|report| (report.levels, report.already_here));
    assert_eq!(counts, [(1, 1), (0, 2)]);
    assert_eq!(names(&school), ["both", "mozaika", "mozaika 2"]);
    assert_eq!(
        ["a", "b"].map(|key| school.local.progress().best(key)),
        [Some(5), Some(3)]
    );
    assert!(school.local.settings().contrast);
}

#[test]
fn settings_that_were_chosen_here_are_only_offered_a_replacement() {
    let home = Computer::default().tab();
    let school = Computer::default().tab();
    home.local
        .change_settings(|settings| settings.contrast = true);
    school
        .local
        .change_settings(|settings| settings.sound = false);
    assert_eq!(
        restore(&school, &backup(&home)).0.offered_settings,
        Some(home.local.settings())
    );
    assert!(!school.local.settings().contrast && !school.local.settings().sound);
}

#[test]
fn a_backup_holds_copies_the_bin_games_and_earlier_versions() {
    let home = Computer::default().tab();
    let school = Computer::default().tab();
    let item = home.keep("a", level_content("!r"));
    home.change(home.add(Item::clone(&item)).id, |copy| copy.binned = true);
    let timeline = Timeline::<Triangle>::replay(Setup::default(), "1-2 ", 1).unwrap();
    Saves::new(home.local.clone()).start(None, timeline, Succession::Again);
    let saved = backup(&home);
    let (report, _) = restore(&school, &saved);
    assert_eq!((report.levels, report.binned, report.games), (1, 1, 1));
    assert_eq!(
        Saves::<Triangle>::new(school.local.clone())
            .resume()
            .unwrap()
            .unwrap()
            .log(),
        "1-2 "
    );
    school.change(item.id, |item| item.content = level_content("!g"));
    let again = [(); 2]
        .map(|()| restore(&school, &saved).0)
        .map(|report| (report.levels, report.games));
    assert_eq!(again, [(1, 0), (0, 0)]);
    assert_eq!(school.get(item.id).unwrap().content, level_content("!g"));
}

#[test]
fn a_picture_that_many_decks_share_is_in_the_file_once() {
    let home = Computer::default().tab();
    let school = Computer::default();
    let dog = photo(7);
    let _in_memory = home.keep_in_memory(&dog);
    (0..13).for_each(|number| _ = home.keep("deck", deck_content(&number.to_string(), &[&dog])));
    let saved = backup(&home);
    assert_eq!(
        saved.iter().filter(|&&byte| byte == 7).count(),
        dog.bytes.len()
    );
    assert_eq!(restore(&school.tab(), &saved).0.decks, 13);
    assert_eq!(*block_on(school.tab().photo(dog.id)).unwrap().0, dog.bytes);
}

#[test]
fn any_sign_on_a_card_survives_a_backup_of_either_version() {
    let word = "a\u{2}b\u{2028}c\u{85}\u{1a}";
    let home = Computer::default().tab();
    let school = Computer::default().tab();
    let old = String::from_utf8(file("frozen/v1/backup.trojhra"))
        .unwrap()
        .replace("kôň", word);
    assert_eq!(restore(&home, old.as_bytes()).1, Ok(()));
    assert_eq!(restore(&school, &backup(&home)).1, Ok(()));
    let deck = school.items().iter().find_map(|item| item.deck()).unwrap();
    assert_eq!(deck.pairs[0].0[0].text(), Some(word));
}

#[test]
fn a_deck_file_carries_its_pictures_and_nothing_that_points_elsewhere() {
    let home = Computer::default().tab();
    let dog = photo(7);
    let _in_memory = home.keep_in_memory(&dog);
    let item = Item {
        author: "Eva".into(),
        ..Item::new("a", deck_content("a\tb c\\n", &[&dog]))
    };
    let export = block_on(home.export_items(vec![item.clone()], &|_, _| true)).unwrap();
    let school = Computer::default().tab();
    restore(&school, &export.file.0).1.unwrap();
    assert_eq!(
        Item {
            stamp: item.stamp,
            ..Item::clone(&school.items()[0])
        },
        item
    );
    assert!(block_on(school.photo(dog.id)).is_some());
    let mut altered = export.file.0.to_vec();
    *altered.iter_mut().find(|byte| **byte == 7).unwrap() = 8;
    assert_eq!(
        restore(&Computer::default().tab(), &altered)
            .0
            .missing
            .media,
        1
    );
    assert_eq!(Photo::from_data_url("https://example.org/a.png"), None);
    assert_eq!(Photo::new("image/svg+xml", b"<svg/>".to_vec()), None);
}

#[test]
fn a_file_with_no_whole_entry_or_with_blank_lines_adds_nothing_and_says_so() {
    let home = Computer::default().tab();
    home.keep("a", level_content("!r"));
    let saved = backup(&home);
    let school = Computer::default().tab();
    for length in 17..saved.len() {
        let (report, ended) = restore(&school, &saved[..length]);
        assert!(ended == Err(Stop::Fault(RecordError::CutOff)) || report.missing.names == ["a"]);
    }
    for kind in ["backup", "deck"] {
        let blank = format!("trojhra {kind} 1\n{}end\n", "\n".repeat(3_000_000));
        assert_eq!(
            restore(&school, blank.as_bytes()).1,
            Err(Stop::Fault(RecordError::Expands))
        );
    }
    assert_eq!(
        restore(&school, b"trojhra backup 3\n").1,
        Err(Stop::Fault(RecordError::Newer))
    );
    assert!(school.items().is_empty());
}

#[test]
fn the_report_counts_only_what_storage_took_and_a_cancelled_restore_can_be_run_again() {
    let home = Computer::default().tab();
    (0..250).for_each(|number| _ = home.keep("deck", deck_content(&number.to_string(), &[])));
    flush(&home);
    let saved = backup(&home);
    let school = Computer::default();
    school.0.writes_left.set(Some(2));
    let (report, _) = restore(&school.tab(), &saved);
    assert_eq!((report.decks, report.unsaved), (100, 150));
    assert_eq!(school.tab().items().len(), 100);

    let tab = Computer::default().tab();
    let reports = Cell::new(0);
    let on_progress = |_, _| reports.replace(reports.get() + 1) < 2;
    let (report, ended) =
        block_on(tab.restore(&Bytes::new(&saved, ""), Packing::Backup, "", &on_progress));
    assert_eq!((report.decks, ended), (200, Err(Stop::Cancelled)));
    assert_eq!(restore(&tab, &saved).0.decks, 50);
}

#[test]
fn records_of_a_later_release_pass_through_a_backup_untouched_with_their_pictures() {
    let home = Computer::default();
    let school = Computer::default();
    let dog = photo(7);
    let lesson = format!("trojhra lesson 7\n{}", dog.id);
    home.0
        .records
        .borrow_mut()
        .insert("item/0123456789abcdef".into(), lesson.clone());
    home.0
        .media
        .borrow_mut()
        .insert(dog.id, Bytes::new(&dog.bytes, dog.media_type));
    home.set("trojhra.level.1", "trojhra level 9\nend\n");
    block_on(home.tab().purge(&[])).unwrap();
    assert_eq!(home.tab().unread_count(), 2);
    assert_eq!(restore(&school.tab(), &backup(&home.tab())).0.newer, 1);
    assert_eq!(
        (&school.0.records, &school.0.media, &school.0.local),
        (&home.0.records, &home.0.media, &home.0.local)
    );
}

#[test]
fn a_lesson_of_nine_of_the_largest_decks_is_restored() {
    let long = "žľaď".repeat(28);
    let pair = |number| Pair::of_texts(&format!("{long}{number}"), &format!("{number}{long}"));
    let deck = Deck {
        pairs: (0..MAX_PAIRS).map(pair).collect(),
        ..Deck::default()
    };
    let activity = Activity::of_deck(&deck, Mode::Match, Language::Slovak).unwrap();
    let mut lesson = Lesson::new(Id::of("lesson"));
    let task = |id| Task::new(id, NewTask::new("", activity.clone()));
    lesson.tasks = (0..9).map(task).collect();
    let home = Computer::default().tab();
    let item = home.keep("long", Content::Lesson(lesson.into()));
    let file = backup(&home);
    assert!(file.len() > 32 * MEGABYTE);

    let school = Computer::default().tab();
    assert_eq!(restore(&school, &file).0.lessons, 1);
    assert!(school.get(item.id).unwrap().content == item.content);
}

#[test]
fn a_newer_name_and_author_are_taken_and_older_ones_are_not() {
    let home = Computer::default().tab();
    let id = home.keep("first", level_content("!r")).id;
    let older = backup(&home);
    home.change(id, |item| item.name = "second".into());
    home.change(id, |item| item.author = "Eva".into());
    let newer = backup(&home);

    // Both are restored long after they were made.
    let computer = Computer::default();
    (0..100).for_each(|_| _ = computer.local());
    let school = computer.tab();
    let updated = [&older, &newer, &older].map(|file| restore(&school, file).0.updated);
    assert_eq!(updated, [0, 1, 0]);
    assert_eq!(names(&computer.tab()), ["second"]);
    assert_eq!(school.get(id).unwrap().author, "Eva");

    school.change(id, |item| item.name = "third".into());
    restore(&school, &newer).1.unwrap();
    assert_eq!(names(&computer.tab()), ["third"]);
}

#[test]
fn a_colleagues_file_brings_the_author_of_a_level_that_is_here_without_one() {
    let school = Computer::default().tab();
    school.keep("mine", level_content("!r"));
    let signed = Item {
        author: "Eva".into(),
        ..Item::new("Mine", level_content("!r"))
    };
    let export = block_on(
        Computer::default()
            .tab()
            .export_items(vec![signed], &|_, _| true),
    );
    restore(&school, &export.unwrap().file.0).1.unwrap();
    assert_eq!(names(&school), ["mine"]);
    assert_eq!(school.items()[0].author, "Eva");
}
