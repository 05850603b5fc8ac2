//! Every released format still opens whole. The samples in `tests/frozen/` are never edited.

use std::rc::Rc;

use futures::executor::block_on;
use trojhra::decks;
use trojhra::engine::{Grade, Language, Rules, Session, Stored};
use trojhra::formats::json::Document;
use trojhra::formats::link;
use trojhra::formats::query::Query;
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::library::{Binary, Content, Item, OwnFile, Saves, Settings, Store, TaskName};

use crate::fuzzed::memory::Bytes;
use crate::support::{Computer, Tab, file, folder, level_content, names, restore, text_deck};

fn text(name: &str) -> String {
    String::from_utf8(file(&format!("frozen/v1/{name}"))).unwrap()
}

/// A browser as version 1 left it.
pub fn stored() -> Computer {
    let computer = Computer::default();
    for (name, _) in folder("frozen/v1") {
        if let Some(game) = name
            .strip_prefix("save-")
            .and_then(|rest| rest.strip_suffix(".txt"))
        {
            for (part, record) in ["setup", "moves", "bookmark"]
                .iter()
                .zip(text(&name).split_inclusive("\nend\n"))
            {
                computer.set(&format!("trojhra.{game}.{part}"), record);
            }
        } else if name.starts_with("trojhra.") {
            computer.set(&name, &text(&name));
        }
    }
    // Its database held the lines of a deck's file apart.
    let deck_file = text("deck.trojhra");
    let (deck, photo) = deck_file.split_once("\nphoto\t").unwrap();
    computer.0.first_version.borrow_mut().extend([
        ("deck/0c25fc2f3e729e37".into(), format!("{deck}\nend\n")),
        (
            "photo/f9a42d55d434645d".into(),
            photo.lines().next().unwrap().into(),
        ),
    ]);
    computer
}

fn resumed<G: Rules>() -> Session<G> {
    Saves::new(Rc::new(stored().local()))
        .resume()
        .unwrap()
        .unwrap()
}

fn linked(address: &str) -> Query {
    let mut query = Query::parse(address.split_once('?').unwrap().1);
    let compressed = link::decode(query.get("s").unwrap()).unwrap();
    query.unpacked =
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&compressed).unwrap()).ok();
    query
}

pub fn assert_profile(tab: &Tab) {
    assert_eq!(
        tab.local.settings(),
        Settings {
            language: Some(Language::Czech),
            contrast: true,
            ..Settings::default()
        }
    );
    assert_eq!(
        tab.local.progress().best(&mosaic::best_key("01-semafor")),
        Some(8)
    );
    assert_eq!(names(tab), ["Chodba", "Skica", "Zvieratá"]);
    assert!(
        tab.items()
            .iter()
            .any(|item| item.name == "Chodba" && item.content == level_content("!rg"))
    );
    let item = tab
        .items()
        .into_iter()
        .find(|item| item.name == "Skica")
        .unwrap();
    let draft = item.drawing().unwrap();
    assert_eq!(
        (item.name.as_str(), draft.layout.to_file().as_str()),
        ("Skica", "10 20\n!.y\n")
    );
    assert_eq!(draft.typed.as_deref(), Some("10 20\n!.yx\n"));
    assert_deck(tab);
}

fn assert_deck(tab: &Tab) {
    let item = tab
        .items()
        .into_iter()
        .find(|item| item.name == "Zvieratá")
        .unwrap();
    assert_eq!(
        item.deck().unwrap().pairs[..2],
        text_deck(&[("kôň", "horse"), ("žaba", "frog")]).pairs
    );
    let photo = block_on(tab.photo(item.content.media_ids()[0])).unwrap();
    assert!(photo.0.starts_with(&[0xff, 0xd8]) && photo.media_type() == "image/jpeg");
}

#[test]
fn a_mosaic_save_opens() {
    let session = resumed::<mosaic::Mosaic>();
    assert_eq!(
        session
            .game()
            .queue()
            .iter()
            .map(|colour| colour.letter())
            .collect::<String>(),
        "rbry"
    );
    assert_eq!(
        mosaic::Walk::resume(session.game(), session.bookmark()),
        mosaic::Walk {
            place: mosaic::Place::new(11),
            steps: 1,
            is_shown: false
        }
    );
    assert_eq!(session.game().steps(), 9);
}

#[test]
fn a_triangle_save_and_the_game_before_it_open() {
    let mut saves = Saves::<triangle::Triangle>::new(Rc::new(stored().local()));
    let session = saves.resume().unwrap().unwrap();
    assert_eq!(
        (
            session.log(),
            session.cursor(),
            session.setup().names[0].as_str()
        ),
        ("1-2 3-4 1-3 ", 2, "Žofia")
    );
    let session = saves.take_back(&session, None).unwrap().unwrap();
    assert_eq!((session.game().vertices(), session.log()), (5, "1-2 "));
}

#[test]
fn a_pexeso_save_opens() {
    let session = resumed::<pexeso::Pexeso>();
    assert_eq!(
        session.game().view().cards[0],
        pexeso::Card::Up(decks::Face::Text("žaba".into()))
    );
    assert_eq!(
        (
            session.setup().table.players[1].name.as_str(),
            session.setup().table.again
        ),
        ("Ján", false)
    );
}

#[test]
fn settings_progress_levels_and_the_draft_open() {
    assert_profile(&stored().tab());
}

#[test]
fn a_deck_file_and_a_backup_open() {
    for version in ["v1", "v2"] {
        let tab = Computer::default().tab();
        let other = Computer::default().tab();
        restore(&tab, &file(&format!("frozen/{version}/deck.trojhra")))
            .1
            .unwrap();
        assert_deck(&tab);
        restore(&other, &file(&format!("frozen/{version}/backup.trojhra")))
            .1
            .unwrap();
        assert_profile(&other);
    }
}

#[test]
fn the_second_versions_items_journal_and_sessions_open() {
    let computer = Computer::default();
    for (name, bytes) in folder("frozen/v2") {
        let text = String::from_utf8_lossy(&bytes).into_owned();
        if let Some(id) = name.strip_prefix("item-") {
            computer
                .0
                .records
                .borrow_mut()
                .insert(format!("item/{id}"), text);
        } else if name.starts_with("trojhra.") {
            computer.set(&name, &text);
        }
    }
    let tab = computer.tab();
    assert_eq!(names(&tab), ["Chodba 5.A", "Skica", "Zvieratá"]);
    assert!(
        tab.items()
            .iter()
            .any(|item| item.author == "Eva" && item.content == level_content("!rg"))
    );
    let mut saves = Saves::<triangle::Triangle>::new(tab.local.clone());
    let session = saves.resume().unwrap().unwrap();
    assert_eq!(
        (session.log(), saves.earlier(session.id)[0].log()),
        ("1-2 3-4 1-3 ", "1-2 ")
    );
    let session = Saves::<mosaic::Mosaic>::new(tab.local.clone())
        .resume()
        .unwrap()
        .unwrap();
    assert!(
        session.game().is_shown()
            && mosaic::Walk::resume(session.game(), session.bookmark()).is_shown
    );
}

#[test]
fn links_and_a_shared_game_file_open() {
    let links = text("links.txt");
    let [to_mosaic, to_triangle, to_pexeso] = links.lines().collect::<Vec<_>>()[..] else {
        panic!("three links");
    };
    let setup = resumed::<mosaic::Mosaic>().setup().clone();
    assert_eq!(
        mosaic::Request::from_query(&linked(to_mosaic)),
        Ok(mosaic::Request::Shared(setup))
    );
    assert_eq!(
        triangle::Position::from_query(&linked(to_triangle))
            .unwrap()
            .0
            .log(),
        "1-2 3-4 "
    );
    assert_eq!(
        pexeso::Request::from_query(&linked(to_pexeso))
            .unwrap()
            .deck
            .unwrap()
            .name,
        "Zvieratá"
    );
    assert!(
        matches!(block_on(OwnFile::of(&Bytes::new(text("game.trojhra").as_bytes(), ""))), Ok(OwnFile::Game(game)) if game.address == to_triangle)
    );
}

#[test]
fn decks_with_library_pictures_sounds_voices_and_modes_open() {
    let text = |name: &str| String::from_utf8(file(&format!("frozen/v3/{name}"))).unwrap();
    let deck = Item::from_text(&text("item-deck")).unwrap().deck().unwrap();
    let faces = (
        deck.pairs[0].0[0].emoji(),
        deck.pairs[1].0[0].sound_id(),
        deck.voices.0[1],
    );
    assert_eq!(
        faces,
        (
            Some("🐕"),
            Some("00000000000000aa"),
            decks::Voice::In(decks::CardLanguage::English)
        )
    );
    let request = pexeso::Request::from_text(&text("linked-pexeso.txt")).unwrap();
    let setup = pexeso::Setup::from_text(&text("setup-pexeso.txt")).unwrap();
    assert_eq!(
        (setup.pairs(), setup.voices, &setup.table),
        (&deck.pairs[..], deck.voices, &request.table)
    );
    assert_eq!(
        (
            request.table.mode,
            request.table.colours_backs,
            request.deck
        ),
        (pexeso::Mode::Match, true, Some(deck))
    );
}

#[test]
fn only_the_newest_version_is_written() {
    let item = Item::from_text(&String::from_utf8(file("frozen/v3/item-deck")).unwrap()).unwrap();
    let plain = Item::new("a", Content::Deck(text_deck(&[("a", "1")]).pairs.into()));
    let headers = [item, plain].map(|item| {
        let link = pexeso::Request::to_share(&pexeso::Table::default(), item.deck()).to_text();
        [item.to_text(), link].map(|text| text.lines().next().unwrap().to_owned())
    });
    assert_eq!(
        headers,
        [
            ["trojhra deck 3", "trojhra table 3"],
            ["trojhra deck 3", "trojhra table 3"]
        ]
    );
}

#[test]
fn tasks_programs_and_generated_levels_open() {
    use mosaic::program::{ProgramEditor, Script, TaskFile, Tool};
    let text = |name: &str| String::from_utf8(file(&format!("frozen/v4/{name}"))).unwrap();
    let item = Item::from_text(&text("item-task")).unwrap();
    let shared = mosaic::SharedTask::from_text(&text("linked-task.txt")).unwrap();
    let brief = item.drawing().unwrap().to_task().unwrap().brief;
    assert_eq!(
        (&brief.tools[..], brief.par),
        (&[Tool::Repeat, Tool::If][..], Some(2))
    );
    assert_eq!(
        (
            shared.drawing.as_ref(),
            ProgramEditor::new(&shared.script, &brief.tools)
                .program()
                .blocks()
        ),
        (item.drawing(), 2)
    );
    assert_eq!(
        TaskFile::parse(&text("task.txt"))
            .unwrap()
            .brief(Language::Slovak),
        brief
    );
    assert_eq!(
        mosaic::Setup::from_text(&text("setup-mozaika.txt"))
            .unwrap()
            .generated(),
        Some((Grade::Easy, 7))
    );

    let computer = Computer::default();
    computer.set("trojhra.program.00000000000000a1", &text("program"));
    let saved = computer.local().program(&TaskName::Item(item.id));
    assert_eq!(
        (saved.script.unwrap().typed.as_deref(), saved.earlier),
        (Some("vpravo vpr"), vec![Script::of("left\n")])
    );
}

#[test]
fn lessons_results_work_puzzles_and_tournaments_open() {
    use trojhra::classroom::{Gradebook, Handout, Marker, Standing, Submission};
    use trojhra::library::Streak;
    let text = |name: &str| String::from_utf8(file(&format!("frozen/v4/{name}"))).unwrap();
    let item = |kind: &str| Item::from_text(&text(&format!("item-{kind}"))).unwrap();
    let handout = Handout::from_text(&text("linked-lesson.txt")).unwrap();
    let result = Rc::new(Submission::from_text(&text("linked-result.txt")).unwrap());
    assert_eq!(
        (item("lesson").handout().as_ref(), item("result").content),
        (Some(&handout), Content::Result(result.clone()))
    );
    let standings = |result| {
        Gradebook::new(
            Some(&handout.lesson),
            None,
            &[result],
            &[],
            &mut Marker::default(),
        )
        .rows[0]
            .marks
            .iter()
            .map(|mark| mark.standing)
            .collect::<Vec<_>>()
    };
    assert_eq!(standings(result), [Standing::Done; 5]);
    let computer = Computer::default();
    computer.set("trojhra.work.pupil", &text("work"));
    computer.set("trojhra.handout.lesson", &text("linked-lesson.txt"));
    let tab = computer.tab();
    let work = tab.works()[0].clone();
    assert_eq!(tab.received(work.lesson).as_deref(), Some(&handout));
    assert_eq!(
        standings(Rc::new(work.submission(&handout))),
        [
            Standing::Begun,
            Standing::Done,
            Standing::Untouched,
            Standing::Untouched,
            Standing::Done
        ]
    );
    let puzzle = triangle::Setup::from_text(&text("setup-puzzle.txt")).unwrap();
    assert_eq!(
        (
            triangle::Position::from_text(&text("linked-puzzle.txt"))
                .unwrap()
                .0
                .setup(),
            puzzle.opening().len()
        ),
        (&puzzle, 4)
    );
    assert_eq!(Streak::from_text(&text("puzzles")).unwrap().all_stars(), 4);
    let Content::Tournament(mut event) = item("tournament").content else {
        panic!("a tournament")
    };
    Rc::make_mut(&mut event).record(0, 0, Some(trojhra::classroom::tournament::Score::First));
    assert_eq!(
        (event.current_round(), event.standings()[0].player),
        (None, 0)
    );
}

#[test]
fn stored_lists_become_classes_and_results_move_to_their_lesson() {
    let text = |name: &str| String::from_utf8(file(&format!("frozen/v4/{name}"))).unwrap();
    let result = Item::from_text(&text("item-result")).unwrap();
    let computer = Computer::default();
    computer.set("trojhra.rosters", &text("rosters"));
    computer
        .0
        .records
        .borrow_mut()
        .insert(format!("item/{}", result.id), text("item-result"));
    computer.tab();

    let tab = computer.tab();
    assert_eq!(tab.classes().len(), 2);
    assert_eq!(computer.get("trojhra.rosters"), None);
    let lessons = Vec::from_iter(tab.lessons_with_results());
    block_on(tab.read_results(None));
    assert_eq!(
        Content::Result(tab.results_of(lessons[0])[0].clone()),
        result.content
    );
}
