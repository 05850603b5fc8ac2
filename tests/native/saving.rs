use std::rc::Rc;

use trojhra::engine::{RecordError, Stored};
use trojhra::games::triangle::{Edge, Triangle};
use trojhra::profile::Library;
use trojhra::profile::{Backup, OwnFile, Progress, Settings};
use trojhra::profile::{MemoryStore, Session, Store};

use crate::support::{level, triangle_timeline};

fn begin(store: &Rc<MemoryStore>, query: &str) -> Session<Triangle> {
    let mut session = Session::provisional(store.clone(), triangle_timeline(""));
    session.replace(triangle_timeline(query), query);
    session
}

fn resume(store: &Rc<MemoryStore>) -> Result<Option<Session<Triangle>>, RecordError> {
    Session::resume(store.clone())
}

fn play(session: &mut Session<Triangle>, line: &str) {
    session.play(Edge::parse(line).unwrap()).unwrap();
}

#[test]
fn a_resumed_game_keeps_its_moves_cursor_bookmark_and_origin() {
    let store = Rc::default();
    let mut session = begin(&store, "moves=1-2,3-4,5-6");
    session.seek(2);
    session.set_bookmark("here".into());
    let resumed = resume(&store).unwrap().unwrap();
    assert_eq!(
        (resumed.game(), resumed.can_redo(), resumed.bookmark()),
        (session.game(), true, "here")
    );
    assert!(resumed.continues("moves=1-2,3-4,5-6") && !resumed.continues("n=5"));
}

#[test]
fn a_move_after_undo_forgets_the_redo() {
    let store = Rc::default();
    let mut session = begin(&store, "n=12&moves=1-2,10-11,5-6");
    session.seek(1);
    play(&mut session, "2-7");
    assert_eq!(resume(&store).unwrap().unwrap().log(), "1-2 2-7 ");
}

#[test]
fn a_displaced_game_is_taken_back_even_after_two_accidents() {
    let store = Rc::default();
    let mut session = begin(&store, "moves=1-2");
    session.replace(triangle_timeline("n=4"), "");
    session.replace(triangle_timeline("n=5"), "");
    assert!(session.just_displaced());
    session.take_back().unwrap();
    assert_eq!(resume(&store).unwrap().unwrap().log(), "1-2 ");
    assert!(!session.has_earlier());
}

#[test]
fn taking_back_visits_every_game_that_was_played() {
    let store = Rc::default();
    let mut session = begin(&store, "n=4&moves=1-2");
    for query in ["n=5", "n=6"] {
        session.replace(triangle_timeline(query), "");
        play(&mut session, "1-3");
    }
    let visited = [(); 3].map(|()| {
        session.take_back().unwrap();
        session.game().vertices()
    });
    assert_eq!(visited, [5, 4, 6]);
}

#[test]
fn a_damaged_save_is_set_aside_and_blocks_nothing() {
    for (key, from, to) in [
        ("setup", "board\t7", "board\t99"),
        ("setup", "end", ""),
        ("moves", "3-4", "1-2"),
        ("moves", "moves\t2", "moves\t3"),
    ] {
        let store = Rc::default();
        begin(&store, "moves=1-2,3-4");
        let key = format!("trojhra.trojuholnik.{key}");
        store.set(&[(&key, &store.get(&key).unwrap().replace(from, to))]);
        assert!(resume(&store).is_err(), "{from}");
        assert!(resume(&store).unwrap().is_none());
        assert!(store.get("trojhra.trojuholnik.damaged").unwrap().contains("1-2"));
    }
}

#[test]
fn two_tabs_never_leave_half_of_each_game() {
    let store = Rc::default();
    let mut first = begin(&store, "n=9&moves=8-9");
    begin(&store, "n=3");
    first.set_bookmark("step".into());
    assert_eq!(resume(&store).unwrap().unwrap().game(), first.game());
}

#[test]
fn a_backup_merges_with_what_is_there() {
    let (home, school) = (MemoryStore::default(), MemoryStore::default());
    for (store, rows, bests) in [(&home, "!r", [5, 9]), (&school, "!g", [7, 3])] {
        Library(store).add("mozaika", &level(rows));
        Library(store).add("both", &level("!b"));
        Progress::record(store, "a".into(), bests[0]);
        Progress::record(store, "b".into(), bests[1]);
    }
    Settings { contrast: true, ..Settings::default() }.save(&home);
    let Ok(OwnFile::Backup(backup)) =
        OwnFile::read(Backup::gather(&home, Vec::new()).to_text().as_bytes())
    else {
        panic!("not a backup");
    };
    backup.merge_into(&school);
    backup.merge_into(&school);
    let names: Vec<String> = Library(&school).list().into_iter().map(|kept| kept.name).collect();
    assert_eq!(names, ["both", "mozaika", "mozaika 2"]);
    assert_eq!(["a", "b"].map(|key| Progress::load(&school).best(key)), [Some(5), Some(3)]);
    assert!(Settings::load(&school).contrast);
}
