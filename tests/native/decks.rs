use std::collections::HashSet;

use proptest::prelude::*;
use trojhra::decks;
use trojhra::decks::{BuiltIn, Deck, Face, Icon, LINE_HEIGHT, PairFault, fit_text};
use trojhra::engine::{Chance, Named};
use trojhra::formats::text::tidy;
use trojhra::games::pexeso::{Setup, Table};
use trojhra::i18n::Language;
use trojhra::import::to_csv;

use crate::support::{seeded, text_deck};

fn deal(deck: &Deck, cards: usize, seed: u32) -> Option<Setup> {
    Setup::deal(
        Table {
            cards,
            ..Table::default()
        },
        deck,
        &mut Chance::new(seed),
    )
}

#[test]
fn pairs_that_share_a_face_are_pointed_out_and_never_dealt_together() {
    let deck = text_deck(&[
        ("zámok", "castle"),
        ("pes", "dog"),
        ("lock", "Zámok "),
        ("", "x"),
        ("oko", "oko"),
    ]);
    let faults = [
        Some(PairFault::SharesFace(2)),
        None,
        Some(PairFault::SharesFace(0)),
        Some(PairFault::EmptySide),
        None,
    ];
    assert_eq!(deck.faults(), faults);
    for seed in 0..50 {
        let pairs = deal(&deck, 36, seed).unwrap().pairs().to_vec();
        assert_eq!(pairs.len(), 3);
        assert!(pairs.contains(&deck.pairs[0]) != pairs.contains(&deck.pairs[2]));
    }
    assert_eq!(deal(&text_deck(&[("a", "b"), ("b", "c")]), 4, 0), None);
}

#[test]
fn faces_are_alike_in_any_alphabet_case_or_way_of_writing_accents() {
    for (one, other) in [("Žaba", "z\u{30c}aba"), ("ԲԱՌ", "բառ"), ("VIỆT", "việt")] {
        let faults = text_deck(&[(one, "1"), (other, "2")]).faults();
        assert_eq!(faults[0], Some(PairFault::SharesFace(1)), "{one}");
    }
}

#[test]
fn a_long_deck_deals_a_random_subset() {
    let deck = BuiltIn::Capitals.deck(Language::Czech);
    let dealt: HashSet<String> = (0..10)
        .map(|seed| format!("{:?}", deal(&deck, 8, seed).unwrap().pairs()))
        .collect();
    assert_eq!(dealt.len(), 10);
}

#[test]
fn every_built_in_deck_fills_the_largest_board_without_a_fault() {
    for (&built_in, &language) in BuiltIn::ALL
        .iter()
        .flat_map(|deck| Language::ALL.iter().map(move |language| (deck, language)))
    {
        let deck = built_in.deck(language);
        assert!(deck.faults().iter().all(Option::is_none), "{built_in:?}");
        assert_eq!(
            deal(&deck, 64, 1).unwrap().pairs().len(),
            32,
            "{built_in:?}"
        );
    }
    assert_eq!(
        Icon::ALL
            .iter()
            .map(|icon| icon.svg())
            .collect::<HashSet<_>>()
            .len(),
        32
    );
    assert!(
        Icon::ALL
            .iter()
            .all(|&icon| decks::face_name(&Face::Icon(icon), Language::English) == icon.name())
    );
}

#[test]
fn a_csv_suits_excel_and_runs_no_formula() {
    let csv = to_csv(&text_deck(&[("=1+1", "-5"), ("ísť", "go; \"walk\"")]));
    assert_eq!(
        csv,
        "\u{feff}\"'=1+1\";\"'-5\"\r\n\"ísť\";\"go; \"\"walk\"\"\"\r\n"
    );
}

#[test]
fn a_word_shrinks_and_is_never_split() {
    let lines = |text| fit_text(text, 1.0, &|text| text.chars().count() as f64 * 0.55).lines;
    for word in [
        "Bratislava",
        "Liechtenstein",
        "zamestnávateľ",
        "najneobhospodarovávateľnejší",
    ] {
        assert_eq!(lines(word), [word]);
    }
    assert_eq!(lines("Bosna a Hercegovina"), ["Bosna a ", "Hercegovina"]);
    assert!(lines("これは長い日本語の文章です").len() > 1);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_csv_imports_back_unchanged(rows in prop::collection::vec(["([-ab ž\"';,=+@<#|1]|front|back|sep=;){1,5}"; 2], 1..5)) {
        let rows: Vec<[String; 2]> = rows.iter().map(|row| row.each_ref().map(|side| tidy(side))).collect();
        prop_assume!(rows.iter().flatten().all(|side| !side.is_empty()));
        let deck = text_deck(&rows.iter().map(|[front, back]| (front.as_str(), back.as_str())).collect::<Vec<_>>());
        let list = crate::support::list(&crate::support::text_of(to_csv(&deck).as_bytes()));
        prop_assert_eq!(list.pairs, deck.pairs);
    }

    #[test]
    fn fitted_text_is_whole_and_inside_its_box(text in "[iW]([iW ]{0,198}[iW])?", aspect in 1.0..3.0) {
        let measure = |text: &str| text.chars().map(|c| if c == 'W' { 1.0 } else { 0.3 }).sum::<f64>();
        let fitted = fit_text(&text, aspect, &measure);
        prop_assert_eq!(fitted.lines.concat(), text);
        prop_assert!(fitted.lines.len() as f64 * LINE_HEIGHT * fitted.size <= 1.0);
        for line in &fitted.lines {
            let width = measure(line.trim_end());
            prop_assert!(width * fitted.size <= aspect + 1e-9);
        }
    }
}
