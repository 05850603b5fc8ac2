use trojhra::decks::{
    CardLanguage, Face, Operation, Sums, Timbre, Topic, Voice, guess_language, named_deck,
    picture_file,
};
use trojhra::engine::{Language, Named, fingerprint};

use crate::support::text_deck;

#[test]
fn every_topic_deals_whole_with_any_two_sides() {
    let sides = || CardLanguage::PICTURED.map(Some).into_iter().chain([None]);
    assert!(Topic::all([None; 2]).count() >= 12);
    for topic in sides().flat_map(|front| sides().flat_map(move |back| Topic::all([front, back]))) {
        for &language in Language::ALL {
            let deck = named_deck(&topic.to_string(), language).unwrap();
            assert!(
                deck.pairs.len() >= 12 && deck.faults().iter().all(Option::is_none),
                "{topic}"
            );
        }
    }
    assert_eq!(
        ["animals-picture-fr", "animals-en", "add-5-1", "add-1-1001"]
            .map(|name| named_deck(name, Language::English)),
        [None, None, None, None]
    );
}

#[test]
fn each_exercise_is_true_inside_its_range_and_has_a_result_of_its_own() {
    for (&operation, (from, to)) in Operation::ALL.iter().flat_map(|operation| {
        [(0, 10), (1, 20), (20, 100), (500, 1000)].map(|range| (operation, range))
    }) {
        let deck = Sums {
            operation,
            from,
            to,
        }
        .deck(Language::English);
        assert!(
            deck.pairs.len() >= 5 && deck.faults().iter().all(Option::is_none),
            "{}",
            deck.name
        );
        for pair in &deck.pairs {
            let line = pair.0.each_ref().map(|face| face.text().unwrap()).join(" ");
            let [a, b, result] = line
                .split(' ')
                .filter_map(|word| word.parse::<u32>().ok())
                .collect::<Vec<_>>()[..]
            else {
                panic!("{line}")
            };
            let is_true = match operation {
                Operation::Add => a + b == result,
                Operation::Subtract => a == result + b,
                Operation::Multiply => a * b == result,
                Operation::Divide => a == result * b,
            };
            assert!(
                is_true && (from..=to).contains(&a.max(b).max(result)),
                "{line}"
            );
        }
    }
}

/// Seeded links depend on these.
#[test]
fn released_topics_and_exercises_stay_as_they_are() {
    let topics = Topic::all([Some(CardLanguage::Slovak), None])
        .take(13)
        .map(|topic| topic.to_string());
    let names = topics.chain(
        [
            "add-1-20",
            "subtract-1-20",
            "multiply-1-100",
            "divide-1-1000",
        ]
        .map(String::from),
    );
    let decks: Vec<_> = names
        .map(|name| named_deck(&name, Language::English).unwrap().pairs)
        .collect();
    assert_eq!(
        fingerprint(&serde_json::to_string(&decks).unwrap()),
        "892dd7916eb0dce6"
    );
}

#[test]
fn a_sides_language_is_guessed_where_its_words_tell() {
    for (words, expected) in [
        ("veverička,kôň,ťava", Some("sk")),
        ("řeka,veverka,ježek", Some("cs")),
        ("žiak,učiteľ", Some("sk")),
        ("teacher,window,to think", Some("en")),
        ("dog,cat", Some("en")),
        ("der Tisch,die Lampe", Some("de")),
        ("le frère,la forêt", Some("fr")),
        ("el niño,la canción", Some("es")),
        ("зошит,олівець", Some("uk")),
        ("2 + 2,3 · 4", None),
        ("Na,Cl,Fe", None),
    ] {
        assert_eq!(
            guess_language(words.split(','), Language::English).map(Named::name),
            expected,
            "{words}"
        );
    }
    let mut deck = text_deck(&[("žaba", "frog"), ("čaj", "tea")]);
    assert_eq!(
        deck.settled_voices(Language::Slovak).0,
        [CardLanguage::Slovak, CardLanguage::English].map(Voice::In)
    );
    deck.pairs
        .iter_mut()
        .for_each(|pair| pair.0[0] = Face::typed("🐸"));
    assert_eq!(deck.settled_voices(Language::Slovak).0[0], Voice::Silent);
}

#[test]
fn a_typed_emoji_is_its_picture() {
    for (typed, file, words) in [
        ("🐕", Some("1f415.svg"), "🐕"),
        ("☀️ slnko", Some("2600.svg"), "slnko"),
        ("hi 👋🏽", Some("1f44b.svg"), "hi"),
        ("👩‍🏫", Some("1f469-200d-1f3eb.svg"), "👩‍🏫"),
        ("🍎🍎", None, "🍎🍎"),
        ("🍎 + 🍎", None, "🍎 + 🍎"),
        ("♪ ž", None, "♪ ž"),
    ] {
        let face = Face::typed(typed);
        assert_eq!(
            (face.emoji().map(picture_file).as_deref(), face.text()),
            (file, Some(words)),
            "{typed}"
        );
    }
}

#[test]
fn a_topics_title_is_one_line_in_every_language() {
    let titles = [Language::Slovak, Language::Czech, Language::English].map(|language| {
        trojhra::decks::named_deck("animals-picture-en", language)
            .unwrap()
            .name
    });
    assert_eq!(titles, ["Zvieratá", "Zvířata", "Animals"]);
}

#[test]
fn worksheets_hold_every_pair_once_with_no_answer_beside_it() {
    let deck = crate::support::text_deck(&[
        ("zámok", "castle"),
        ("zámok", "lock"),
        ("a", "1"),
        ("b", "2"),
        ("c", "3"),
        ("", "4"),
    ]);
    let capitals = trojhra::decks::named_deck("capitals", Language::English).unwrap();
    for (deck, sizes) in [(deck, &[4, 1][..]), (capitals, &[10, 10, 10, 9])] {
        let sheets: Vec<_> = deck
            .worksheets(&mut trojhra::engine::Chance::new(1))
            .collect();
        assert_eq!(
            sheets
                .iter()
                .map(|sheet| sheet.pairs.len())
                .collect::<Vec<_>>(),
            sizes
        );
        assert!(
            sheets[0]
                .backs
                .iter()
                .enumerate()
                .all(|(row, &back)| row != back)
        );
    }
}

#[test]
fn a_natural_voice_ranks_before_a_plain_a_robotic_and_a_joke_one() {
    for (name, address, timbre) in [
        (
            "Zuzana",
            "com.apple.voice.premium.cs-CZ.Zuzana",
            Timbre::Natural,
        ),
        (
            "Laura",
            "com.apple.voice.compact.sk-SK.Laura",
            Timbre::Plain,
        ),
        ("Microsoft Filip", "Microsoft Filip - Slovak", Timbre::Plain),
        ("Florence", "Florence", Timbre::Plain),
        (
            "Eddy (German)",
            "com.apple.eloquence.de-DE.Eddy",
            Timbre::Synthetic,
        ),
        ("eSpeak Slovak", "eSpeak Slovak", Timbre::Synthetic),
        ("Albert", "Albert", Timbre::Novelty),
        (
            "Zlé správy",
            "com.apple.speech.synthesis.voice.BadNews",
            Timbre::Novelty,
        ),
    ] {
        assert_eq!(Timbre::of(name, address), timbre, "{name}");
    }
}
