//! Class lists as teachers paste them.

use trojhra::import::ClassTable;

use crate::support::{file, folder, text_of};

fn names_in(list: &str) -> Vec<String> {
    ClassTable::read(list).names()
}

#[test]
fn a_class_list_reads_the_same_in_every_form() {
    for list in [
        "Eva Malá\nJán Žák\nAnna-Mária Nová",
        "\u{feff}1. Eva Malá\r\n\r\n2) Ján  Žák\r\n3 - Anna-Mária Nová\r\n",
        "1.Eva Malá\n2.Ján Žák\n10 Anna-Mária Nová",
        "Trieda 5.A:\n• Eva Malá\n- Ján Žák\n* Anna-Mária Nová",
        "Por. č.\tMeno\tPriezvisko\tTrieda\n1\tEva\tMalá\t5.A\n2\tJán\tŽák\t5.A\n3\tAnna-Mária\tNová\t5.A",
        "Jméno;E-mail;Datum narození\n\"Eva Malá\";eva@example.org;1. 2. 2015\nJán Žák;;\nAnna-Mária Nová;;3.4.2015",
        "Meno,Priezvisko,Poznámka\nEva,Malá,dyslexia; okuliare\nJán,Žák,\"a\tb\"\nAnna-Mária,Nová,",
        "Eva Mala\u{301}\nJán Z\u{30c}ák\nAnna-Mária Nová",
        "Eva Malá, Ján Žák, Anna-Mária Nová",
        "Eva Malá, Ján Žák,\nAnna-Mária Nová",
        "Eva Malá, Ján Žák\nAnna-Mária Nová",
        "Meno a priezvisko\tPohlavie\nEva Malá\tžena\nJán Žák\tmuž\nAnna-Mária Nová\tžena",
        "Eva, Malá\nJán, Žák\nAnna-Mária, Nová",
        "Eva Malá\tJán Žák\tAnna-Mária Nová",
        "Základná škola, Hlavná 5\nExport: 1. 9.\n\nMeno,Priezvisko,Trieda\nEva,Malá,5.A\nJán,Žák,5.A\nAnna-Mária,Nová,5.A",
        "Pupil(s)\nEva Malá\nJán Žák\nAnna-Mária Nová",
        "Šachový kroužek\nJméno\nEva Malá\nJán Žák\nAnna-Mária Nová",
        "Meno\tPriezvisko\nEva\tMalá\nMeno\tPriezvisko\nJán\tŽák\nAnna-Mária\tNová",
    ] {
        assert_eq!(
            names_in(list),
            ["Eva Malá", "Ján Žák", "Anna-Mária Nová"],
            "{list}"
        );
    }
    assert_eq!(
        names_in("Pupil 1\nEva\neva\nA\n1. B"),
        ["Pupil 1", "Eva", "eva 2", "A", "B"]
    );
    assert_eq!(names_in("Eva, Ján, Mia\nIvo, Ada, Oto").len(), 6);
    assert_eq!(names_in("Žák\nMalý\nNový"), ["Žák", "Malý", "Nový"]);
    assert_eq!(names_in("Malý\nŽiak\nNový"), ["Malý", "Žiak", "Nový"]);
    assert_eq!(
        names_in("Žák A.\nŽák S.\nMalý B."),
        ["Žák A.", "Žák S.", "Malý B."]
    );
}

#[test]
fn each_sample_list_gives_its_names_and_nothing_else() {
    for (name, bytes) in folder("cases/class-lists")
        .into_iter()
        .filter(|case| !case.0.ends_with(".json"))
    {
        let stem = name.split('.').next().unwrap();
        let expected: Vec<String> =
            serde_json::from_slice(&file(&format!("cases/class-lists/{stem}.expected.json")))
                .unwrap();
        assert_eq!(names_in(&text_of(&bytes)), expected, "{name}");
    }
}

#[test]
fn a_tap_changes_the_name_columns() {
    let mut table = ClassTable::read("Meno;Priezvisko;Prezývka\nEva;Malá;Evka\nJán;Žák;Jano");
    [0, 2]
        .into_iter()
        .for_each(|column| table.toggle_column(column));
    assert_eq!(table.names(), ["Malá Evka", "Žák Jano"]);
}
