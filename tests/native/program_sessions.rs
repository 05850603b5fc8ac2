//! Building, running and keeping a program.

use std::rc::Rc;

use trojhra::engine::{Chance, Direction, Effect, Language, Named, Outcome};
use trojhra::games::mosaic::program::{
    Brief, CourseTask, Edit, Ending, Input, Line, ProgramEditor, ProgramSession, Refusal, Script,
    Task, TaskFile, Tool, course,
};
use trojhra::games::mosaic::{Colour, Place};
use trojhra::library::TaskName;

use crate::support::{Computer, backup, level, restore};

fn session(rows: &str, text: &str) -> ProgramSession {
    ProgramSession::new(
        Rc::new(Task::new(level(rows), Brief::default())),
        Some(&Script::of(text)),
        Chance::new(1),
    )
}

/// Returns how long it took, and whether it solved the task.
fn carry_out(session: &mut ProgramSession, input: Input) -> (u32, Option<Outcome>) {
    let mut waited = 0;
    let mut outcome = None;
    session.input(input);
    loop {
        let effects = session.take_effects();
        if effects.is_empty() {
            return (waited, outcome);
        }
        for effect in effects {
            match effect {
                Effect::StartTimer(wait) if session.is_running => {
                    waited += wait;
                    session.input(Input::Timer);
                }
                Effect::Think => while session.think() {},
                Effect::Finished(finished) => outcome = Some(finished),
                _ => {}
            }
        }
    }
}

fn after(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut editor = ProgramEditor::new(&Script::of(text), Tool::ALL);
    edits
        .into_iter()
        .for_each(|edit| editor.edit(edit).unwrap());
    editor
        .text(Language::English)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_tapped_block_goes_to_the_cursor_and_a_block_moves_whole() {
    assert_eq!(
        after("", [4, 3, 0].map(|index| Edit::Add(index, None))),
        "repeat 3 { right up }"
    );
    assert_eq!(
        after(
            "repeat 2 { up } left",
            [Edit::Shift(Direction::Up), Edit::Shift(Direction::Up)]
        ),
        "repeat 2 { left up }"
    );
    assert_eq!(
        after("if red { up } else { } left", [Edit::Move(2, 5)]),
        "left if red { up } else { }"
    );
    assert_eq!(
        after("if red { up } left", [Edit::Move(0, 2)]),
        "if red { up } left"
    );
    assert_eq!(
        after("A define A { up } A left", [Edit::Remove(Some(3))]),
        "left"
    );
    assert_eq!(
        after(
            "A define A { }",
            [
                Edit::Adjust(1, Line::Define("hop".into())),
                Edit::Undo,
                Edit::Redo
            ]
        ),
        "hop define hop { }"
    );
    assert_eq!(
        ProgramEditor::new(&Script::of("define A { }"), Tool::ALL)
            .edit(Edit::Adjust(0, Line::Define("up".into()))),
        Err(Refusal::BadName)
    );
}

#[test]
fn a_text_with_a_mistake_is_kept_beside_the_last_good_blocks() {
    let mut editor = ProgramEditor::new(&Script::of("up"), Tool::ALL);
    editor
        .edit(Edit::Type(Language::Slovak, "hore dol".into()))
        .unwrap();
    editor.edit(Edit::Add(0, None)).unwrap();
    let mut reopened = ProgramEditor::new(&editor.script(), Tool::ALL);
    assert_eq!(
        (
            reopened.text(Language::Czech).as_str(),
            reopened.program().blocks()
        ),
        ("hore dol", 1)
    );
    reopened.edit(Edit::DiscardText).unwrap();
    assert_eq!(reopened.text(Language::Czech), "nahoru\n");
}

#[test]
fn one_deal_does_not_solve_a_shuffled_task_and_a_failed_deal_waits_on_the_board() {
    let mut session = session("r!g", "");
    let route = if session.deal.queue()[0] == Colour::Red {
        "left right"
    } else {
        "right left"
    };
    let first = session.deal.clone();
    session.input(Input::Edit(Edit::Type(Language::English, route.into())));
    assert_eq!(
        (carry_out(&mut session, Input::Run).1, session.ending()),
        (None, Some(Ending::Won))
    );
    assert_eq!(
        (carry_out(&mut session, Input::Check).1, session.ending()),
        (None, Some(Ending::Unfinished))
    );
    assert!(session.deal.queue() != first.queue() && !session.playback.has_begun());
    session.input(Input::Edit(Edit::Replace(Script::of(
        "until done { if red { left } else { right } }",
    ))));
    assert_eq!(session.ending(), None);
    assert_eq!(
        carry_out(&mut session, Input::Check).1,
        Some(Outcome::Solved { cost: 4 })
    );
}

#[test]
fn a_bump_marks_its_block_and_its_cell() {
    let mut session = session("!.*/..r", "repeat 2 { right }");
    (0..3).for_each(|_| session.input(Input::Step));
    assert_eq!(
        (
            session.playback.run.line,
            session.playback.bump(),
            session.playback.path.len()
        ),
        (Some(1), Some(Place::new(2)), 1)
    );
}

#[test]
fn a_long_or_endless_run_ends_soon() {
    let endless = "until done { up }";
    let long = "repeat 99 { repeat 99 { up up } } right";
    for (text, ending, most_ms) in [
        (endless, Ending::Endless, 4000),
        (long, Ending::Won, 14_000),
    ] {
        let mut session = session("!r", text);
        assert!(carry_out(&mut session, Input::Run).0 < most_ms);
        assert_eq!(session.ending(), Some(ending));
    }
}

#[test]
fn another_tab_and_a_backup_never_bury_a_program() {
    let computer = Computer::default();
    let task = TaskName::File("01-sviecka".into());
    let one = computer.tab();
    let other = computer.tab();
    let [a, ab, c, d] = ["up", "up down", "left", "right"].map(Script::of);
    one.local.save_program(&task, a.clone(), None);
    one.local.save_program(&task, ab.clone(), Some(&a));
    other.local.save_program(&task, c.clone(), Some(&a));
    assert_eq!(one.local.program(&task).earlier, std::slice::from_ref(&ab));

    let elsewhere = Computer::default().tab();
    elsewhere.local.save_program(&task, d.clone(), None);
    for _ in 0..2 {
        restore(&elsewhere, &backup(&one)).1.unwrap();
    }
    let saved = elsewhere.local.program(&task);
    assert_eq!(
        (saved.script, saved.earlier, elsewhere.local.last_task()),
        (Some(d), vec![c, ab], Some(task))
    );
}

#[test]
fn a_hint_follows_the_tasks_own_solution_and_goes_further_each_time() {
    let task = CourseTask::named("10-pyramida")
        .unwrap()
        .task(Language::English)
        .unwrap();
    let start = task.level.start().index();
    let cols = task.level.board().cols();
    let mut session = ProgramSession::new(task.into(), None, Chance::new(1));
    let shown = [(); 5].map(|()| {
        session.input(Input::Hint);
        let hint = session.solution_hint.as_ref().unwrap();
        (hint.way.trail.len(), hint.lines.len())
    });
    assert_eq!(shown, [(4, 0), (7, 0), (10, 0), (10, 1), (10, 2)]);
    let trail: Vec<usize> = session
        .hint()
        .unwrap()
        .trail
        .iter()
        .map(|place| place.index())
        .collect();
    assert_eq!(
        trail[..3],
        [start - cols, start - cols + 1, start - 2 * cols + 1]
    );
}

#[test]
fn a_forbidden_block_stays_a_block_and_does_not_run_until_it_is_removed() {
    let task = CourseTask::named("01-sviecka")
        .unwrap()
        .task(Language::English)
        .unwrap();
    let script = Script::of("repeat 3 { right }");
    let mut session = ProgramSession::new(task.into(), Some(&script), Chance::new(1));
    session.input(Input::Run);
    assert!(
        session.editor.error().is_none()
            && session.editor.mistake().is_some()
            && !session.is_running
    );
    session.input(Input::Edit(Edit::Remove(Some(0))));
    assert!(session.editor.mistake().is_none());
}

#[test]
fn every_task_has_a_chapter_and_a_colour_for_each_wall() {
    for file in course() {
        let task = file.task(Language::English).unwrap();
        let walls: Vec<bool> = task
            .level
            .board()
            .cells()
            .iter()
            .map(|cell| cell.is_solid())
            .collect();
        assert_eq!(
            file.paint()
                .chars()
                .map(|letter| letter != '.')
                .collect::<Vec<_>>(),
            walls,
            "{}",
            file.name
        );
        assert!(file.chapter().is_some());
    }
    assert_eq!(
        TaskFile::parse("blocks: moves\nstar: 3\ntitle-xx: A\ntitle-sk: A")
            .unwrap()
            .unknown_keys(),
        ["star", "title-xx"]
    );
}
