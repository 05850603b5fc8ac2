use trojhra::import::{ImportError, Imported, read};

use crate::support::folder;

#[test]
fn a_level_is_a_level_and_a_list_is_a_list_on_any_page() {
    for expects_level in [false, true] {
        for (name, bytes) in folder("cases/levels/same") {
            assert!(matches!(read(&bytes, expects_level), Ok(Imported::Level(_))), "{name}");
        }
        let words = [("one column".into(), b"ryby\nbyrg\nStop!".to_vec())];
        for (name, bytes) in folder("cases/decks/same").into_iter().chain(words) {
            assert!(matches!(read(&bytes, expects_level), Ok(Imported::List(_))), "{name}");
        }
    }
}

#[test]
fn a_faulty_level_is_never_made_into_a_deck() {
    for (name, bytes) in folder("cases/levels/refused") {
        assert!(matches!(read(&bytes, true), Err(ImportError::Level(_))), "{name}");
        assert!(read(&bytes, false).is_err(), "{name}");
    }
}
