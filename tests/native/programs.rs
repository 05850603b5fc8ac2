//! The language, its interpreter and the course.

use std::rc::Rc;

use proptest::prelude::*;
use trojhra::engine::{Chance, Direction, Language, Named, Rules};
use trojhra::games::mosaic::program::{
    Brief, Edit, Ending, Fault, Finding, Line, Program, ProgramEditor, Run, Script, Task, TaskFile,
    Test, Tool, Trial, course,
};
use trojhra::games::mosaic::{Colour, Drawing, Level, Mosaic, Setup, Step, Walk};

use crate::support::{dealt, level, mosaic_setup, random_level, seeded};

pub fn program(text: &str) -> Rc<Program> {
    Rc::new(Program::parse(text, Tool::ALL).unwrap())
}

fn ending(rows: &str, queue: &str, text: &str) -> Ending {
    Run::new(program(text), &mosaic_setup(rows, queue)).finish()
}

fn trial(rows: &str, text: &str) -> Finding {
    Trial::new(program(text), &Task::new(level(rows), Brief::default())).finish()
}

#[test]
fn the_words_of_all_three_languages_are_read_in_any_case_and_without_accents() {
    let english = program(
        "until done { if red { repeat 3 { right } } else { while free down { down left up } } }",
    );
    for text in [
        "až do konca { ak červený { opakuj 3 { vpravo } } inak { kým voľno dole { dole vľavo hore } } }",
        "AZ DO KONCE{KDYZ CERVENY{OPAKUJ 3{VPRAVO}}JINAK{DOKUD VOLNO DOLU{DOLU VLEVO NAHORU}}}",
        "\u{feff}Until\r\nDone {ak c\u{30c}erveny\u{301} {repeat 03 {doprava;}}\nelse{\tkym free dolů {down,\u{a0}left, hore}}}",
    ] {
        assert_eq!(program(text), english);
    }
    assert_eq!(
        program("skok príkaz Skôk { hore } SKOK").text(Language::Czech),
        "Skôk\npříkaz Skôk {\n  nahoru\n}\nSkôk\n"
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let deep = "repeat 2 {\n".repeat(31);
    for (text, line, fault) in [
        (
            "up\n\nrigth\nrepeat {",
            3,
            Fault::UnknownWord("rigth".into()),
        ),
        ("up\nrepeat\nleft", 2, Fault::NoCount),
        ("repeat 100 { }", 1, Fault::NoCount),
        ("repeat 0 { }", 1, Fault::NoCount),
        ("if pink { }", 1, Fault::NoTest),
        ("while free { }", 1, Fault::NoTest),
        ("up\nrepeat 2\nup\n}", 2, Fault::NoOpening),
        ("up\nif red {\nrepeat 2 {\n}\nup", 2, Fault::Unclosed),
        ("up\n}", 2, Fault::StrayBrace),
        ("repeat 2 { }\nelse { }", 2, Fault::StrayElse),
        ("if red { } else { } else { }", 1, Fault::StrayElse),
        ("define hore { }", 1, Fault::BadName),
        (
            "define a { }\ndefine Á { }",
            2,
            Fault::NameTaken("Á".into()),
        ),
        (&"up\n".repeat(2001), 2001, Fault::TooLong),
        (&deep, 31, Fault::TooDeep),
    ] {
        let error = Program::parse(text, Tool::ALL).unwrap_err();
        assert_eq!((error.line, error.fault), (line, fault), "{text}");
    }
    assert_eq!(
        Program::parse("up\nKým red { }", &[Tool::If])
            .unwrap_err()
            .fault,
        Fault::NotOffered(Tool::While)
    );
}

#[test]
fn a_run_ends_in_one_of_four_ways() {
    assert_eq!(ending("!r*", "r", "right right right"), Ending::Won);
    assert_eq!(ending("!rr", "rr", "right right"), Ending::Bumped);
    assert_eq!(ending("!.r", "r", "right"), Ending::Unfinished);
    assert_eq!(ending("!r", "r", ""), Ending::Unfinished);
    assert_eq!(
        ending("!rg", "rg", "while red { up } right right right"),
        Ending::Won
    );
    assert_eq!(
        ending("!r", "r", "if free left { left } else { right }"),
        Ending::Won
    );
    for endless in [
        "until done { }",
        "until done { left }",
        "while red { }",
        "define a { a } a",
        "repeat 99 { repeat 99 { repeat 99 { repeat 99 { } } } }",
    ] {
        assert_eq!(ending("!r", "r", endless), Ending::Endless, "{endless}");
    }
}

#[test]
fn the_limits_are_a_hundred_nested_calls_and_a_hundred_thousand_commands() {
    let corridor = |length: usize| format!("!{}r", ".".repeat(length - 1));
    assert_eq!(
        [100, 101].map(|length| ending(&corridor(length), "r", "define a { right a } a")),
        [Ending::Won, Ending::Endless]
    );
    // The loops count 1 + 41 × (1 + 53 × 46) = 100,000 without the last move.
    let idle =
        |inner: u32| format!("repeat 41 {{ repeat 53 {{ repeat {inner} {{ up }} }} }} right");
    assert_eq!(
        [44, 45].map(|inner| ending("!r", "r", &idle(inner))),
        [Ending::Won, Ending::Endless]
    );
}

#[test]
fn a_check_tries_every_winnable_deal_or_two_hundred() {
    assert_eq!(
        trial("r!g", "until done { if red { left } else { right } }"),
        Finding::WinsAll { deals: 2 }
    );
    assert!(
        matches!(trial("r!g", "right left"), Finding::Breaks { deal, ending: Ending::Unfinished, won: 0 } if Colour::letters(deal.queue()) == "rg")
    );
    assert_eq!(
        trial("******/*!rgb*/******", "until done { right }"),
        Finding::WinsAll { deals: 1 }
    );
    assert_eq!(trial("!*r", "right"), Finding::NoDeal);
    let stripes = "until done { if red { if free up { up } else { right } } else { if free down { down } else { right } } }";
    for (width, deals) in [(4, 70), (5, 200), (40, 200)] {
        assert_eq!(
            trial(
                &format!(
                    "{}/!{}/{}",
                    "r".repeat(width),
                    ".".repeat(width - 1),
                    "b".repeat(width)
                ),
                stripes
            ),
            Finding::WinsAll { deals }
        );
    }
}

fn moves(solution: &Rc<Program>, deal: &Setup) -> String {
    let mut run = Run::new(solution.clone(), deal);
    let mut moves = String::new();
    while run.ending.is_none() {
        run.step();
        moves.extend(
            run.motion
                .map(|motion| Line::Move(motion.direction).words(Language::English) + " "),
        );
    }
    moves
}

#[test]
fn the_course_is_solved_within_three_stars_and_never_by_a_memorised_route() {
    let mut taught = Vec::new();
    let mut shuffled = 0;
    let mut to_mend = 0;
    for file in course() {
        let task = file.task(Language::English).unwrap();
        let solution = Rc::new(file.solution().unwrap());
        let wins = |program: Rc<Program>| {
            matches!(Trial::new(program, &task).finish(), Finding::WinsAll { .. })
        };
        assert!(
            wins(solution.clone()) && solution.blocks() as u32 <= task.brief.par.unwrap(),
            "{}",
            file.name
        );
        assert!(
            !wins(program(&task.brief.start))
                && Program::parse(&solution.text(Language::Slovak), &task.brief.tools).is_ok()
        );
        assert_eq!(
            task.fixed_deal().map(|deal| Colour::letters(deal.queue())),
            task.brief.queue
        );
        if task.fixed_deal().is_none() {
            shuffled += 1;
            assert!(
                (0..10).all(|seed| !wins(program(&moves(
                    &solution,
                    &task.deal(&mut Chance::new(seed))
                )))),
                "{}",
                file.name
            );
        }
        to_mend += usize::from(!task.brief.start.is_empty());
        for tool in solution.lines().iter().filter_map(Line::tool) {
            taught.extend((!taught.contains(&tool)).then_some(tool));
        }
        assert!(
            task.brief.tools.iter().all(|tool| taught.contains(tool)),
            "{}",
            file.name
        );
        for &language in Language::ALL {
            let sentence = file.task(language).unwrap().brief.instruction;
            assert!(
                sentence.find('.') == Some(sentence.len() - 1) && file.title(language) != file.name,
                "{sentence}"
            );
        }
    }
    assert!(course().count() >= 20 && shuffled >= 5 && to_mend >= 3);
    assert_eq!(taught, Tool::ALL);
}

#[test]
fn a_task_survives_its_file() {
    let brief = Brief {
        instruction: "Pozor: 2 3".into(),
        tools: vec![Tool::If],
        queue: Some("gr".into()),
        start: "up\nleft".into(),
        par: Some(4),
    };
    let task = Task::new(level("!rg"), brief);
    let text = Drawing::from(task.clone()).to_file();
    assert_eq!(
        Task::new(
            Level::parse(&text).unwrap(),
            TaskFile::parse(&text).unwrap().brief(Language::Czech)
        ),
        task
    );
    assert!(TaskFile::parse("Téma: ryby\n20 30\n!r").is_none());
}

fn random_edit(editor: &ProgramEditor, chance: &mut Chance) -> Edit {
    let mut place = || chance.below(editor.program().lines().len() + 2);
    let line = place();
    let gap = place();
    let test = Test::all().nth(chance.below(8)).unwrap();
    match chance.below(16) {
        0 => Edit::Remove(Some(line)),
        1 | 2 => Edit::Move(line, gap),
        3 => Edit::Shift(chance.pick(&[Direction::Up, Direction::Down]).unwrap()),
        4 => Edit::Adjust(
            line,
            Line::Define(
                chance
                    .pick(&[
                        "a",
                        "Á",
                        "red",
                        "voľno",
                        "ak",
                        "až",
                        "2x",
                        "dva kroky",
                        "{",
                        "",
                        "skok_2",
                    ])
                    .unwrap()
                    .into(),
            ),
        ),
        5 => Edit::Adjust(
            line,
            [Line::If(test), Line::While(test), Line::Repeat(99)][chance.below(3)].clone(),
        ),
        6 => Edit::Undo,
        _ => Edit::Add(chance.below(editor.palette().len()), Some(gap)),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn blocks_to_text_and_back_changes_nothing(seed: u32) {
        let mut editor = ProgramEditor::new(&Script::default(), Tool::ALL);
        let mut chance = Chance::new(seed);
        for _ in 0..60 {
            let _ = editor.edit(random_edit(&editor, &mut chance));
            let text = editor.text(chance.pick(Language::ALL).unwrap());
            prop_assert_eq!(&program(&text), editor.program(), "{}", text);
        }
        Run::new(editor.program().clone(), &mosaic_setup("!.r/.*g", "gr")).finish();
    }

    #[test]
    fn a_move_is_an_arrow_key(seed: u32, arrows in prop::collection::vec(prop::sample::select(Direction::ALL), 0..60)) {
        let deal = dealt(random_level(seed), trojhra::games::mosaic::Deal::Any, seed);
        let mut game = Mosaic::start(&deal);
        let mut walk = Walk::new(&game);
        let mut is_blocked = false;
        for &arrow in &arrows {
            match walk.step(&game, arrow) {
                Step::Blocked => { is_blocked = !game.is_over(); break }
                Step::Moved => {}
                Step::Arrived(journey) => { game.play(&journey).unwrap(); walk = Walk::new(&game) }
            }
        }
        let text: String = arrows.iter().map(|&arrow| Line::Move(arrow).words(Language::Slovak) + " ").collect();
        let mut run = Run::new(program(&text), &deal);
        let ending = run.finish();
        prop_assert_eq!((run.game.board(), run.game.queue(), run.place), (game.board(), game.queue(), walk.place));
        prop_assert_eq!((ending == Ending::Bumped, ending == Ending::Won), (is_blocked, game.is_over()));
    }
}
