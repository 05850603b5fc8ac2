//! The samples in `tests/frozen/v5/`: classes, corrected lessons, writing, and what links name.

use std::collections::BTreeMap;
use std::rc::Rc;

use futures::executor::block_on;
use trojhra::classroom::{Bundle, Carried, Handout, Marker, Submission};
use trojhra::decks::{BuiltIn, named_deck};
use trojhra::engine::{Language, Named, Stored, fingerprint};
use trojhra::formats::json::Document;
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::import::Draft;
use trojhra::library::{Content, Item, Saves, Store};

use crate::support::{Computer, file, folder};

fn text(name: &str) -> String {
    String::from_utf8(file(&format!("frozen/v5/{name}"))).unwrap()
}

fn item(kind: &str) -> Item {
    Item::from_text(&text(&format!("item-{kind}"))).unwrap()
}

fn stored() -> Computer {
    let computer = Computer::default();
    for (name, _) in folder("frozen/v5") {
        if let Some(kind) = name.strip_prefix("item-") {
            let item = item(kind);
            let key = match item.content {
                Content::Result(result) => format!("~result/{}/{}", result.lesson, item.id),
                _ => format!("item/{}", item.id),
            };
            computer.0.records.borrow_mut().insert(key, text(&name));
        } else if name.starts_with("trojhra.") {
            computer.set(&name, &text(&name));
        }
    }
    computer
}

#[test]
fn a_class_opens_with_its_teams_its_lesson_and_its_marks() {
    let tab = stored().tab();
    let key = item("lesson").lesson().unwrap().key;
    let class = tab.class_of(key).unwrap();
    assert_eq!(tab.unread_count(), 0);
    assert_eq!(tab.local.settings().playing_class, Some(class.id));
    assert_eq!(class.class_list().unwrap().teams.teams[1].members, [4, 1]);
    assert_eq!(
        tab.summary(key).unwrap().pupil(3).unwrap().grading.points,
        3
    );

    block_on(tab.read_results(Some(key)));
    let book = tab.gradebook(key, &mut Marker::default());
    let [row] = &book.rows[..] else {
        panic!("one row")
    };
    assert_eq!((row.name.as_str(), row.marks[0].stars), ("Peter Nový", 3));
    assert_eq!(tab.row_edits(key)[0].grade, Some(2));
}

#[test]
fn links_to_a_lesson_to_results_and_to_carried_work_open() {
    let handout = Handout::from_link_text(&text("linked-lesson.txt")).unwrap();
    let result = Submission::from_text(&text("linked-result.txt")).unwrap();
    let carried = Carried::from_text(&text("linked-carried.txt")).unwrap();
    assert_eq!(
        item("received").content,
        Content::Received(Rc::new(handout.clone()))
    );
    assert_eq!(carried.work.submission(&handout), result);
    assert_eq!(item("work").work().unwrap().submission(&handout), result);
    assert_eq!(carried.handout, Some(handout));
    assert_eq!(
        Bundle::from_text(&text("linked-results.txt")).unwrap().0[0],
        result
    );
}

#[test]
fn writing_the_weakest_opponent_a_kept_deal_and_a_tournament_open() {
    let local = Rc::new(stored().local());
    let writing = Saves::<pexeso::Pexeso>::new(local.clone())
        .resume()
        .unwrap()
        .unwrap();
    assert_eq!(writing.log(), "=frgo ");
    let table = pexeso::Request::from_text(&text("linked-pexeso.txt"))
        .unwrap()
        .table;
    assert_eq!(
        (table.mode, &table),
        (pexeso::Mode::Write, &writing.setup().table)
    );

    let game = Saves::<triangle::Triangle>::new(local)
        .resume()
        .unwrap()
        .unwrap();
    let linked = triangle::Position::from_text(&text("linked-trojuholnik.txt"))
        .unwrap()
        .0;
    assert_eq!((game.log(), linked.log()), ("1-2 3-4 ", "1-2 3-4 "));
    assert_eq!(
        [game.setup().strength, linked.setup().strength],
        [triangle::Strength::Careless; 2]
    );

    assert_eq!(
        item("level").drawing().unwrap().queue.as_deref(),
        Some("rryrbryyyyby")
    );
    assert_eq!(
        item("tournament").tournament().unwrap().standings()[0].player,
        1
    );
}

#[test]
fn a_typed_list_opens_from_its_deck_and_from_an_earlier_releases_tab() {
    let source = |deck: &Item| {
        Draft::from_record(deck.list.as_ref().unwrap())
            .unwrap()
            .source()
            .to_string()
    };
    assert_eq!(source(&item("deck")), "kôň;horse;poznámka\nžaba;frog;iná");

    let session = Computer::default();
    session.set(
        "trojhra.maker",
        &String::from_utf8(file("frozen/v4/maker")).unwrap(),
    );
    let tab = stored().tab_with(session);
    assert_eq!(
        source(&tab.get(item("deck").id).unwrap()),
        "kôň;horse;stará\nžaba;frog;iná"
    );
}

#[test]
fn what_a_link_names_never_changes() {
    let mut present = BTreeMap::new();
    for file in mosaic::campaign() {
        present.insert(
            format!("level {}", file.name),
            file.level().unwrap().layout().to_file(),
        );
    }
    for &language in Language::ALL {
        for file in mosaic::program::course() {
            let task = mosaic::Drawing::from(file.task(language).unwrap());
            present.insert(
                format!("task {} {}", file.name, language.name()),
                task.to_file(),
            );
        }
        for deck in BuiltIn::ALL {
            let pairs = named_deck(deck.name(), language).unwrap().pairs;
            present.insert(
                format!("deck {} {}", deck.name(), language.name()),
                serde_json::to_string(&pairs).unwrap(),
            );
        }
    }
    for line in text("named.tsv").lines() {
        let (name, frozen) = line.split_once('\t').unwrap();
        assert_eq!(fingerprint(&present[name]), frozen, "{name}");
    }
}
