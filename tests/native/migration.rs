use trojhra::games::triangle::Triangle;
use trojhra::library::{Saves, Store};

use crate::frozen::{assert_profile, stored};
use crate::support::names;

#[test]
fn a_migration_that_is_cut_off_anywhere_loses_nothing_and_doubles_nothing() {
    for writes in 0..30 {
        let computer = stored();
        computer.0.writes_left.set(Some(writes));
        assert_eq!(
            names(&computer.tab()),
            ["Chodba", "Skica", "Zvieratá"],
            "with full storage"
        );
        computer.0.writes_left.set(None);
        let tab = computer.tab();
        assert_eq!(
            names(&tab),
            ["Chodba", "Skica", "Zvieratá"],
            "after {writes} writes"
        );
        assert_profile(&tab);
        let mut saves = Saves::<Triangle>::new(tab.local.clone());
        let session = saves.resume().unwrap().unwrap();
        assert_eq!(
            (session.cursor(), saves.earlier(session.id).len()),
            (2, 1),
            "after {writes} writes"
        );
        assert!(computer.0.first_version.borrow().is_empty());
        assert!(
            !computer
                .keys()
                .iter()
                .any(|key| key.contains(".level.") || key == "trojhra.pexeso.setup")
        );
    }
}

#[test]
fn what_a_tab_of_version_1_writes_later_moves_in_too() {
    let computer = stored();
    let untouched = stored();
    computer.tab();
    let deck = untouched.0.first_version.borrow()["deck/0c25fc2f3e729e37"].replace("horse", "pony");
    computer
        .0
        .first_version
        .borrow_mut()
        .insert("deck/0c25fc2f3e729e37".into(), deck);
    assert_eq!(
        names(&computer.tab()),
        ["Chodba", "Skica", "Zvieratá", "Zvieratá 2"]
    );
}

#[test]
fn what_cannot_be_read_stays_where_it_is_and_is_counted() {
    let computer = stored();
    computer.set("trojhra.mozaika.setup", "trojhra mozaika 2\nend\n");
    computer.set("trojhra.mozaika.draft", "{ruined");
    computer.0.first_version.borrow_mut().insert(
        "deck/0000000000000001".into(),
        "trojhra deck 5\nend\n".into(),
    );
    assert_eq!([(); 2].map(|()| computer.tab().unread_count()), [3, 3]);
    assert_eq!(
        computer.get("trojhra.mozaika.setup").unwrap(),
        "trojhra mozaika 2\nend\n"
    );
    assert_eq!(computer.get("trojhra.mozaika.draft").unwrap(), "{ruined");
    assert_eq!(computer.0.first_version.borrow().len(), 1);
}
