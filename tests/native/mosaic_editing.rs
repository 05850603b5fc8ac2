use trojhra::games::mosaic::program::{Brief, for_beginners};
use trojhra::games::mosaic::{Board, Cell, Colour, Figure, LevelError, Place, Sketch};
use trojhra::library::{Content, Item};

use crate::support::level;

fn sketch(rows: &str) -> Sketch {
    Sketch::new(level(rows).layout().clone().into())
}

fn paint(sketch: &mut Sketch, from: usize, to: usize, cell: Cell) {
    sketch.draw(
        &sketch.board().clone(),
        Figure::Line(Place::new(from), Place::new(to)),
        cell,
        false,
    );
}

#[test]
fn a_fill_stops_at_other_cells_and_a_mirror_spares_the_start() {
    let mut sketch = sketch("!.*../..*../***.g");
    sketch.draw(
        &sketch.board().clone(),
        Figure::Fill(Place::new(1)),
        Cell::Target(Colour::Red),
        true,
    );
    assert_eq!(sketch.drawing().text(), "20 30\n!r*r.\nrr*rr\n***.g\n");
    sketch.draw(
        &sketch.board().clone(),
        Figure::Line(Place::new(4), Place::new(4)),
        Cell::Wall,
        true,
    );
    assert_eq!(sketch.drawing().text(), "20 30\n!r*r*\nrr*rr\n***.g\n");
}

#[test]
fn a_dragged_line_leaves_only_its_last_course() {
    let mut sketch = sketch("!../.../..r");
    let ground = sketch.board().clone();
    for end in [7, 5] {
        sketch.draw(
            &ground,
            Figure::Line(Place::new(3), Place::new(end)),
            Cell::Wall,
            false,
        );
    }
    assert_eq!(sketch.drawing().text(), "20 30\n!..\n***\n..r\n");
    sketch.undo();
    assert!(!sketch.can_undo());
}

#[test]
fn a_stroke_leaves_no_gaps_and_is_undone_whole() {
    let mut sketch = sketch("!..r/..../....");
    paint(&mut sketch, 4, 6, Cell::Wall);
    paint(&mut sketch, 6, 11, Cell::Wall);
    assert_eq!(sketch.drawing().text(), "20 30\n!..r\n***.\n...*\n");
    sketch.undo();
    assert_eq!(sketch.drawing().text(), "20 30\n!..r\n....\n....\n");
    assert!(!sketch.can_undo());
    sketch.redo();
    assert_eq!(sketch.board()[Place::new(11)], Cell::Wall);
}

#[test]
fn painting_the_start_moves_it() {
    let mut sketch = sketch("!..r");
    paint(&mut sketch, 1, 2, Cell::Start);
    assert_eq!(sketch.drawing().text(), "20 30\n..!r\n");
}

#[test]
fn resizing_keeps_the_top_left_and_the_limits() {
    let mut sketch = sketch("!r*/gby");
    sketch.resize(&sketch.board().clone(), 3, 2);
    sketch.set_cell_size(0, 5000);
    assert_eq!(sketch.drawing().text(), "1 1000\n!r\ngb\n..\n");
    sketch.resize(&sketch.board().clone(), 999, 0);
    assert_eq!((sketch.board().rows(), sketch.board().cols()), (200, 1));
}

#[test]
fn the_picture_follows_readable_text_and_unreadable_text_is_kept() {
    let mut sketch = sketch("!r");
    sketch.type_text("5 5\n!G".into());
    assert_eq!(sketch.board()[Place::new(1)], Cell::Target(Colour::Green));
    sketch.type_text("5 5\n!Gx".into());
    assert_eq!(
        sketch.drawing().text_error(),
        Some(LevelError::UnknownCharacter {
            line: 2,
            column: 3,
            found: 'x'
        })
    );
    let stored = Item::new("", Content::Level(sketch.drawing().clone())).to_text();
    assert_eq!(
        Item::from_text(&stored).unwrap().drawing().unwrap().text(),
        "5 5\n!Gx"
    );
}

#[test]
fn no_tool_throws_away_text_that_has_a_fault() {
    let mut sketch = sketch("!r");
    sketch.type_text("5 5\n!Gx".into());
    paint(&mut sketch, 1, 1, Cell::Wall);
    sketch.resize(&sketch.board().clone(), 3, 3);
    sketch.set_cell_size(7, 7);
    assert_eq!(sketch.drawing().text(), "5 5\n!Gx");
    sketch.discard_text();
    assert_eq!(sketch.drawing().text(), "5 5\n!g.\n");
    sketch.undo();
    assert_eq!(sketch.drawing().text(), "5 5\n!Gx");
}

#[test]
fn a_new_target_keeps_the_order_of_the_other_pieces() {
    let mut sketch = sketch("*******/*.gr!b*/*******");
    sketch.set_task(Some(Brief {
        queue: Some("bgr".into()),
        ..Brief::default()
    }));
    paint(&mut sketch, 8, 8, Cell::Target(Colour::Yellow));
    let task = sketch.drawing().to_task().unwrap();
    assert_eq!(Colour::letters(task.fixed_deal().unwrap().queue()), "bygr");
}

#[test]
fn a_large_picture_becomes_a_task_of_a_few_pieces_in_a_fixed_order() {
    let (board, brief) = for_beginners(&level("!....../.rgrgr./.grgrg./.rgrgr./......."));
    assert_eq!(board.wanted().len(), 4);
    assert_eq!(brief.queue.map(|letters| letters.len()), Some(4));
}

#[test]
fn a_pictures_new_size_keeps_what_was_changed_by_hand() {
    let mut sketch = sketch("!r/.r");
    let before = sketch.board().clone();
    paint(&mut sketch, 3, 3, Cell::Wall);
    sketch.trace_again(&before, Board::clone(level("!.rr/..rr/..rr/..rr").board()));
    assert_eq!(sketch.board().rows_text(), "!.rr/..rr/..**/..**");
}
