use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use trojhra::decks;
use trojhra::engine::{Chance, Rules, Timeline};
use trojhra::formats::query::Query;
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::i18n::Language;
use trojhra::import::{self, Choices, Contents, FileError, List, Pictures, ReadOptions};
use trojhra::library::{Content, Photo};

pub use crate::fuzzed::memory::{Computer, Tab, backup, restore};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1999),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn file(path: &str) -> Vec<u8> {
    fs::read(Path::new("tests").join(path)).unwrap()
}

/// Each file's name and bytes.
pub fn folder(path: &str) -> Vec<(String, Vec<u8>)> {
    let read = |entry: fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read(entry.path()).unwrap(),
        )
    };
    let mut files: Vec<_> = fs::read_dir(Path::new("tests").join(path))
        .unwrap()
        .flatten()
        .map(read)
        .collect();
    assert!(!files.is_empty());
    files.sort();
    files
}

/// The rows under a table's heading.
pub fn table(path: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(file(path)).unwrap();
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

/// A level from rows joined by `/`.
pub fn level(rows: &str) -> mosaic::Level {
    mosaic::Level::parse(&format!("20 30\n{}", rows.replace('/', "\n"))).unwrap()
}

pub fn mosaic_setup(rows: &str, queue: &str) -> mosaic::Setup {
    mosaic::Setup::with_queue(level(rows), queue).unwrap()
}

pub fn mosaic_game(rows: &str, queue: &str) -> mosaic::Mosaic {
    mosaic::Mosaic::start(&mosaic_setup(rows, queue))
}

pub fn dealt(level: mosaic::Level, deal: mosaic::Deal, seed: u32) -> mosaic::Setup {
    mosaic::Setup::deal(
        level,
        mosaic::Source::Own,
        "test",
        deal,
        &mut Chance::new(seed),
    )
}

/// A small level with a start and up to seven targets: open, walled, or walled with one door.
pub fn random_level(seed: u32) -> mosaic::Level {
    let mut chance = Chance::new(seed);
    let rows = 2 + chance.below(3);
    let cols = 3 + chance.below(2);
    let border = chance.below(3);
    let mut cells: Vec<char> = (0..rows * cols)
        .map(|_| chance.pick(&['.', '.', '.', '*']).unwrap())
        .collect();
    let targets = (1 + chance.below(7)).min(cells.len() - 1);
    cells[..targets].fill_with(|| chance.pick(&['r', 'r', 'g', 'b', 'y']).unwrap());
    cells[targets] = '!';
    chance.shuffle(&mut cells);
    let mut lines: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
    if border > 0 {
        lines = lines.iter().map(|line| format!("*{line}*")).collect();
        lines.insert(
            0,
            format!(
                "*{}{}",
                if border == 1 { '.' } else { '*' },
                "*".repeat(cols)
            ),
        );
        lines.push("*".repeat(cols + 2));
    }
    level(&lines.join("/"))
}

pub fn triangle_timeline(query: &str) -> Timeline<triangle::Triangle> {
    triangle::Position::from_query(&Query::parse(query))
        .unwrap()
        .0
}

pub fn triangle_game(query: &str) -> triangle::Triangle {
    *triangle_timeline(query).game()
}

pub fn pexeso_setup(query: &str, seed: u32) -> pexeso::Setup {
    let table = pexeso::Request::from_query(&Query::parse(query))
        .unwrap()
        .table;
    let deck = decks::BuiltIn::Pictures.deck(Language::English);
    pexeso::Setup::deal(table, &deck, &mut Chance::new(seed)).unwrap()
}

pub fn text_deck(pairs: &[(&str, &str)]) -> decks::Deck {
    let pairs = pairs
        .iter()
        .map(|(front, back)| decks::Pair::of_texts(front, back))
        .collect();
    decks::Deck {
        name: "Slová".into(),
        pairs,
        ..Default::default()
    }
}

/// Calls a sliced search until it answers.
pub fn finish<T>(mut slice: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(answer) = slice() {
            return answer;
        }
    }
}

pub fn level_content(rows: &str) -> Content {
    Content::Level(level(rows).layout().clone().into())
}

pub fn photo(shade: u8) -> Photo {
    Photo::new("image/png", vec![shade; 1000]).unwrap()
}

/// A deck with a pair of words and a pair for each picture.
pub fn deck_content(word: &str, photos: &[&Photo]) -> Content {
    let face = |photo: &&Photo| decks::Face::Photo {
        id: photo.id.into(),
        description: photo.id.into(),
    };
    let pictures = photos.iter().map(face).map(decks::Pair::twins);
    Content::Deck(
        [decks::Pair::of_texts(word, "1")]
            .into_iter()
            .chain(pictures)
            .collect(),
    )
}

/// Sorted, with the names of those in the bin in brackets.
pub fn names(tab: &Tab) -> Vec<String> {
    let items = tab.items();
    let names = items.iter().map(|item| {
        if item.binned {
            format!("[{}]", item.name)
        } else {
            item.name.clone()
        }
    });
    let mut names: Vec<String> = names.collect();
    names.sort();
    names
}

pub fn flush(tab: &Tab) {
    futures::executor::block_on(tab.flush()).unwrap();
}

pub fn open(bytes: &[u8]) -> Result<Contents, FileError> {
    import::file::open(
        bytes,
        &ReadOptions {
            language: Language::English,
            encoding: None,
        },
    )
}

/// The first sheet.
pub fn text_of(bytes: &[u8]) -> String {
    open(bytes)
        .unwrap()
        .sheets
        .into_iter()
        .next()
        .map(|sheet| sheet.text.unwrap())
        .unwrap_or_default()
}

pub fn list(text: &str) -> List {
    List::read(text, &Choices::default(), &Pictures::new()).unwrap()
}

/// The pairs as `front→back`, joined by ` | `.
pub fn shown(list: &List) -> String {
    let pairs = list
        .pairs
        .iter()
        .map(|pair| pair.0.each_ref().map(|face| face.text().unwrap()).join("→"));
    pairs.collect::<Vec<_>>().join(" | ")
}
