//! Feeds bytes to each reader and uses whatever it accepts. The fuzzer and the native tests share it.

use std::rc::Rc;

use trojhra::engine::{Chance, Rules, Stored};
use trojhra::formats::query::{Query, QueryError};
use trojhra::formats::{link, text};
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::i18n::{Language, Message};
use trojhra::profile::{Backup, OwnFile};
use trojhra::profile::{MemoryStore, Session, Store};
use trojhra::{decks, import};

pub type Reader = fn(&[u8]);

pub const READERS: [(&str, Reader); 6] = [
    ("level", level),
    ("list", list),
    ("deck", deck),
    ("link", link),
    ("save", save),
    ("backup", backup),
];

fn explain(error: impl Into<Message>) {
    assert!(!error.into().get(Language::Slovak).is_empty());
}

fn level(bytes: &[u8]) {
    match mosaic::Level::read(bytes) {
        Ok(level) => {
            assert_eq!(
                mosaic::Level::read(level.layout().to_file().as_bytes()).as_ref(),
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
            assert_eq!(matches!(verdict, Some(mosaic::Verdict::Winnable(_))), winnable);
        }
        Err(error) => explain(error),
    }
}

fn list(bytes: &[u8]) {
    let read = |bytes: &[u8]| {
        let text =
            text::decode(bytes, import::MAX_LIST_MEGABYTES).map_err(import::ListError::Text)?;
        import::List::read(&text, import::Choices::default())
    };
    match read(bytes) {
        Ok(list) if list.pairs.is_empty() => assert!(!list.remarks.is_empty()),
        Ok(list) => {
            let deck = decks::Deck { pairs: list.pairs, ..Default::default() };
            assert_eq!(
                read(import::to_csv(&deck).as_bytes()).map(|list| list.pairs).as_ref(),
                Ok(&deck.pairs)
            );
            use_deck(&deck);
        }
        Err(error) => explain(error),
    }
}

fn use_deck(deck: &decks::Deck) {
    assert_eq!(deck.faults().len(), deck.pairs.len());
    if let Some(setup) = pexeso::Setup::deal(pexeso::Table::default(), deck, &mut Chance::new(1)) {
        assert_eq!(pexeso::Setup::from_text(&setup.to_text()), Ok(setup));
    }
}

fn deck(bytes: &[u8]) {
    match OwnFile::read(bytes) {
        Ok(OwnFile::Deck(file)) => use_deck(&file.deck),
        Ok(_) => {}
        Err(error) => explain(error),
    }
}

/// The bytes are tried as a query, and as the record that the browser unpacks from one.
fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (plain, mut shared) = (Query::parse(&text), Query::default());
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
        let store = Rc::new(MemoryStore::default());
        for (part, record) in
            ["setup", "moves", "bookmark"].iter().zip(text.split_inclusive("\nend\n"))
        {
            store.set(&[(&format!("trojhra.{}.{part}", G::NAME), record)]);
        }
        Session::resume(store).ok()?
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
        let choice =
            pexeso::choose_card(&session.game().view(), pexeso::Seat::Perfect, &mut Chance::new(1));
        assert!(
            choice.is_some() || session.game().is_over() || session.game().view().is_mismatch()
        );
    }
}

fn backup(bytes: &[u8]) {
    if let Ok(OwnFile::Backup(backup)) = OwnFile::read(bytes) {
        let store = MemoryStore::default();
        backup.merge_into(&store);
        let merged = Backup::gather(&store, backup.decks);
        assert_eq!(Backup::from_text(&merged.to_text()), Ok(merged));
    }
}
