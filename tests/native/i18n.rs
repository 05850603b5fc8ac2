use std::collections::BTreeSet;
use std::fs;

use trojhra::i18n::{Language, mosaic};

#[test]
fn plurals_follow_each_language() {
    let forms = |language| {
        [0, 1, 2, 4, 5, 22].map(|count| mosaic::STEPS.with(&[&count]).get(language)).join(", ")
    };
    assert_eq!(forms(Language::Slovak), "0 krokov, 1 krok, 2 kroky, 4 kroky, 5 krokov, 22 krokov");
    assert_eq!(forms(Language::Czech), "0 kroků, 1 krok, 2 kroky, 4 kroky, 5 kroků, 22 kroků");
    assert_eq!(forms(Language::English), "0 steps, 1 step, 2 steps, 4 steps, 5 steps, 22 steps");
}

#[test]
fn a_users_braces_stay_text() {
    assert_eq!(mosaic::LEVELS_ADDED.with(&[&"{0}"]).get(Language::English), "In My levels: {0}");
}

#[test]
fn the_browsers_first_known_language_wins() {
    assert_eq!(Language::preferred(&["de".into(), "cs-CZ".into(), "sk".into()]), Language::Czech);
    assert_eq!(Language::preferred(&["de".into()]), Language::English);
    assert_eq!(Language::Slovak.decimal(28.533), "28,5");
}

/// Reads the source, because the texts are constants that nothing lists.
#[test]
fn translations_use_the_same_arguments_and_the_right_number_of_plural_forms() {
    let mut checked = 0;
    for name in ["common", "errors", "mosaic", "pexeso", "triangle"] {
        let source = fs::read_to_string(format!("src/i18n/{name}.rs")).unwrap();
        let source = source.replace("\\u{a0}", " ");
        let literals = source.split('"').skip(1).step_by(2);
        let with_arguments: Vec<&str> = literals.filter(|text| text.contains("{0")).collect();
        for translations in with_arguments.chunks(3) {
            let mut arguments = BTreeSet::new();
            for (text, forms) in translations.iter().zip([3, 3, 2]) {
                let placeholders: Vec<&str> =
                    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect();
                assert!(
                    placeholders
                        .iter()
                        .all(|inside| [0, forms].contains(&inside.matches('|').count())),
                    "{text}"
                );
                arguments.insert(
                    placeholders.iter().map(|inside| &inside[..1]).collect::<BTreeSet<_>>(),
                );
            }
            assert_eq!((translations.len(), arguments.len()), (3, 1), "{translations:?}");
            checked += 1;
        }
    }
    assert!(checked > 60);
}
