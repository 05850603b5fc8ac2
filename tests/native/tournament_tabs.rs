//! One tournament, changed in two tabs before either has heard of the other.

use std::rc::Rc;

use proptest::prelude::*;
use trojhra::classroom::tournament::{Contest, Format, Score, Tournament};
use trojhra::engine::{Chance, Id, Named};
use trojhra::library::Content;

use crate::support::{Computer, Tab, flush, names, seeded};

fn tournament(format: Format) -> Tournament {
    let names = (1..=8).map(|number| format!("pupil {number}")).collect();
    Tournament::new(
        names,
        Contest::Triangle { vertices: 6 },
        format,
        3,
        &mut Chance::new(1),
    )
    .unwrap()
}

fn two_tabs(format: Format) -> (Computer, [Tab; 2], Id) {
    let computer = Computer::default();
    let id = computer
        .tab()
        .keep("cup", Content::Tournament(tournament(format).into()))
        .id;
    let tabs = [computer.tab(), computer.tab()];
    (computer, tabs, id)
}

fn change(tab: &Tab, id: Id, change: impl FnOnce(&mut Tournament)) {
    tab.change(id, |item| {
        if let Content::Tournament(tournament) = &mut item.content {
            change(Rc::make_mut(tournament));
        }
    });
}

fn first_round(tab: &Tab, id: Id) -> Vec<Option<Score>> {
    let item = tab.get(id).unwrap();
    item.tournament().unwrap().rounds[0]
        .matches
        .iter()
        .map(|played| played.score)
        .collect()
}

#[test]
fn results_from_two_tabs_add_up_and_draw_the_next_round() {
    let (computer, tabs, id) = two_tabs(Format::Swiss);
    for index in 0..4 {
        change(&tabs[index % 2], id, |event| {
            event.record(0, index, Some(Score::First))
        });
    }
    tabs.iter().for_each(flush);
    let after = computer.tab();
    assert_eq!(names(&after), ["cup"]);
    assert_eq!(first_round(&after, id), [Some(Score::First); 4]);
    assert_eq!(
        after.get(id).unwrap().tournament().unwrap().current_round(),
        Some(1)
    );
}

#[test]
fn results_that_only_reached_the_journal_add_up_too() {
    let (computer, tabs, id) = two_tabs(Format::League);
    change(&tabs[0], id, |event| event.record(0, 0, Some(Score::Draw)));
    change(&tabs[1], id, |event| {
        event.record(0, 3, Some(Score::Second))
    });
    assert_eq!(
        first_round(&computer.tab(), id),
        [Some(Score::Draw), None, None, Some(Score::Second)]
    );
}

#[test]
fn a_latecomer_in_one_tab_and_a_result_in_the_other_are_both_kept() {
    let (computer, tabs, id) = two_tabs(Format::League);
    change(&tabs[0], id, |event| event.record(0, 0, Some(Score::Draw)));
    change(&tabs[1], id, |event| event.arrive("Eva").unwrap());
    tabs.iter().for_each(flush);
    let item = computer.tab().get(id).unwrap();
    let merged = item.tournament().unwrap();
    assert_eq!(merged.players.last().unwrap().name, "Eva");
    assert_eq!(
        merged
            .matches()
            .filter(|played| played.score.is_some())
            .count(),
        1
    );
}

#[test]
fn a_result_for_a_pairing_that_the_other_tab_has_undone_is_kept_in_a_copy() {
    let (computer, tabs, id) = two_tabs(Format::Knockout);
    (0..4).for_each(|index| {
        change(&tabs[0], id, |event| {
            event.record(0, index, Some(Score::First))
        })
    });
    flush(&tabs[0]);
    let tabs = [computer.tab(), computer.tab()];
    change(&tabs[0], id, |event| {
        event.record(0, 0, Some(Score::Second))
    });
    change(&tabs[1], id, |event| event.record(1, 0, Some(Score::First)));
    tabs.iter().for_each(flush);
    assert_eq!(names(&computer.tab()), ["cup", "cup 2"]);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// For each match of a league: its result so far, which tab changes it, and to what.
    #[test]
    fn merging_gives_the_same_in_either_order_and_twice(
        entries in prop::collection::vec((0..4_usize, 0..3_usize, 0..4_usize), 28),
    ) {
        let score = |number: usize| Score::ALL.get(number).copied();
        let mut before = tournament(Format::League);
        for (at, &(first, ..)) in entries.iter().enumerate() {
            before.record(at / 4, at % 4, score(first));
        }
        let mut tabs = [before.clone(), before.clone()];
        let mut expected = before.clone();
        for (at, &(_, tab, last)) in entries.iter().enumerate().filter(|(_, entry)| entry.1 < 2) {
            tabs[tab].record(at / 4, at % 4, score(last));
            expected.record(at / 4, at % 4, score(last));
        }
        let [one, other] = &tabs;
        prop_assert_eq!(one.with_changes(&before, other), Some(expected.clone()));
        prop_assert_eq!(other.with_changes(&before, one), Some(expected.clone()));
        prop_assert_eq!(expected.with_changes(&before, one), Some(expected.clone()));
    }
}
