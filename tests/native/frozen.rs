//! Every released format still opens whole. The samples in `tests/frozen/` are never edited.

use std::rc::Rc;

use trojhra::decks;
use trojhra::engine::{Rules, Stored};
use trojhra::formats::link;
use trojhra::formats::query::Query;
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::i18n::Language;
use trojhra::profile::{MemoryStore, Session, Store};
use trojhra::profile::{OwnFile, Progress, Settings};

use crate::support::{file, folder, level, text_deck};

fn text(name: &str) -> String {
    String::from_utf8(file(&format!("frozen/v1/{name}"))).unwrap()
}

/// Local storage as version 1 left it.
fn stored() -> Rc<MemoryStore> {
    let store = MemoryStore::default();
    for (name, _) in folder("frozen/v1") {
        if let Some(game) = name.strip_prefix("save-").and_then(|rest| rest.strip_suffix(".txt")) {
            for (part, record) in
                ["setup", "moves", "bookmark"].iter().zip(text(&name).split_inclusive("\nend\n"))
            {
                store.set(&[(&format!("trojhra.{game}.{part}"), record)]);
            }
        } else if name.starts_with("trojhra.") {
            store.set(&[(&name, &text(&name))]);
        }
    }
    Rc::new(store)
}

fn resumed<G: Rules>() -> Session<G> {
    Session::resume(stored()).unwrap().unwrap()
}

fn linked(address: &str) -> Query {
    let mut query = Query::parse(address.split_once('?').unwrap().1);
    let compressed = link::decode(query.get("s").unwrap()).unwrap();
    query.unpacked =
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&compressed).unwrap()).ok();
    query
}

fn assert_profile(store: &dyn Store) {
    assert_eq!(
        Settings::load(store),
        Settings { language: Some(Language::Czech), contrast: true, ..Settings::default() }
    );
    assert_eq!(Progress::load(store).best(&Progress::level_key("01-semafor")), Some(8));
    assert_eq!(
        trojhra::profile::Library(store).list(),
        [trojhra::profile::KeptLevel {
            name: "Chodba".into(),
            level: level("!rg"),
            deleted: false
        }]
    );
    let draft =
        trojhra::profile::Draft::from_text(&store.get(trojhra::profile::Draft::KEY).unwrap())
            .unwrap();
    assert_eq!((draft.name.as_str(), draft.layout.to_file().as_str()), ("Skica", "10 20\n!.y\n"));
    assert_eq!(draft.typed.as_deref(), Some("10 20\n!.yx\n"));
}

#[test]
fn a_mosaic_save_opens() {
    let session = resumed::<mosaic::Mosaic>();
    assert_eq!(
        session.game().queue().iter().map(|colour| colour.letter()).collect::<String>(),
        "rbry"
    );
    assert_eq!(
        mosaic::Walk::resume(session.game(), session.bookmark()),
        mosaic::Walk { place: mosaic::Place::new(11), steps: 1 }
    );
    assert_eq!(session.game().steps(), 9);
}

#[test]
fn a_triangle_save_and_the_game_before_it_open() {
    let mut session = resumed::<triangle::Triangle>();
    assert_eq!(
        (session.log(), session.cursor(), session.setup().names[0].as_str()),
        ("1-2 3-4 1-3 ", 2, "Žofia")
    );
    session.take_back().unwrap();
    assert_eq!((session.game().vertices(), session.log()), (5, "1-2 "));
}

#[test]
fn a_pexeso_save_opens() {
    let session = resumed::<pexeso::Pexeso>();
    assert_eq!(session.game().view().cards[0], pexeso::Card::Up(decks::Face::Text("žaba".into())));
    assert_eq!(
        (session.setup().table.players[1].name.as_str(), session.setup().table.again),
        ("Ján", false)
    );
}

#[test]
fn settings_progress_levels_and_the_draft_open() {
    assert_profile(&*stored());
}

#[test]
fn a_deck_file_and_a_backup_open() {
    let read = |name: &str| OwnFile::read(text(name).as_bytes());
    let (Ok(OwnFile::Deck(file)), Ok(OwnFile::Backup(backup))) =
        (read("deck.trojhra"), read("backup.trojhra"))
    else {
        panic!("a frozen file does not open");
    };
    assert_eq!(file.deck.pairs[..2], text_deck(&[("kôň", "horse"), ("žaba", "frog")]).pairs);
    assert_eq!(decks::Pair::photo_ids(&file.deck.pairs), [file.photos[0].id.clone()]);
    assert_eq!(backup.decks, [file]);
    let store = MemoryStore::default();
    backup.merge_into(&store);
    assert_profile(&store);
}

#[test]
fn links_and_a_shared_game_file_open() {
    let links = text("links.txt");
    let [to_mosaic, to_triangle, to_pexeso] = links.lines().collect::<Vec<_>>()[..] else {
        panic!("three links");
    };
    let setup = resumed::<mosaic::Mosaic>().setup().clone();
    assert_eq!(mosaic::Request::from_query(&linked(to_mosaic)), Ok(mosaic::Request::Shared(setup)));
    assert_eq!(triangle::Position::from_query(&linked(to_triangle)).unwrap().0.log(), "1-2 3-4 ");
    assert_eq!(
        pexeso::Request::from_query(&linked(to_pexeso)).unwrap().deck.unwrap().name,
        "Zvieratá"
    );
    assert!(
        matches!(OwnFile::read(text("game.trojhra").as_bytes()), Ok(OwnFile::Game(game)) if game.address == to_triangle)
    );
}
