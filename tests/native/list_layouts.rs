//! Lists whose rows are not simply their lines.

use trojhra::decks::{CardLanguage, Voice};
use trojhra::import::{Draft, Excerpt, List, Pictures};

use crate::support::{list, shown};

const PAIRS: &str = "pes→dog | kôň→horse | myš→mouse | vlk→wolf | sova→owl | ryba→fish";

/// The first reading, and then each that a doubt offers.
fn readings(text: &str) -> Vec<String> {
    let first = list(text);
    let others = first
        .doubts
        .iter()
        .map(|doubt| List::read(text, &doubt.other, &Pictures::new()).unwrap());
    [first.clone()]
        .into_iter()
        .chain(others)
        .map(|list| shown(&list))
        .collect()
}

fn lines(before: &str, between: &str) -> String {
    let line = |(number, pair): (usize, &str)| {
        before.replace('#', &number.to_string()) + &pair.replace('→', between)
    };
    (1..)
        .zip(PAIRS.split(" | "))
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn these_read_right_at_once() {
    for text in [
        lines("# ", ";"),
        lines("", "\n??\n"),
        format!("Zvieratá - slovíčka\n{}", lines("#. ", " - ")),
        format!("#separator:Space\n{}", lines("", " ")),
        "pes\tdog\t\tmyš\tmouse\t\tsova\towl\nkôň\thorse\t\tvlk\twolf\t\tryba\tfish".into(),
        "SK;EN;SK;EN\npes;dog;vlk;wolf\nkôň;horse;sova;owl\nmyš;mouse;ryba;fish".into(),
    ] {
        assert_eq!(readings(&text)[0], PAIRS, "{text}");
    }
    assert_eq!(
        readings("#separator:Space\n\"biely kôň\" horse\npes \"a dog\"")[0],
        "biely kôň→horse | pes→a dog"
    );
}

#[test]
fn for_these_the_first_doubt_offers_the_right_reading() {
    for text in [
        lines("", " "),
        lines("#. ", " "),
        lines("• ", " "),
        lines("", ", ").replace('\n', ", "),
        format!("Zvieratá - slovíčka na piatok\n{}", lines("", " - ")),
        format!("slovíčka 5. trieda, jeseň\n{}", lines("", ", ")),
        "pes;dog;myš;mouse;sova;owl\nkôň;horse;vlk;wolf;ryba;fish".into(),
    ] {
        assert_eq!(
            readings(&text).get(1).map(String::as_str),
            Some(PAIRS),
            "{text}"
        );
    }
}

#[test]
fn a_wrapped_definition_keeps_its_dash() {
    let text = "Atom - the smallest part of an element that still has its\nown nature - whatever is done to it\nIon - a charged atom\nGas - a state";
    let readings = readings(text);
    assert!(
        readings[0].contains("its own nature - whatever is done to it | Ion→"),
        "{readings:?}"
    );
    assert!(readings[1].contains("| own nature→whatever"));
}

#[test]
fn a_heading_of_languages_sets_the_voices() {
    let draft = Draft::of_list("English, Slovak\nradio, radio\ntaxi, taxi").unwrap();
    assert_eq!(
        draft.spoken_voices().0,
        [CardLanguage::English, CardLanguage::Slovak].map(Voice::In)
    );
}

#[test]
fn typing_in_an_excerpt_of_a_long_list_keeps_its_other_lines_and_its_edges() {
    let text = (1..=3200)
        .map(|line| format!("č{line};{line}"))
        .collect::<Vec<_>>()
        .join("\n");
    assert!(Excerpt::default().fitted("a;1\nb;2").is_whole());
    assert_eq!(Excerpt::default().fitted(&text), Excerpt::after(0, &text));
    for (hidden, first) in [(0, "č1;1\n"), (500, "č501;501\n"), (3000, "č3001;3001\n")] {
        let excerpt = Excerpt::after(hidden, &text);
        let [above, shown, below] = excerpt.parts(&text);
        assert!(shown.starts_with(first) && [above, shown, below].concat() == text);
        let typed = format!("{shown}\nnew;line");
        let changed = [above, &typed, below].concat();
        assert_eq!(
            excerpt.fitted(&changed).parts(&changed),
            [above, &typed, below]
        );
    }
}
