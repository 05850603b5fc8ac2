use proptest::prelude::*;
use trojhra::classroom::Attempt;
use trojhra::classroom::tasks::{DeckTask, Effort, Judgement, TaskKind};
use trojhra::decks::{Deck, Pair};
use trojhra::engine::{Chance, Language, Rules, Stored, Timeline};
use trojhra::games::pexeso::{Mode, Move, Pexeso, Practice, Setup, Table, Verdict, check};
use unicode_normalization::UnicodeNormalization;

use crate::support::{seeded, text_deck};

fn verdict(typed: &str, answer: &str) -> &'static str {
    (&check(typed, [answer])).into()
}

#[test]
fn each_form_of_an_answer_is_right_and_a_slip_is_nearly() {
    for (answer, right, nearly, wrong) in [
        (
            "big, large",
            "big|LARGE|large, big|big,large",
            "larg",
            "small|big large thing",
        ),
        ("big / large", "big|large", "lagre", "b"),
        ("(to) go", "go|to go|(to) go", "to ga", "to|ga"),
        ("I don't know.", "i don’t know", "I dont know", "I know"),
        ("Yes, I do.", "yes, i do", "yes i do", "yes"),
        ("0,5", "0.5|0,5.", "", "0,6|5|0|05"),
        ("1/2", "1 / 2", "", "1|2|1/3"),
        ("km/h", "KM/H", "km/s", "h"),
        ("−12", "-12", "", "12|-13"),
        ("12 apples", "12apples", "12 aples", "13 apples|120 apples"),
        ("kôň", "KÔŇ", "kon|kôn", "k|"),
        ("2(x+1)", "2 (x + 1)", "", "2"),
    ] {
        for (expected, forms) in [("right", right), ("nearly", nearly), ("wrong", wrong)] {
            for typed in forms.split_terminator('|') {
                assert_eq!(verdict(typed, answer), expected, "{typed} for {answer}");
            }
        }
    }
    assert_eq!(check("ko ň", ["kôň"]), Verdict::Nearly(vec![1]));
    assert_eq!(check("hourse", ["horse"]), Verdict::Nearly(vec![2]));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_answer_is_right_as_it_stands_and_in_any_case_spacing_or_composition(answer in "[a-zA-Z0-9čťôéЖ][a-zA-Z0-9čťôéЖ ,/()'-]{0,20}") {
        for typed in [answer.clone(), answer.to_uppercase(), format!("  {answer} ."), answer.nfd().collect(), answer.replace('\'', "’")] {
            prop_assert_eq!(verdict(&typed, &answer), "right", "{}", typed);
        }
    }

    #[test]
    fn one_slip_in_a_word_is_nearly_and_marks_a_typed_letter(word in "[a-m]{4,12}", at: prop::sample::Index, letter in "[n-z]") {
        let at = at.index(word.len());
        for typed in [format!("{}{letter}{}", &word[..at], &word[at..]), format!("{}{letter}{}", &word[..at], &word[at + 1..]), format!("{}{}", &word[..at], &word[at + 1..])] {
            let verdict = check(&typed, [word.as_str()]);
            prop_assert!(matches!(&verdict, Verdict::Nearly(marks) if marks.len() == 1 && marks[0] < typed.len()), "{typed} {verdict:?}");
        }
    }

    #[test]
    fn another_number_is_always_wrong(number in 0..100_000, other in 0..100_000, unit in "( [a-z]{3,8})?") {
        prop_assume!(number != other);
        prop_assert_eq!(verdict(&format!("{other}{unit}"), &format!("{number}{unit}")), "wrong");
        prop_assert_eq!(verdict(&format!("{}{unit}", number + 1), &format!("{number}{unit}")), "wrong");
    }

    #[test]
    fn any_typed_text_survives_the_log(typed in "\\PC{0,30}") {
        let written = Move::Write(typed);
        prop_assert!(!written.to_string().contains(' '));
        prop_assert_eq!(Pexeso::parse_move(&written.to_string()), Some(written));
    }

    #[test]
    fn portions_go_through_a_whole_deck_and_begin_again(length in 7..80_usize, most in 2..7_usize) {
        let pairs = (0..length).map(|index| Pair::of_texts(&format!("word {}", index - usize::from(index % 9 == 4)), &index.to_string()));
        let deck = Deck { pairs: pairs.collect(), ..Deck::default() };
        let table = Table { mode: Mode::Learn, cards: 2 * most, ..Table::default() };
        let mut seen = Vec::new();
        let mut learnt = 0;
        while learnt < length {
            let setup = Setup::deal_portion(table.clone(), &deck, learnt, &mut Chance::new(1)).unwrap();
            prop_assert_eq!(setup.again_in(Mode::Match, &mut Chance::new(2)).pairs().to_vec(), setup.pairs());
            prop_assert_eq!(&Setup::from_text(&setup.to_text()).unwrap(), &setup);
            seen.extend(setup.pairs().to_vec());
            learnt = setup.portion.unwrap().learnt;
        }
        prop_assert_eq!(learnt, length);
        prop_assert!(deck.pairs.iter().all(|pair| seen.contains(pair)));
    }
}

#[test]
fn a_written_task_accepts_both_cards_of_a_prompt_and_is_marked_by_replay() {
    let deck = text_deck(&[
        ("zámok", "castle"),
        ("zámok", "lock"),
        ("kôň", "horse"),
        ("pes", "dog"),
    ]);
    let task = DeckTask::new(&deck, Mode::Write, Language::English).unwrap();
    assert_eq!(task.dealt_pairs(), 3);
    let mut game = Timeline::<Pexeso>::new(task.deal("", 5).unwrap());
    let mut horses = ["cow", "Hors", "horse"].into_iter();
    while let Some(Practice::Write(writing)) = game.game().practice()
        && let Some(pair) = writing.asked()
    {
        let typed = match game.setup().pairs()[pair].answer().text().unwrap() {
            "castle" => "lock",
            "lock" => "castle",
            "horse" => horses.next().unwrap(),
            other => other,
        };
        game.play(Move::Write(typed.into())).unwrap();
    }
    assert_eq!(game.game().scores(), [2]);
    let attempt = Attempt {
        seed: 5,
        text: game.log().into(),
        version: None,
    };
    assert_eq!(
        task.judge(
            &attempt,
            Effort {
                tries: 1,
                helped: false
            }
        ),
        Judgement::Done(2)
    );
    assert_eq!(
        task.misspelt(&attempt),
        ["cow", "hors"].map(|typed| (deck.pairs[2].clone(), typed.into()))
    );
}
