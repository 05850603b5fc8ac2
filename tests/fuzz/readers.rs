//! Feeds bytes to each reader and uses whatever it accepts.
//! The fuzzer and the native tests share it.

#[path = "memory.rs"]
pub mod memory;

use std::io::{Cursor, Write};
use std::rc::Rc;

use memory::Computer;
use trojhra::engine::{Chance, Language, Named, Rules, Session, Stored};
use trojhra::formats::query::{Query, QueryError};
use trojhra::formats::{link, text};
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::i18n::Message;
use trojhra::library::{Saves, Stop, Store};
use trojhra::{decks, import};

pub type Reader = fn(&[u8]);

pub const READERS: [(&str, Reader); 10] = [
    ("level", level),
    ("list", list),
    ("file", file),
    ("document", document),
    ("deck", deck),
    ("link", link),
    ("save", save),
    ("backup", backup),
    ("program", program),
    ("classroom", classroom),
];

fn explain(error: impl Into<Message>) {
    let message = error.into();
    for &language in Language::ALL {
        assert!(
            message
                .try_get(language)
                .is_some_and(|sentence| sentence.ends_with('.')),
            "{message:?}"
        );
    }
}

fn level(bytes: &[u8]) {
    match mosaic::Level::parse(&String::from_utf8_lossy(bytes)) {
        Ok(level) => {
            assert_eq!(
                mosaic::Level::parse(&level.layout().to_file()).as_ref(),
                Ok(&level)
            );
            let winnable = level.faults().is_empty();
            let setup = mosaic::Setup::deal(
                level,
                mosaic::Source::Own,
                "",
                mosaic::Deal::Fair,
                &mut Chance::new(1),
            );
            let verdict = mosaic::Solver::new(&mosaic::Mosaic::start(&setup)).advance();
            assert_eq!(
                matches!(verdict, Some(mosaic::Verdict::Winnable(_))),
                winnable
            );
        }
        Err(error) => explain(error),
    }
}

fn program(bytes: &[u8]) {
    use mosaic::program::{Program, Run, Tool};
    let text = String::from_utf8_lossy(bytes);
    match Program::parse(&text, Tool::ALL) {
        Ok(program) => {
            for &language in Language::ALL {
                assert_eq!(
                    Program::parse(&program.text(language), Tool::ALL).as_ref(),
                    Ok(&program)
                );
            }
            let level = mosaic::Level::parse("1 1\n!.r\n.*g").unwrap();
            Run::new(
                Rc::new(program),
                &mosaic::Setup::with_queue(level, "gr").unwrap(),
            )
            .finish();
        }
        Err(error) => {
            assert!(error.line >= 1);
            explain(trojhra::i18n::programming::mistake(
                &error,
                Language::English,
            ));
        }
    }
}

/// The bytes as a class list, a mailbox, a lesson, and a result for every kind of task.
fn classroom(bytes: &[u8]) {
    use trojhra::classroom::tasks::{Effort, Judgement, TaskKind};
    use trojhra::classroom::{Activity, Answer, Attempt, Handout, read_mailbox};
    use trojhra::formats::json::Document;
    let text = String::from_utf8_lossy(bytes);
    assert!(
        trojhra::import::ClassTable::read(&text)
            .names()
            .iter()
            .all(|name| !name.is_empty())
    );
    let packed = link::encode(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    for bad in read_mailbox(&format!("#/results?s={packed}\n{text}"))
        .into_iter()
        .filter_map(Result::err)
    {
        explain(trojhra::i18n::results::refused(&bad, Language::English));
    }
    let lesson = Handout::from_text(&text)
        .or_else(|_| Handout::from_text(include_str!("../frozen/v4/linked-lesson.txt")))
        .unwrap()
        .lesson;
    let answer = Answer {
        stars: 3,
        attempt: Attempt {
            seed: 1,
            text: text.into(),
            version: None,
        },
        ..Answer::default()
    };
    for activity in lesson
        .tasks
        .iter()
        .map(|task| &task.activity)
        .chain([&Activity::Drawing])
    {
        let effort = Effort {
            tries: 1,
            helped: false,
        };
        let judgement = trojhra::with_kind!(activity, |kind| kind.judge(&answer.attempt, effort));
        assert!(!matches!(judgement, Judgement::Done(4..)));
    }
}

fn list(bytes: &[u8]) {
    let text = text::clean(&String::from_utf8_lossy(bytes));
    let read = |text: &str, choices| import::List::read(text, &choices, &import::Pictures::new());
    import::as_level(&text, true, true)
        .and_then(Result::err)
        .into_iter()
        .for_each(explain);
    let list = match read(&text, import::Choices::default()) {
        Ok(list) => list,
        Err(error) => return explain(error),
    };
    assert!(!list.pairs.is_empty() || !list.remarks.is_empty());
    for doubt in list.doubts {
        let other = read(&text, doubt.other).map(|other| other.doubts);
        assert!(
            !other
                .unwrap_or_default()
                .iter()
                .any(|again| again.about == doubt.about)
        );
    }
    let deck = decks::Deck {
        pairs: list.pairs,
        ..Default::default()
    };
    let exported = read(
        &text::clean(&import::to_csv(&deck)),
        import::Choices::default(),
    );
    assert_eq!(
        exported.map(|list| list.pairs).unwrap_or_default(),
        deck.pairs
    );
    use_deck(&deck);
}

fn file(bytes: &[u8]) {
    match import::file::open(
        bytes,
        &import::ReadOptions {
            language: Language::Slovak,
            encoding: None,
        },
    ) {
        Ok(contents) => assert!(
            contents
                .sheets
                .iter()
                .flat_map(|sheet| &sheet.text)
                .all(|text| !text.contains(text::is_stray))
        ),
        Err(error) => explain(error),
    }
}

/// The bytes are what an archive holds, which its checksums would otherwise keep from the fuzzer.
fn document(bytes: &[u8]) {
    for names in [&["content.xml"][..], &["h5p.json", "content/content.json"]] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in names {
            let stored = zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Stored);
            zip.start_file(name, stored).unwrap();
            zip.write_all(bytes).unwrap();
        }
        file(&zip.finish().unwrap().into_inner());
    }
}

fn use_deck(deck: &decks::Deck) {
    let faults = deck.faults();
    for (index, fault) in faults.iter().enumerate() {
        if let Some(decks::PairFault::SharesFace(other)) = *fault {
            let clashing = decks::Deck {
                pairs: [index, other].map(|at| deck.pairs[at].clone()).into(),
                ..Default::default()
            };
            assert!(other != index && faults[other].is_some() && !clashing.can_be_dealt());
        }
    }
    assert!(deck.can_be_dealt() || faults.iter().filter(|fault| fault.is_none()).count() < 2);
    if let Some(setup) = pexeso::Setup::deal(pexeso::Table::default(), deck, &mut Chance::new(1)) {
        assert_eq!(pexeso::Setup::from_text(&setup.to_text()), Ok(setup));
    }
}

fn deck(bytes: &[u8]) {
    let tab = Computer::default().tab();
    if let (_, Err(Stop::Fault(error))) = memory::restore(&tab, bytes) {
        explain(error);
    }
    tab.items()
        .iter()
        .filter_map(|item| item.deck())
        .for_each(|deck| use_deck(&deck));
}

/// The bytes are tried as a query, and as the record that the browser unpacks from one.
fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let plain = Query::parse(&text);
    let mut shared = Query::default();
    shared.unpacked = Some(text.into());
    if let Some(Err(error)) = plain.get(link::PARAMETER).map(link::decode) {
        explain(QueryError::Link(error));
    }
    for query in [plain, shared] {
        mosaic::Request::from_query(&query).map_or_else(explain, drop);
        triangle::Position::from_query(&query).map_or_else(explain, drop);
        pexeso::Request::from_query(&query)
            .map_or_else(explain, |request| request.deck.iter().for_each(use_deck));
    }
}

/// The bytes are a save's three records, one after another.
fn save(bytes: &[u8]) {
    fn resume<G: Rules>(text: &str) -> Option<Session<G>> {
        let computer = Computer::default();
        for (part, record) in ["setup", "moves", "bookmark"]
            .iter()
            .zip(text.split_inclusive("\nend\n"))
        {
            computer.set(&format!("trojhra.{}.{part}", G::NAME), record);
        }
        Saves::new(Rc::new(computer.local())).resume().ok()?
    }
    let text = String::from_utf8_lossy(bytes);
    if let Some(session) = resume::<mosaic::Mosaic>(&text) {
        let walk = mosaic::Walk::resume(session.game(), session.bookmark());
        assert!(!session.game().board()[walk.place].is_solid());
    }
    if let Some(session) = resume::<triangle::Triangle>(&text) {
        assert!(session.game().is_over() || !session.game().free_edges().is_empty());
    }
    if let Some(session) = resume::<pexeso::Pexeso>(&text) {
        let choice = pexeso::choose_card(
            &session.game().view(),
            pexeso::Seat::Perfect,
            &mut Chance::new(1),
        );
        assert!(
            choice.is_some() || session.game().is_over() || session.game().view().is_mismatch()
        );
    }
}

/// Whatever a file brings in survives a backup of its own.
fn backup(bytes: &[u8]) {
    let home = Computer::default();
    let school = Computer::default();
    let _ = memory::restore(&home.tab(), bytes);
    let (report, ended) = memory::restore(&school.tab(), &memory::backup(&home.tab()));
    assert_eq!((report.missing.count(), ended), (0, Ok(())));
    let held = |computer: &Computer| {
        let items = computer.tab().items();
        items
            .iter()
            .map(|item| (item.id, item.binned, item.content.clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(held(&school), held(&home));
}
