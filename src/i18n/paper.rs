//! Sheets to print.

texts! {
    WHAT {
        sk: "Čo tlačiť",
        cs: "Co tisknout",
        en: "What to print",
    }
    WHICH {
        sk: "Z čoho",
        cs: "Z čeho",
        en: "From",
    }
    LEVEL {
        sk: "Úroveň",
        cs: "Úroveň",
        en: "A level",
    }
    TASK {
        sk: "Úloha na programovanie",
        cs: "Úloha na programování",
        en: "A programming task",
    }
    COURSE {
        sk: "Celý kurz programovania",
        cs: "Celý kurz programování",
        en: "The whole programming course",
    }
    GRID {
        sk: "Prázdna mriežka",
        cs: "Prázdná mřížka",
        en: "A blank grid",
    }
    BOARDS {
        sk: "Hracie plány",
        cs: "Hrací plány",
        en: "Boards to play on",
    }
    CARDS {
        sk: "Kartičky",
        cs: "Kartičky",
        en: "Cards",
    }
    WORKSHEET {
        sk: "Pracovný list",
        cs: "Pracovní list",
        en: "A worksheet",
    }
    CARD_SIZE {
        sk: "Veľkosť",
        cs: "Velikost",
        en: "Size",
    }
    PAGES {
        sk: "Počet strán",
        cs: "Počet stran",
        en: "Pages",
    }
    WITH_KEY {
        sk: "Aj riešenie",
        cs: "I řešení",
        en: "With the answer key",
    }
    key(title) {
        sk: "Riešenie: {title}",
        cs: "Řešení: {title}",
        en: "Key: {title}",
    }
    NAME {
        sk: "Meno:",
        cs: "Jméno:",
        en: "Name:",
    }
    MOSAIC_RULE {
        sk: "Dieliky prichádzajú po jednom na štart (!). Dielik sa prilepí na prvé voľné políčko so svojou značkou a potom zavadzia ako stena. Kto zíde z plánu, ide na koniec radu. Napíš do políčok, v akom poradí ich zaplníš.",
        cs: "Dílky přicházejí po jednom na start (!). Dílek se přilepí na první volné políčko se svou značkou a potom překáží jako zeď. Kdo sejde z plánu, jde na konec řady. Napiš do políček, v jakém pořadí je zaplníš.",
        en: "The pieces come one by one to the start (!). A piece sticks to the first free cell with its sign, and then blocks the way like a wall. One that steps off the board goes to the end of the queue. Write in the cells the order in which you fill them.",
    }
    QUEUE {
        sk: "Rad dielikov:",
        cs: "Řada dílků:",
        en: "The queue:",
    }
    SHUFFLED {
        sk: "Dieliky prídu v ľubovoľnom poradí.",
        cs: "Dílky přijdou v libovolném pořadí.",
        en: "The pieces come in any order.",
    }
    FALLS {
        sk: "spadne",
        cs: "spadne",
        en: "falls",
    }
    NO_SOLUTION {
        sk: "Pre toto poradie dielikov sa riešenie nenašlo.",
        cs: "Pro toto pořadí dílků se řešení nenašlo.",
        en: "No solution was found for this deal.",
    }
    NO_PROGRAM {
        sk: "Vyriešte úlohu v Programovaní a váš program sa objaví tu.",
        cs: "Vyřešte úlohu v Programování a váš program se objeví tady.",
        en: "Solve the task in Programming, and your program will appear here.",
    }
    GRID_RULE {
        sk: "Vyznač jeden štart (!), začierni steny a do cieľov nakresli značky farieb. Každý cieľ musí byť dosiahnuteľný.",
        cs: "Vyznač jeden start (!), začerni zdi a do cílů nakresli značky barev. Každý cíl musí být dosažitelný.",
        en: "Mark one start (!), shade the walls, and draw the colours' signs in the targets. Every target must be within reach.",
    }
    TRIANGLE_RULE {
        sk: "Striedajte sa a obtiahnite vždy jednu čiaru: prvý hráč plnou čiarou, druhý čiarkovane alebo inou farbou.",
        cs: "Střídejte se a obtáhněte vždy jednu čáru: první hráč plnou čarou, druhý čárkovaně nebo jinou barvou.",
        en: "Take turns to trace one line: the first player with a solid line, the second with a dashed one or another colour.",
    }
    SOLID_MOVES {
        sk: "Na ťahu: plná čiara",
        cs: "Na tahu: plná čára",
        en: "To move: solid",
    }
    DASHED_MOVES {
        sk: "Na ťahu: čiarkovaná",
        cs: "Na tahu: čárkovaná",
        en: "To move: dashed",
    }
    JOIN {
        sk: "Spoj čiarou, čo k sebe patrí.",
        cs: "Spoj čarou, co k sobě patří.",
        en: "Join what belongs together.",
    }
    SCAN {
        sk: "Naskenuj kód, napíš svoje meno a začni.",
        cs: "Naskenuj kód, napiš své jméno a začni.",
        en: "Scan the code, type your name and begin.",
    }
    only_first(count) {
        sk: "Tlačí sa len prvých {count}.",
        cs: "Tiskne se jen prvních {count}.",
        en: "Only the first {count} are printed.",
    }
    SET_NUMBER {
        sk: "Číslo sady (je dole na liste)",
        cs: "Číslo sady (je dole na listu)",
        en: "Set number (at a sheet's foot)",
    }
    foot(seed, page, pages) {
        sk: "Sada {seed} · strana {page} z {pages}",
        cs: "Sada {seed} · strana {page} z {pages}",
        en: "Set {seed} · page {page} of {pages}",
    }
    NEEDS_COLOUR {
        sk: "Tento list treba tlačiť farebne.",
        cs: "Tento list je potřeba tisknout barevně.",
        en: "This sheet must be printed in colour.",
    }
    TEST {
        sk: "Písomka",
        cs: "Písemka",
        en: "A written test",
    }
    WRITE {
        sk: "Na každý riadok napíš, čo k nemu patrí.",
        cs: "Na každý řádek napiš, co k němu patří.",
        en: "On each line, write what belongs to it.",
    }
}
