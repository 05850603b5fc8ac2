use std::rc::Rc;

use futures::executor::block_on;
use trojhra::classroom::tasks::{MosaicTask, ProgramTask};
use trojhra::classroom::{
    Activity, Gradebook, Handout, Lesson, Marker, NewTask, Ready, SavedGame, Stage, Standing,
    Submission, Task, Work, read_mailbox,
};
use trojhra::decks::{Deck, Pair, named_deck};
use trojhra::engine::{Chance, Id, Language, Named, Rules, Session, Timeline};
use trojhra::formats::json::Document;
use trojhra::formats::link::{self, LinkError};
use trojhra::games::mosaic::program::{Brief, Script};
use trojhra::games::mosaic::{Journey, Mosaic, Solver, Verdict, campaign};
use trojhra::games::pexeso::{Card, Mode, Move, Pexeso, Place, Practice, Seat, choose_card};

use crate::support::{Computer, backup, finish, flush, level, restore};

/// The longest link whose QR code a projector shows sharply, less room for the site's address.
const CODE_ROOM: usize = 1732 - 80;

pub fn packed(record: &str) -> String {
    link::encode(&miniz_oxide::deflate::compress_to_vec_zlib(
        record.as_bytes(),
        6,
    ))
}

pub fn address(submission: &Submission) -> String {
    format!(
        "https://example.org/hry/#/results?s={}",
        packed(&submission.to_text())
    )
}

pub fn words(mode: Mode) -> Activity {
    let pairs = ["animals-sk-en", "school-sk-en"]
        .iter()
        .flat_map(|name| named_deck(name, Language::Slovak).unwrap().pairs)
        .take(20);
    Activity::of_deck(
        &Deck {
            pairs: pairs.collect(),
            ..Deck::default()
        },
        mode,
        Language::Slovak,
    )
    .unwrap()
}

pub fn mosaic(rows: &str) -> Activity {
    Activity::Mosaic(MosaicTask(level(rows)))
}

pub fn handout(activities: impl IntoIterator<Item = Activity>) -> Handout {
    let mut lesson = Lesson {
        instruction: "Poskladaj mozaiky a potom si precvič slovíčka. Výsledok odovzdaj do piatku."
            .into(),
        ..Lesson::new(Id::of("lesson"))
    };
    (1..).zip(activities).for_each(|(number, activity)| {
        lesson
            .add(NewTask::new(&format!("Úloha číslo {number}"), activity))
            .unwrap()
    });
    Handout {
        title: "Opakovanie pre 5.A".into(),
        lesson,
    }
}

/// Plays a mosaic by the solver, memory forgetfully, and matching with so many wrong matches first.
pub fn play(work: &mut Work, task: &Task, seed: u32, mut wrong_matches: usize) {
    let game = if let Activity::Mosaic(mosaic) = &task.activity {
        let mut session = Session::<Mosaic>::new(Id::ZERO, Timeline::new(mosaic.deal("", seed)));
        let mut solver = Solver::new(session.game());
        let Verdict::Winnable(mut solution) = finish(|| solver.advance()) else {
            panic!("a fair deal")
        };
        while let Some(goal) = solution.next_goal(session.game()) {
            let route = session.game().route(mosaic.0.start(), goal).unwrap();
            session
                .play(Journey {
                    steps: 50,
                    route,
                    is_shown: false,
                })
                .unwrap();
            solution.follow(goal);
        }
        SavedGame::of(&session, seed, seed)
    } else {
        let Activity::Deck(deck) = &task.activity else {
            panic!("a mosaic or a deck")
        };
        let mut session =
            Session::<Pexeso>::new(Id::ZERO, Timeline::new(deck.deal("", seed).unwrap()));
        let mut chance = Chance::new(seed);
        while !session.game().is_over() {
            let view = session.game().view();
            let next = match session.game().practice() {
                Some(Practice::Match(matching)) if !matching.is_round_over() => {
                    let place_of = |wanted: &dyn Fn(usize) -> bool| {
                        Place::all(matching.cards.len())
                            .find(|&place| matching.card(place).is_some_and(wanted))
                            .unwrap()
                    };
                    let first = place_of(&|card| card % 2 == 0);
                    let card = matching.card(first).unwrap();
                    let is_wrong = wrong_matches > 0;
                    wrong_matches = wrong_matches.saturating_sub(1);
                    Move::Match([
                        first,
                        place_of(&|other| other % 2 == 1 && (other == card + 1) != is_wrong),
                    ])
                }
                None if !view.is_mismatch() && view.cards.contains(&Card::Down) => {
                    Move::Turn(choose_card(&view, Seat::Forgetful, &mut chance).unwrap())
                }
                _ => Move::Hide,
            };
            session.play(next).unwrap();
        }
        SavedGame::of(&session, seed, seed)
    };
    work.change(task.id, 0, |work| work.note_game(task, game, Stage::Over));
}

pub fn finished(handout: &Handout, name: &str, pupil: u32) -> Work {
    let mut work = Work::new(u64::from(pupil).into(), name, handout.lesson.key);
    handout
        .lesson
        .tasks
        .iter()
        .for_each(|task| play(&mut work, task, pupil.wrapping_mul(0x9e37_79b9), 1));
    work
}

fn gradebook(lesson: Option<&Lesson>, submissions: &[Submission]) -> Gradebook {
    Gradebook::new(
        lesson,
        None,
        &submissions.iter().cloned().map(Rc::new).collect::<Vec<_>>(),
        &[],
        &mut Marker::default(),
    )
}

fn standings(book: &Gradebook) -> Vec<Vec<Standing>> {
    book.rows
        .iter()
        .map(|row| row.marks.iter().map(|mark| mark.standing).collect())
        .collect()
}

#[test]
fn the_five_largest_levels_and_twenty_pairs_fit_a_code_both_ways() {
    let mut levels: Vec<_> = campaign().filter_map(|file| file.level()).collect();
    levels.sort_by_key(|level| std::cmp::Reverse(level.board().wanted().len()));
    for mode in [Mode::Memory, Mode::Match] {
        let handout = handout(
            levels[..5]
                .iter()
                .cloned()
                .map(|level| Activity::Mosaic(MosaicTask(level)))
                .chain([words(mode)]),
        );
        assert!(
            packed(&handout.to_text()).len() <= CODE_ROOM,
            "{}",
            packed(&handout.to_text()).len()
        );
        for pupil in 1..6 {
            let submission = finished(&handout, "Alžbeta Štefániková", pupil).submission(&handout);
            assert!(
                packed(&submission.to_text()).len() <= CODE_ROOM,
                "{}",
                packed(&submission.to_text()).len()
            );
            assert_eq!(
                gradebook(Some(&handout.lesson), &[submission]).rows[0].done(),
                6
            );
        }
    }
}

#[test]
fn a_claim_that_does_not_replay_is_flagged_and_one_without_its_lesson_is_shown() {
    let mut handout = handout([mosaic("!.r/.*g"), words(Mode::Memory)]);
    let mut work = finished(&handout, "Eva", 1);
    handout
        .lesson
        .add(NewTask::new(
            "Program",
            Activity::Program(ProgramTask {
                level: level("r!g"),
                brief: Brief::default(),
            }),
        ))
        .unwrap();
    let task = handout.lesson.tasks[2].clone();
    work.change(task.id, 0, |work| {
        work.script = Some(Script::of(
            "until done {\n  if red { left } else { right }\n}",
        ));
        work.judge(&task);
        work.script = Some(Script::of("up"));
    });
    let honest = work.submission(&handout);
    let mut forged = work.submission(&handout);
    for (answer, text) in forged
        .answers
        .iter_mut()
        .zip(["0 ", "1 2 3 4 ", "left right"])
    {
        answer.attempt.text = text.into();
    }
    forged.pupil = 2.into();
    let both = [honest, forged];
    assert_eq!(
        standings(&gradebook(Some(&handout.lesson), &both)),
        [[Standing::Done; 3], [Standing::Flagged; 3]]
    );
    assert_eq!(
        standings(&gradebook(None, &both[..1])),
        [[Standing::Claimed; 3]]
    );

    handout.lesson.shift(task.id, -2);
    handout.lesson.replace(
        handout.lesson.tasks[1].id,
        NewTask::new("", words(Mode::Learn)),
        1,
    );
    assert_eq!(
        standings(&gradebook(Some(&handout.lesson), &both[..1])),
        [[
            Standing::Done,
            Standing::Untouched,
            Standing::Done,
            Standing::Claimed
        ]]
    );
}

#[test]
fn hard_words_come_from_the_first_matching_and_never_from_memory() {
    let handout = handout([words(Mode::Match), words(Mode::Memory)]);
    let mut work = finished(&handout, "Eva", 1);
    play(&mut work, &handout.lesson.tasks[0], 99, 0);
    let book = gradebook(Some(&handout.lesson), &[work.submission(&handout)]);
    let hard: Vec<(&Pair, usize)> = book.hardest_words();
    assert_eq!(
        (
            hard.len(),
            hard[0].1,
            book.rows[0].marks[0].stars,
            book.rows[0].marks[0].tries
        ),
        (2, 1, 3, 2)
    );
    assert_eq!(book.hardest_tasks(), [(0, 1, 1)]);
}

#[test]
fn links_are_found_however_a_mail_program_has_treated_them() {
    let handout = handout([mosaic("!.r/.*g"), words(Mode::Match)]);
    let sent: Vec<Submission> = (1..=30)
        .map(|pupil| finished(&handout, &format!("Žiak \"{pupil}\""), pupil).submission(&handout))
        .collect();
    let wrap = |text: &str, width: usize, end: &str| {
        text.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(end)
    };
    let mail = |(index, submission): (usize, &Submission)| {
        let link = address(submission);
        let link = match index % 6 {
            0 => wrap(&link, 20 + index, "\r\n"),
            1 => wrap(&link, 35, "\n> > "),
            2 => wrap(&link.replace('=', "=3D"), 30 + index, "=\r\n"),
            3 => format!(
                "https://safe.example/?url={}&data=05",
                link.replace('#', "%23")
                    .replace('?', "%3F")
                    .replace('=', "%3D")
            ),
            4 => format!("<{link}>."),
            _ => wrap(&link, 76, " "),
        };
        format!("Subject: my results? see below\n\n{link}\nS pozdravom Eva\n")
    };
    assert_eq!(
        read_mailbox(&sent.iter().enumerate().map(mail).collect::<String>()),
        sent.iter().cloned().map(Ok).collect::<Vec<_>>()
    );

    let link = address(&sent[0]);
    let cut = &link[..link.len() - 30];
    let altered = format!("{}Qq{}", &link[..link.len() - 22], &link[link.len() - 20..]);
    let huge = address(&Submission {
        title: "x".repeat(5_000_000),
        ..sent[0].clone()
    });
    let read = read_mailbox(&format!(
        "{cut}\n\n{altered}\n{huge}\n{link}\n#/results?s=9.abc"
    ));
    let faults: Vec<_> = read
        .iter()
        .filter_map(|read| read.as_ref().err())
        .map(|bad| (bad.number, bad.line, bad.name.as_deref(), bad.error))
        .collect();
    let name = Some("Žiak \"1\"");
    assert_eq!(
        faults,
        [
            (1, 1, name, LinkError::Damaged),
            (2, 3, name, LinkError::Damaged),
            (3, 4, name, LinkError::Expands),
            (5, 6, None, LinkError::Newer)
        ]
    );
    assert_eq!(read[3].as_ref(), Ok(&sent[0]));
}

#[test]
fn a_later_result_wins_a_repeat_counts_once_and_namesakes_stay_apart() {
    let handout = handout([mosaic("!r")]);
    let computer = Computer::default();
    let early = Work::new(1.into(), "Eva", handout.lesson.key).submission(&handout);
    let [late, namesake] =
        [1, 2].map(|pupil| finished(&handout, "Eva", pupil).submission(&handout));
    let one = computer.tab();
    let other = computer.tab();
    assert_eq!(
        one.collect(vec![late.clone(), early, late.clone()]).known,
        1
    );
    other.collect(vec![late, namesake]);
    [&one, &other].into_iter().for_each(flush);

    let elsewhere = Computer::default().tab();
    assert_eq!(restore(&elsewhere, &backup(&one)).0.results, 3);
    block_on(elsewhere.read_results(None));
    let book = Gradebook::new(
        Some(&handout.lesson),
        None,
        &elsewhere.results_of(handout.lesson.key),
        &[],
        &mut Marker::default(),
    );
    assert_eq!(standings(&book), [[Standing::Done]; 2]);
    block_on(one.delete_results(handout.lesson.key)).unwrap();
    assert!(computer.tab().items().is_empty());
}

#[test]
fn a_result_is_there_after_a_reload_that_came_before_its_save() {
    let handout = handout([mosaic("!r")]);
    let computer = Computer::default();
    let result = finished(&handout, "Eva", 1).submission(&handout);
    computer.tab().collect(vec![result.clone()]);
    let reloaded = computer.tab();
    block_on(reloaded.read_results(None));
    assert_eq!(reloaded.results_of(result.lesson), [Rc::new(result)]);
}

#[test]
fn the_ready_lessons_are_whole_in_every_language() {
    for &language in Language::ALL {
        assert_eq!(
            Ready::ALL
                .iter()
                .map(|ready| ready.tasks(language).len())
                .collect::<Vec<_>>(),
            [8, 5, 7]
        );
    }
}
