use proptest::prelude::*;
use trojhra::decks::named_deck;
use trojhra::engine::{Chance, Effect, Language, Outcome, Rules, Stored, Timeline, Utterance};
use trojhra::formats::query::Query;
use trojhra::games::pexeso::{
    Input, Matching, Move, Options, Pexeso, Place, Practice, Press, Request, Setup, Turning,
};

use crate::hosted::Hosted;
use crate::support::seeded;

fn setup(query: &str, seed: u32) -> Setup {
    let table = Request::from_query(&Query::parse(query)).unwrap().table;
    Setup::deal(
        table,
        &named_deck("animals-sk-en", Language::English).unwrap(),
        &mut Chance::new(seed),
    )
    .unwrap()
}

fn hosted(query: &str) -> Hosted<Turning> {
    Hosted::new(
        Timeline::new(setup(query, 1)),
        Options { mismatch_ms: 1500 },
    )
}

fn matching(game: &Pexeso) -> &Matching {
    let Some(Practice::Match(matching)) = game.practice() else {
        panic!("not matching")
    };
    matching
}

fn place_of(game: &Pexeso, card: usize) -> Place {
    Place::new(
        matching(game)
            .cards
            .iter()
            .position(|&lying| lying == card)
            .unwrap(),
    )
}

fn said(game: &mut Hosted<Turning>) -> Vec<String> {
    let utterances = game.effects.drain(..).flat_map(|effect| {
        if let Effect::Say(utterances) = effect {
            utterances
        } else {
            Vec::new()
        }
    });
    utterances
        .map(|said| {
            if let Utterance::Words { words, language } = said {
                format!("{language}:{words}")
            } else {
                String::new()
            }
        })
        .collect()
}

#[test]
fn a_wrong_match_counts_against_both_pairs_and_they_return_until_right_at_the_first_try() {
    let mut game = hosted("mode=match&cards=16");
    let join = |game: &mut Hosted<Turning>, front: usize, back: usize| {
        let places = [2 * front, 2 * back + 1]
            .map(|card| Press(Some(place_of(game.play.session().game(), card))));
        game.input(places);
        game.wait(1000);
    };
    assert_eq!(matching(game.play.session().game()).cards.len(), 12);
    join(&mut game, 0, 1);
    (0..6).for_each(|pair| join(&mut game, pair, pair));
    let mut second: Vec<usize> = matching(game.play.session().game())
        .cards
        .iter()
        .filter(|&card| card % 2 == 0)
        .map(|card| card / 2)
        .collect();
    second.sort_unstable();
    assert_eq!(second, [0, 1, 6, 7]);
    second
        .into_iter()
        .for_each(|pair| join(&mut game, pair, pair));
    let ended = game.play.session().game();
    assert_eq!(
        (ended.outcome(), ended.practice().unwrap().missed()),
        (Some(Outcome::Solved { cost: 1 }), vec![0, 1])
    );
    assert_eq!(ended.scores(), [6]);
    assert_eq!(
        game.play
            .session()
            .setup()
            .only(&[0, 1], &mut Chance::new(1))
            .unwrap()
            .pairs()
            .len(),
        2
    );
}

#[test]
fn two_cards_of_one_side_are_no_miss_and_a_double_tap_picks_nothing_for_the_next_team() {
    let mut game = hosted("mode=match&players=A,B");
    let presses = [0, 2, 1, 1].map(|card| Press(Some(place_of(game.play.session().game(), card))));
    game.input(presses);
    assert_eq!(
        (
            game.play.session().cursor(),
            game.play.controller.selected,
            game.play.controller.view.turn
        ),
        (1, None, 1)
    );
}

#[test]
fn learning_says_one_side_then_the_other_in_the_decks_order_and_again_on_a_tap() {
    let mut game = hosted("mode=learn");
    let back = Press(Some(Place::new(1)));
    game.input([
        Input::Back,
        Input::Next,
        Input::Next,
        back.clone(),
        back,
        Input::Back,
    ]);
    assert_eq!(
        said(&mut game),
        ["sk:pes", "en:dog", "sk:mačka", "en:cat", "en:cat", "sk:pes"]
    );
    game.input(vec![Input::Next; 25]);
    assert_eq!(
        (
            game.play.session().cursor(),
            game.play.session().game().is_over()
        ),
        (14, true)
    );
}

#[test]
fn a_turned_card_is_said_again_on_a_tap_and_no_card_turns_while_the_pairs_are_on_show() {
    let mut game = hosted("preview=yes");
    let first = Press(Some(Place::new(0)));
    game.input([first.clone()]);
    assert_eq!(game.play.session().cursor(), 0);
    game.input([
        Input::Next,
        first.clone(),
        first,
        Input::Repeat(0),
        Input::Repeat(1),
    ]);
    let said = said(&mut game);
    assert_eq!((said.len(), &said[0]), (3, &said[2]));
}

/// Seeded links and saves depend on it.
#[test]
fn a_rounds_shuffle_stays_as_released() {
    assert_eq!(
        format!(
            "{:?}",
            matching(&Pexeso::start(&setup("mode=match", 1))).cards
        ),
        "[0, 7, 9, 2, 4, 1, 3, 11, 6, 10, 5, 8]"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn matching_ends_with_every_pair_known_and_replays_from_its_save(pairs in 2..=12_usize, seed: u32, slips in prop::collection::vec(any::<(usize, usize)>(), 0..30)) {
        let setup = setup(&format!("mode=match&players=A,B&cards={}", 2 * pairs), seed);
        let mut timeline = Timeline::<Pexeso>::new(setup.clone());
        let mut slips = slips.into_iter();
        while !timeline.game().is_over() {
            let game = timeline.game();
            let count = matching(timeline.game()).cards.len();
            prop_assert!((4..=12).contains(&count));
            let right = Place::all(count).find_map(|place| Some([place, place_of(game, matching(game).card(place)? ^ 1)]));
            let slip = slips.next().map(|(one, other)| [one, other].map(|at| Place::new(at % count)));
            let _ = timeline.play(right.map_or(Move::Hide, |right| Move::Match(slip.unwrap_or(right))));
        }
        let missed = timeline.game().practice().unwrap().missed().len();
        prop_assert!((pairs - missed..=pairs).contains(&timeline.game().scores().iter().sum()));
        let replayed = Timeline::<Pexeso>::replay(Setup::from_text(&setup.to_text()).unwrap(), timeline.log(), timeline.cursor()).unwrap();
        prop_assert_eq!(replayed.game(), timeline.game());
    }
}
