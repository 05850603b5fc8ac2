use trojhra::engine::Named;
use trojhra::games::mosaic::campaign;
use trojhra::i18n::placeholders::{Fault, fault};
use trojhra::i18n::{Language, common, library, mosaic, pexeso, triangle};

#[test]
fn plurals_follow_each_language() {
    let forms = |language| {
        [0, 1, 2, 4, 5, 22]
            .map(|count| mosaic::steps(count).get(language))
            .join(", ")
    };
    assert_eq!(
        forms(Language::Slovak),
        "0 krokov, 1 krok, 2 kroky, 4 kroky, 5 krokov, 22 krokov"
    );
    assert_eq!(
        forms(Language::Czech),
        "0 kroků, 1 krok, 2 kroky, 4 kroky, 5 kroků, 22 kroků"
    );
    assert_eq!(
        forms(Language::English),
        "0 steps, 1 step, 2 steps, 4 steps, 5 steps, 22 steps"
    );
}

#[test]
fn a_users_braces_stay_text() {
    assert_eq!(
        library::added("{names}").get(Language::English),
        "In the library: {names}"
    );
}

#[test]
fn a_plural_needs_a_number() {
    assert_eq!(mosaic::steps("many").try_get(Language::Slovak), None);
}

#[test]
fn the_browsers_first_known_language_wins() {
    assert_eq!(
        Language::preferred(&["xx".into(), "cs-CZ".into(), "sk".into()]),
        Language::Czech
    );
    assert_eq!(Language::preferred(&["xx".into()]), Language::English);
    assert_eq!(Language::Slovak.decimal(28.533), "28,5");
}

/// The compiler runs this check on every text, so no file can be left out.
#[test]
fn a_translation_with_wrong_arguments_or_plural_forms_is_refused() {
    for (text, expected) in [
        ("{row}: {count} {count|krok|kroky|krokov}", None),
        ("", Some(Fault::Empty)),
        ("{count}", Some(Fault::UnusedArgument)),
        ("{row} {counts}", Some(Fault::UnknownArgument)),
        ("{row} {0}", Some(Fault::UnknownArgument)),
        ("{row} {count|krok|kroky}", Some(Fault::PluralForms)),
        ("{count|a|b|c {row}", Some(Fault::Unclosed)),
    ] {
        assert_eq!(fault(text, &["row", "count"], 3), expected, "{text}");
    }
}

#[test]
fn the_plain_home_page_says_what_the_apps_does() {
    let page = include_str!("../../index.html");
    let home = [
        common::GREETING,
        common::PLAY,
        common::TEACH,
        common::GUIDE,
        library::TITLE,
    ];
    let games = [
        mosaic::PITCH,
        mosaic::DRAW_LEVEL,
        triangle::TITLE,
        triangle::PITCH,
        pexeso::PITCH,
        pexeso::OWN_DECK,
    ];
    for text in home.into_iter().chain(games) {
        for &language in Language::ALL {
            let span = format!(
                "<span lang=\"{}\">{}</span>",
                language.name(),
                text.get(language)
            );
            assert!(page.contains(&span), "{span}");
        }
    }
    assert!(page.contains(&format!("level={}\"", campaign().next().unwrap().name)));
}
