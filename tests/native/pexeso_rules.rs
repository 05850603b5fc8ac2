use proptest::prelude::*;
use trojhra::decks::face_name;
use trojhra::engine::{Rules, Stored, Timeline};
use trojhra::games::pexeso::{
    Card, Event, Illegal, Move, NameError, Pexeso, Place, Player, Setup, check_names,
};
use trojhra::i18n::Language;

use crate::support::{pexeso_setup, seeded};

/// Six cards, with the pairs at places 0–1, 2–3 and 4–5.
fn ordered(query: &str) -> Pexeso {
    let text = pexeso_setup(&format!("cards=6&{query}"), 0).to_text();
    let (head, _) = text.split_once("layout").unwrap();
    Pexeso::start(&Setup::from_text(&format!("{head}layout\t0\t1\t2\t3\t4\t5\nend")).unwrap())
}

fn turn(game: &mut Pexeso, places: &[usize]) -> Vec<Event> {
    places
        .iter()
        .map(|&place| game.play(&Move::Turn(Place::new(place))).unwrap())
        .collect()
}

#[test]
fn the_default_board_is_six_by_six_for_two() {
    let setup = pexeso_setup("", 1);
    assert_eq!(
        (
            setup.pairs().len(),
            setup.columns(),
            setup.table.players.len()
        ),
        (18, 6, 2)
    );
    assert!((4..=64).step_by(2).all(|cards| {
        let columns = pexeso_setup(&format!("cards={cards}"), 1).columns();
        columns <= 8 && usize::div_ceil(cards, columns) <= columns
    }));
}

#[test]
fn a_pair_scores_and_the_player_goes_again() {
    let mut game = ordered("");
    assert_eq!(turn(&mut game, &[0, 1]), [Event::First, Event::Pair]);
    let view = game.view();
    assert_eq!((view.scores, view.turn), (vec![1, 0], 0));
    assert_eq!(
        view.cards.iter().map(Card::state).collect::<Vec<_>>(),
        ["taken", "taken", "down", "down", "down", "down"]
    );
}

#[test]
fn in_the_variant_the_turn_passes_after_a_pair() {
    let mut game = ordered("again=no");
    turn(&mut game, &[0, 1]);
    assert_eq!(game.view().turn, 1);
}

#[test]
fn a_mismatch_blocks_a_third_card_until_it_is_turned_back() {
    let mut game = ordered("");
    assert_eq!(game.play(&Move::Hide), Err(Illegal::NothingToHide));
    assert_eq!(turn(&mut game, &[0, 2]), [Event::First, Event::Mismatch]);
    assert_eq!(
        game.play(&Move::Turn(Place::new(4))),
        Err(Illegal::MismatchShowing)
    );
    game.play(&Move::Hide).unwrap();
    assert_eq!(game.view().turn, 1);
    assert!(game.view().cards.iter().all(|card| *card == Card::Down));
}

#[test]
fn a_face_up_taken_or_missing_card_cannot_be_picked() {
    let mut game = ordered("");
    turn(&mut game, &[0, 1, 2]);
    for place in [0, 2, 6] {
        assert_eq!(
            game.play(&Move::Turn(Place::new(place))),
            Err(Illegal::NotFaceDown)
        );
    }
}

#[test]
fn equal_top_scores_share_the_win() {
    let mut game = ordered("again=no&players=A,B,C,D");
    turn(&mut game, &[0, 2]);
    game.play(&Move::Hide).unwrap();
    turn(&mut game, &[0, 1, 2, 3, 4, 5]);
    let view = game.view();
    assert!(game.is_over());
    assert_eq!(view.ranking(), [1, 2, 3, 0]);
    assert_eq!([0, 1, 2, 3].map(|player| view.rank(player)), [4, 1, 1, 1]);
}

#[test]
fn empty_repeated_and_overlong_names_are_refused() {
    let check = |names: &[&str]| {
        check_names(
            &names
                .iter()
                .map(|name| Player::person(name))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(check(&["Eva", " "]), Err(NameError::Empty(1)));
    assert_eq!(check(&["Ján", "Eva", " JÁN "]), Err(NameError::Repeated(2)));
    assert_eq!(check(&[&"ž".repeat(256)]), Err(NameError::TooLong(0)));
    assert_eq!(check(&[&"ž".repeat(255), "Jan", "Ján"]), Ok(()));
}

#[test]
fn the_view_says_nothing_about_unturned_cards() {
    assert_eq!(
        Pexeso::start(&pexeso_setup("", 1)).view(),
        Pexeso::start(&pexeso_setup("", 2)).view()
    );
}

#[test]
fn a_seed_always_gives_the_same_deal() {
    let setup = pexeso_setup("cards=4", 1);
    let name = |place| {
        let mut game = Pexeso::start(&setup);
        turn(&mut game, &[place]);
        face_name(game.view().cards[place].face().unwrap(), Language::English).to_owned()
    };
    assert_eq!(
        [0, 1, 2, 3].map(name),
        ["anchor", "snail", "anchor", "snail"]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cards_are_conserved_and_a_log_replays(seed: u32, picks in prop::collection::vec(0..9_usize, 0..150)) {
        let mut timeline = Timeline::<Pexeso>::new(pexeso_setup("cards=8&players=A,B,C", seed));
        for pick in picks {
            let before = timeline.game().clone();
            if timeline.play(if pick == 8 { Move::Hide } else { Move::Turn(Place::new(pick)) }).is_err() {
                prop_assert_eq!(timeline.game(), &before);
            }
            let view = timeline.game().view();
            let count = |state: &str| view.cards.iter().filter(|card| card.state() == state).count();
            prop_assert_eq!(count("taken"), 2 * view.scores.iter().sum::<usize>());
            prop_assert!(count("up") <= 2 && view.cards.len() == 8);
        }
        let setup = Setup::from_text(&timeline.setup().to_text()).unwrap();
        let replayed = Timeline::<Pexeso>::replay(setup, timeline.log(), timeline.cursor()).unwrap();
        prop_assert_eq!(replayed.game(), timeline.game());
    }
}
