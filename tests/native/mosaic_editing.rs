use trojhra::engine::Stored;
use trojhra::games::mosaic::{Cell, Colour, LevelError, Place};
use trojhra::profile::MemoryStore;
use trojhra::profile::{Draft, KeptLevel, Library, Sketch};

use crate::support::level;

fn sketch(rows: &str) -> Sketch {
    Sketch::new(Draft { name: String::new(), layout: level(rows).layout().clone(), typed: None })
}

#[test]
fn a_stroke_leaves_no_gaps_and_is_undone_whole() {
    let mut sketch = sketch("!..r/..../....");
    sketch.paint(Place::new(4), Place::new(6), Cell::Wall);
    sketch.paint(Place::new(6), Place::new(11), Cell::Wall);
    assert_eq!(sketch.text(), "20 30\n!..r\n***.\n...*\n");
    sketch.undo();
    assert_eq!(sketch.text(), "20 30\n!..r\n....\n....\n");
    assert!(!sketch.can_undo());
    sketch.redo();
    assert_eq!(sketch.board()[Place::new(11)], Cell::Wall);
}

#[test]
fn painting_the_start_moves_it() {
    let mut sketch = sketch("!..r");
    sketch.paint(Place::new(1), Place::new(2), Cell::Start);
    assert_eq!(sketch.text(), "20 30\n..!r\n");
}

#[test]
fn resizing_keeps_the_top_left_and_the_limits() {
    let mut sketch = sketch("!r*/gby");
    sketch.resize(3, 2);
    sketch.set_cell_size(0, 5000);
    assert_eq!(sketch.text(), "1 1000\n!r\ngb\n..\n");
    sketch.resize(999, 0);
    assert_eq!((sketch.board().rows(), sketch.board().cols()), (200, 1));
}

#[test]
fn the_picture_follows_readable_text_and_unreadable_text_is_kept() {
    let mut sketch = sketch("!r");
    sketch.type_text("5 5\n!G".into());
    assert_eq!(sketch.board()[Place::new(1)], Cell::Target(Colour::Green));
    sketch.type_text("5 5\n!Gx".into());
    assert_eq!(
        sketch.text_error(),
        Some(LevelError::UnknownCharacter { line: 2, column: 3, found: 'x' })
    );
    assert_eq!(
        Sketch::new(Draft::from_text(&sketch.draft().to_text()).unwrap()).text(),
        "5 5\n!Gx"
    );
}

#[test]
fn the_same_level_is_kept_once_and_a_clashing_name_is_numbered() {
    let store = MemoryStore::default();
    let library = Library(&store);
    assert_eq!(library.add("mozaika", &level("!r")), "mozaika");
    assert_eq!(library.add("Mozaika", &level("!g")), "Mozaika 2");
    assert_eq!(library.add("other", &level("!r")), "mozaika");
    assert_eq!(library.list().len(), 2);
}

#[test]
fn a_deleted_level_comes_back_until_the_bin_is_emptied() {
    let store = MemoryStore::default();
    let library = Library(&store);
    for (name, rows) in [("a", "!r"), ("b", "!g")] {
        library.put(KeptLevel { name: name.into(), level: level(rows), deleted: true });
    }
    library.add("a", &level("!r"));
    library.empty_bin();
    assert_eq!(
        library.list(),
        [KeptLevel { name: "a".into(), level: level("!r"), deleted: false }]
    );
}
