//! The report on files that were opened together.

texts! {
    report(count) {
        sk: "Otvorené súbory: {count}",
        cs: "Otevřené soubory: {count}",
        en: "Files opened: {count}",
    }
    OK {
        sk: "v poriadku",
        cs: "v pořádku",
        en: "fine",
    }
    DOUBT {
        sk: "treba skontrolovať",
        cs: "je třeba zkontrolovat",
        en: "needs a look",
    }
    FAULTY {
        sk: "s chybou",
        cs: "s chybou",
        en: "faulty",
    }
    level(name) {
        sk: "Úroveň „{name}“.",
        cs: "Úroveň „{name}“.",
        en: "The level “{name}”.",
    }
    deck(name, count) {
        sk: "Balíček „{name}“, {count} {count|dvojica|dvojice|dvojíc}.",
        cs: "Balíček „{name}“, {count} {count|dvojice|dvojice|dvojic}.",
        en: "The deck “{name}”, {count} {count|pair|pairs}.",
    }
    item(name) {
        sk: "„{name}“ je v knižnici.",
        cs: "„{name}“ je v knihovně.",
        en: "“{name}” is in the library.",
    }
    in_deck(name) {
        sk: "V balíčku „{name}“.",
        cs: "V balíčku „{name}“.",
        en: "In the deck “{name}”.",
    }
    ALREADY_HERE {
        sk: "V knižnici to už bolo.",
        cs: "V knihovně to už bylo.",
        en: "It was in the library already.",
    }
    LINK {
        sk: "Zdieľaná hra alebo hodina.",
        cs: "Sdílená hra nebo hodina.",
        en: "A shared game or lesson.",
    }
    OPEN {
        sk: "Otvoriť",
        cs: "Otevřít",
        en: "Open",
    }
    CHECK {
        sk: "Skontrolovať",
        cs: "Zkontrolovat",
        en: "Check",
    }
    MEND {
        sk: "Opraviť",
        cs: "Opravit",
        en: "Mend",
    }
}
