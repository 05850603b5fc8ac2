//! The class list.

texts! {
    TITLE {
        sk: "Zoznam triedy",
        cs: "Seznam třídy",
        en: "Class list",
    }
    PLACEHOLDER {
        sk: "Jedno meno na riadok, alebo stĺpec z tabuľky",
        cs: "Jedno jméno na řádek, nebo sloupec z tabulky",
        en: "One name a line, or a column from a spreadsheet",
    }
    read(count, names) {
        sk: "{count} {count|meno|mená|mien}: {names}",
        cs: "{count} {count|jméno|jména|jmen}: {names}",
        en: "{count} {count|name|names}: {names}",
    }
    EARLIER {
        sk: "Skoršie zoznamy",
        cs: "Dřívější seznamy",
        en: "Earlier lists",
    }
}
