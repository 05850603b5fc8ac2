//! A lesson that changes after it has gone out, and the marks that must outlive that.

use std::rc::Rc;

use futures::executor::block_on;
use trojhra::classroom::tasks::TriangleTask;
use trojhra::classroom::{
    Activity, Gradebook, Handout, Mark, Marker, NewTask, SavedGame, Stage, Standing, Task,
    TaskWork, Work,
};
use trojhra::engine::{Id, Language};
use trojhra::games::pexeso::Mode;
use trojhra::games::triangle::{Closer, Strength, Triangle};
use trojhra::library::{Content, Item, Kind};

use crate::lessons::{finished, handout, mosaic, play, words};
use crate::support::{Computer, Tab, backup, flush, restore};

pub fn plan(teacher: &Tab, activities: impl IntoIterator<Item = Activity>) -> Id {
    teacher
        .add(Item::new(
            "Piatok",
            Content::Lesson(Rc::new(handout(activities).lesson)),
        ))
        .id
}

pub fn table(teacher: &Tab, lesson: Id) -> Gradebook {
    block_on(teacher.read_results(Some(lesson)));
    teacher.gradebook(lesson, &mut Marker::default())
}

/// Each row as its label and the stars of its checked marks.
fn rows(teacher: &Tab, lesson: Id) -> Vec<String> {
    let stars = |mark: &Rc<Mark>| {
        if mark.standing == Standing::Done {
            mark.stars.to_string()
        } else {
            "-".into()
        }
    };
    let book = table(teacher, lesson);
    book.rows
        .iter()
        .map(|row| {
            format!(
                "{} {}",
                row.label(),
                row.marks.iter().map(stars).collect::<String>()
            )
        })
        .collect()
}

fn add_task(teacher: &Tab, item: Id, activity: Activity) -> Handout {
    teacher.change_lesson(item, |lesson| {
        lesson.add(NewTask::new("Ďalšia", activity)).unwrap()
    });
    teacher.hand_out(item).unwrap()
}

#[test]
fn an_earlier_link_takes_no_finished_task_away() {
    let teacher = Computer::default().tab();
    let item = plan(&teacher, [mosaic("!r")]);
    let first = teacher.hand_out(item).unwrap();
    let second = add_task(&teacher, item, mosaic("!g"));

    let device = Computer::default().tab();
    device.receive(second.clone());
    device.open_work(finished(&second, "Eva", 1));
    device.receive(first);
    let kept = device.received(second.lesson.key).unwrap();
    assert_eq!(device.works()[0].tally(&kept.lesson).done, 2);
}

#[test]
fn an_earlier_backup_takes_no_task_out_of_the_lesson() {
    let teacher = Computer::default().tab();
    let item = plan(&teacher, [mosaic("!r")]);
    let earlier = backup(&teacher);
    let sent = add_task(&teacher, item, mosaic("!g"));
    teacher.collect(vec![finished(&sent, "Eva", 1).submission(&sent)]);
    restore(&teacher, &earlier).1.unwrap();
    assert_eq!(rows(&teacher, sent.lesson.key), ["Eva 33"]);
    assert_eq!(teacher.listed(Kind::Lesson).len(), 1);
    assert_eq!(teacher.hand_out(item), Some(sent));
}

#[test]
fn a_corrected_task_keeps_its_stars_and_its_hard_words() {
    let teacher = Computer::default().tab();
    let item = plan(&teacher, [words(Mode::Match)]);
    let first = teacher.hand_out(item).unwrap();
    let key = first.lesson.key;
    let work = finished(&first, "Eva", 1);
    teacher.collect(vec![work.submission(&first)]);
    let before = rows(&teacher, key);

    let Activity::Deck(mut deck) = words(Mode::Match) else {
        unreachable!()
    };
    deck.pairs = deck.pairs[1..].into();
    teacher.change_lesson(item, |lesson| lesson.tasks[0].correct(Activity::Deck(deck)));
    let second = teacher.hand_out(item).unwrap();
    teacher.collect(vec![work.submission(&second)]);
    assert_ne!(before, ["Eva -"]);
    assert_eq!(rows(&teacher, key), before);
    assert_eq!(table(&teacher, key).hardest_words().len(), 2);
    assert!(second.lesson.earlier.is_empty());
}

#[test]
fn only_the_versions_that_went_out_are_kept() {
    let teacher = Computer::default().tab();
    let item = plan(&teacher, [mosaic("!r")]);
    teacher.hand_out(item);
    for rows in ["!g", "!b", "!y"] {
        teacher.change_lesson(item, |lesson| lesson.tasks[0].correct(mosaic(rows)));
    }
    let lesson = teacher.get(item).unwrap().lesson().unwrap().clone();
    let kept: Vec<&Activity> = lesson.versions().map(|version| version.2).collect();
    assert_eq!(kept, [&mosaic("!y"), &mosaic("!r")]);
}

#[test]
fn a_try_under_way_ends_on_its_own_version() {
    let mut first = handout([mosaic("!.r")]);
    first.lesson.mark_as_sent();
    let mut second = first.clone();
    second.lesson.tasks[0].correct(mosaic("!.g"));
    second.lesson.begin_edition(0);
    let lesson = first.merged(&second.clone()).lesson;
    let old = &first.lesson.tasks[0];

    let mut work = Work::new(1.into(), "Eva", lesson.key);
    let game = SavedGame {
        bookmark: "R".into(),
        ..SavedGame::default()
    };
    work.change(old.id, 1, |work| work.note_game(old, game, Stage::Unplayed));
    let to_play = |work: &Work| {
        work.on(old.id)
            .task_to_play(&lesson, &lesson.tasks[0])
            .activity
    };
    assert_eq!(to_play(&work), mosaic("!.r"));
    play(&mut work, old, 1, 0);
    assert_eq!(to_play(&work), mosaic("!.g"));
}

#[test]
fn a_changed_source_is_offered_once() {
    let teacher = Computer::default().tab();
    let source = teacher.add(Item::new("Chodba", crate::support::level_content("!r")));
    let item = plan(&teacher, []);
    teacher.change_lesson(item, |lesson| {
        lesson.add(source.tasks(Language::English).unwrap().remove(0))
    });
    let behind = || {
        teacher
            .lessons_behind(&teacher.get(source.id).unwrap(), Language::English)
            .len()
    };
    assert_eq!(behind(), 0);
    teacher.change(source.id, |item| {
        item.content = crate::support::level_content("!g")
    });
    assert_eq!(behind(), 1);
    teacher.follow_source(item, &teacher.get(source.id).unwrap(), Language::English);
    assert_eq!(behind(), 0);
    assert_eq!(
        teacher.hand_out(item).unwrap().lesson.tasks[0].activity,
        mosaic("!g")
    );
}

#[test]
fn a_second_device_wipes_no_mark_of_the_first() {
    let teacher = Computer::default().tab();
    let sent = teacher
        .hand_out(plan(&teacher, [mosaic("!r"), mosaic("!g")]))
        .unwrap();
    let mut phone = Work::new(1.into(), "Eva", sent.lesson.key);
    let mut laptop = phone.clone();
    play(&mut phone, &sent.lesson.tasks[0], 1, 0);
    play(&mut laptop, &sent.lesson.tasks[1], 2, 0);
    laptop.rename("Eva Malá");
    teacher.collect(vec![laptop.submission(&sent), phone.submission(&sent)]);
    assert_eq!(rows(&teacher, sent.lesson.key), ["Eva Malá 33"]);
}

#[test]
fn a_colleagues_copy_is_a_lesson_of_its_own() {
    let teacher = Computer::default().tab();
    let colleague = Computer::default().tab();
    let sent = teacher.hand_out(plan(&teacher, [mosaic("!r")])).unwrap();
    let copy = colleague.take_lesson(&sent);
    assert_eq!(colleague.take_lesson(&sent).id, copy.id);
    let hers = colleague.hand_out(copy.id).unwrap();
    teacher.collect(vec![finished(&hers, "Ján", 2).submission(&hers)]);
    assert!(rows(&teacher, sent.lesson.key).is_empty());

    let lab = Computer::default().tab();
    lab.receive(sent);
    lab.receive(hers);
    assert_eq!(lab.listed(Kind::Received).len(), 2);
}

#[test]
fn rows_are_renamed_joined_and_deleted_and_each_is_undone() {
    let teacher = Computer::default().tab();
    let sent = teacher
        .hand_out(plan(&teacher, [mosaic("!r"), mosaic("!g")]))
        .unwrap();
    let key = sent.lesson.key;
    for (pupil, task) in (1..).zip(&sent.lesson.tasks) {
        let mut work = Work::new(pupil.into(), "Eva", key);
        play(&mut work, task, 1, 0);
        teacher.collect(vec![work.submission(&sent)]);
    }
    let apart = ["Eva 3-", "Eva (2) -3"];
    assert_eq!(rows(&teacher, key), apart);

    teacher.edit_row(key, 2.into(), |edit| edit.joined_to = Some(1.into()));
    teacher.edit_row(key, 1.into(), |edit| edit.name = Some("Evka".into()));
    assert_eq!(rows(&teacher, key), ["Evka 33"]);
    let deleted = block_on(teacher.delete_row(key, &[1.into(), 2.into()])).unwrap();
    assert_eq!(teacher.items().len(), 1);
    teacher.bring_back(&deleted);
    teacher.edit_row(key, 2.into(), |edit| edit.joined_to = None);
    teacher.edit_row(key, 1.into(), |edit| edit.name = None);
    assert_eq!(rows(&teacher, key), apart);
}

#[test]
fn two_tabs_merge_one_pupils_work_and_neither_brings_deleted_work_back() {
    let sent = handout([mosaic("!r"), mosaic("!g")]);
    let computer = Computer::default();
    let one = computer.tab();
    one.open_work(Work::new(1.into(), "Eva", sent.lesson.key));
    flush(&one);
    let other = computer.tab();
    for (tab, task) in [&one, &other].into_iter().zip(&sent.lesson.tasks) {
        tab.change_work(1.into(), |work, _| play(work, task, 1, 0));
        flush(tab);
    }
    let done = |tab: &Tab| {
        tab.works()
            .iter()
            .map(|work| work.tally(&sent.lesson).done)
            .collect::<Vec<_>>()
    };
    assert_eq!(done(&computer.tab()), [2]);

    block_on(one.delete_works()).unwrap();
    other.change_work(1.into(), |work, _| work.rename("Evka"));
    flush(&other);
    assert!(other.items().is_empty() && computer.tab().items().is_empty());
    assert!(
        computer
            .0
            .local
            .borrow()
            .values()
            .all(|text| !text.contains("Ev"))
    );
}

#[test]
fn neither_the_computers_first_move_nor_a_take_back_is_a_try() {
    let against = TriangleTask::against_computer(6, Closer::Loses, Strength::Easy);
    let task = Task::new(1, NewTask::new("", Activity::Triangle(against.clone())));
    let mut work = TaskWork::default();
    let mut tries_after = |try_id, log: &str| {
        let game = SavedGame {
            log: log.into(),
            cursor: log.matches(' ').count(),
            try_id,
            ..SavedGame::default()
        };
        let stage = Stage::of(
            &game.timeline::<Triangle>(against.0.clone()),
            against.computers_moves(),
        );
        work.note_game(&task, game, stage);
        work.tries
    };
    let saves = [
        (1, "1-2 "),
        (1, "1-2 3-4 "),
        (2, "1-3 "),
        (1, "1-2 3-4 "),
        (3, "1-2 5-6 "),
    ];
    assert_eq!(
        saves.map(|(try_id, log)| tries_after(try_id, log)),
        [0, 1, 1, 1, 2]
    );
}

#[test]
fn a_watched_solution_finishes_no_task_but_an_old_result_keeps_its_star() {
    let teacher = Computer::default().tab();
    let sent = teacher.hand_out(plan(&teacher, [mosaic("!r")])).unwrap();
    let task = &sent.lesson.tasks[0];
    let mut work = Work::new(1.into(), "Eva", sent.lesson.key);
    let watched = SavedGame {
        log: "1R1S ".into(),
        cursor: 1,
        ..SavedGame::default()
    };
    work.change(task.id, 1, |work| {
        work.note_game(task, watched, Stage::Over)
    });
    let mut result = work.submission(&sent);
    assert_eq!(result.answers[0].stars, 0);

    result.answers[0].stars = 1;
    teacher.collect(vec![result]);
    assert_eq!(rows(&teacher, sent.lesson.key), ["Eva 1"]);
}
