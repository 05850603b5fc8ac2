//! Classes, whose result is whose, and marks.

use std::cell::RefCell;
use std::rc::Rc;

use futures::executor::block_on;
use trojhra::classroom::{Class, Handout, Thresholds, Work, seat_id};
use trojhra::engine::Id;
use trojhra::library::{Content, Item, Kind};

use crate::lesson_editions::{plan, table};
use crate::lessons::{finished, mosaic, play};
use crate::support::{Computer, Tab, backup, flush, restore};

const NAMES: [&str; 4] = ["Eva Malá", "Eva Veľká", "Ján Žák", "Peter Nový"];

pub fn class_of(names: &[&str]) -> Class {
    Class::default().with_names(names.iter().map(|&name| name.into()).collect())
}

/// The class, and its lesson of two tasks as it went out.
pub fn class_with_lesson(teacher: &Tab) -> (Id, Handout) {
    let class = teacher
        .add(Item::new("5.A", Content::Class(Rc::new(class_of(&NAMES)))))
        .id;
    let lesson = plan(teacher, [mosaic("!r"), mosaic("!g")]);
    teacher.give_to_class(lesson, Some(class));
    (class, teacher.hand_out(lesson).unwrap())
}

fn hand_in(teacher: &Tab, sent: &Handout, name: &str, pupil: u32) {
    teacher.collect(vec![finished(sent, name, pupil).submission(sent)]);
}

#[test]
fn a_typed_name_counts_if_it_fits_one_pupil() {
    let class = class_of(&NAMES);
    let found = ["jan", "Eva M.", "NOVY peter", "Eva", "Peťo"]
        .map(|typed| class.recognise(Id::ZERO, Id::ZERO, typed));
    assert_eq!(found, [Some(3), Some(1), Some(4), None, None]);
}

#[test]
fn a_nickname_is_placed_once_and_a_shared_first_name_each_time() {
    let mut class = class_of(&NAMES);
    class.place(Id::of("a"), "Peťo", 4);
    class.place(Id::of("b"), "Eva", 2);
    let found = [("c", "peto"), ("b", "Eva"), ("d", "Eva")]
        .map(|(work, typed)| class.recognise(Id::ZERO, Id::of(work), typed));
    assert_eq!(found, [Some(4), Some(2), None]);
}

#[test]
fn a_tapped_name_follows_its_pupil_through_a_changed_list() {
    let changed = class_of(&NAMES).with_names(
        ["Adam Tichý", "Ján Žiak", "Eva Veľká"]
            .map(String::from)
            .into(),
    );
    let name_of = |number| {
        let found = changed.recognise(Id::ZERO, seat_id(Id::ZERO, number), "?")?;
        Some(changed.pupil(found)?.name.as_str())
    };
    assert_eq!(
        [1, 2, 3].map(name_of),
        [None, Some("Eva Veľká"), Some("Ján Žiak")]
    );
}

#[test]
fn a_link_holds_short_names_only_by_choice_and_a_colleagues_copy_none() {
    let teacher = Computer::default().tab();
    let (_, sent) = class_with_lesson(&teacher);
    assert!(!sent.to_link_text().contains("Eva"));
    let item = teacher.own_lesson(sent.lesson.key).unwrap().id;
    teacher.change_lesson(item, |lesson| lesson.shows_names = true);
    let named = teacher.hand_out(item).unwrap();
    let names: Vec<&str> = named
        .lesson
        .names
        .iter()
        .map(|pupil| pupil.name.as_str())
        .collect();
    assert_eq!(names, ["Eva M.", "Eva V.", "Ján Ž.", "Peter N."]);
    assert!(
        !Computer::default()
            .tab()
            .take_lesson(&named)
            .to_text()
            .contains("Eva")
    );
}

#[test]
fn grades_follow_the_thresholds_which_stay_in_order() {
    let mut thresholds = Thresholds::default();
    assert_eq!(
        [100, 90, 89, 75, 50, 30, 29].map(|percent| thresholds.grade(percent)),
        [1, 1, 2, 2, 3, 4, 5]
    );
    thresholds.set(2, 80);
    assert_eq!(thresholds.0, [90, 80, 80, 30]);
}

#[test]
fn her_own_grade_outlives_a_later_result_and_a_backup() {
    let teacher = Computer::default().tab();
    let (_, sent) = class_with_lesson(&teacher);
    let key = sent.lesson.key;
    let mut work = Work::new(1.into(), "jan", key);
    play(&mut work, &sent.lesson.tasks[0], 1, 0);
    teacher.collect(vec![work.submission(&sent)]);
    let marks = |tab: &Tab| {
        let book = table(tab, key);
        let grading = book.grading(&book.rows[0]);
        (grading.percent(), grading.grade(Thresholds::default()))
    };
    assert_eq!(marks(&teacher), (50, 3));
    teacher.edit_row(key, 1.into(), |edit| edit.grade = Some(2));
    hand_in(&teacher, &sent, "jan", 1);
    let elsewhere = Computer::default().tab();
    restore(&elsewhere, &backup(&teacher)).1.unwrap();
    assert_eq!(marks(&elsewhere), (100, 2));
    assert_eq!(table(&elsewhere, key).rows[0].name, "Ján Žák");
}

#[test]
fn a_class_opens_from_summaries_without_reading_a_result() {
    let computer = Computer::default();
    let teacher = computer.tab();
    let (_, sent) = class_with_lesson(&teacher);
    let key = sent.lesson.key;
    hand_in(&teacher, &sent, "Eva Malá", 1);
    hand_in(&teacher, &sent, "Peťo", 2);
    block_on(teacher.summarise(key, &RefCell::default()));
    flush(&teacher);

    let later = computer.tab();
    assert!(later.has_fresh_summary(key) && later.results_of(key).is_empty());
    let summary = later.summary(key).unwrap();
    assert_eq!(
        (summary.pupil(1).unwrap().grading.points, summary.unplaced),
        (6, 1)
    );
    hand_in(&later, &sent, "Ján", 3);
    assert!(!later.has_fresh_summary(key));
}

#[test]
fn a_lesson_with_results_stays_with_its_class() {
    let teacher = Computer::default().tab();
    let (class, sent) = class_with_lesson(&teacher);
    hand_in(&teacher, &sent, "Ján", 1);
    let club = teacher
        .add(Item::new(
            "Krúžok",
            Content::Class(Rc::new(class_of(&["Oto"]))),
        ))
        .id;
    let item = teacher.own_lesson(sent.lesson.key).unwrap().id;
    let copy = teacher.give_to_class(item, Some(club)).unwrap();
    assert_ne!(copy.lesson().unwrap().key, sent.lesson.key);
    assert_eq!(teacher.class_of(sent.lesson.key).unwrap().id, class);
}

#[test]
fn deleting_a_class_leaves_its_lessons_and_no_name() {
    let computer = Computer::default();
    let teacher = computer.tab();
    let (class, sent) = class_with_lesson(&teacher);
    let item = teacher.own_lesson(sent.lesson.key).unwrap().id;
    teacher.change_lesson(item, |lesson| lesson.shows_names = true);
    teacher.receive(teacher.hand_out(item).unwrap());
    teacher.open_work(finished(&sent, "Eva Malá", 1));
    flush(&teacher);
    let other_tab = computer.tab();
    hand_in(&other_tab, &sent, "Eva Veľká", 2);
    flush(&other_tab);

    block_on(teacher.delete_class(class)).unwrap();
    let later = computer.tab();
    assert!(!String::from_utf8_lossy(&backup(&later)).contains("Eva"));
    assert_eq!(later.listed(Kind::Lesson).len(), 1);
}
