//! Pexeso, its decks and printing.

use super::Text;
use crate::decks::Operation;
use crate::games::pexeso::{Mode, Seat};

texts! {
    TITLE {
        sk: "Pexeso",
        cs: "Pexeso",
        en: "Pexeso",
    }
    PITCH {
        sk: "Otáčaj kartičky a nájdi všetky dvojice.",
        cs: "Otáčej kartičky a najdi všechny dvojice.",
        en: "Turn the cards and find all the pairs.",
    }
    RULES {
        sk: "Hráč na ťahu otočí dve karty.\n\
             Ak patria k sebe, získa bod a ide znova. V Nastaveniach sa dá zvoliť, že ťah aj vtedy končí.\n\
             Ak nie, karty sa otočia späť a ide ďalší hráč.\n\
             Vyhráva ten, kto má na konci najviac dvojíc.\n\
             Pri učení si pozeráš dvojice po jednej. Pri priraďovaní ležia lícom hore a pomýlené sa vrátia. Pri písaní napíšeš druhú stranu. Bod je len za prvý pokus.",
        cs: "Hráč na tahu otočí dvě karty.\n\
             Patří-li k sobě, získá bod a jede znovu. V Nastavení se dá zvolit, že tah i tehdy končí.\n\
             Pokud ne, karty se otočí zpět a jede další hráč.\n\
             Vyhrává ten, kdo má na konci nejvíc dvojic.\n\
             Při učení si prohlížíš dvojice po jedné. Při přiřazování leží lícem nahoru a popletené se vrátí. Při psaní napíšeš druhou stranu. Bod je jen za první pokus.",
        en: "On your turn, turn two cards.\n\
             If they belong together, you score and go again. Settings can make the turn pass even then.\n\
             If not, they turn back and the next player goes.\n\
             Whoever has the most pairs at the end wins.\n\
             In Learn you see the pairs one at a time. In Match they lie face up, and missed ones come back. In Write you type the other side. Only a first try scores.",
    }
    KEYS {
        sk: "← ↑ → ↓\tvybrať kartu\n\
             Enter\totočiť kartu alebo pokračovať",
        cs: "← ↑ → ↓\tvybrat kartu\n\
             Enter\totočit kartu nebo pokračovat",
        en: "← ↑ → ↓\tchoose a card\n\
             Enter\tturn the card, or continue",
    }
    BOARD {
        sk: "Karty",
        cs: "Karty",
        en: "Cards",
    }
    numbered_player(number) {
        sk: "Hráč {number}",
        cs: "Hráč {number}",
        en: "Player {number}",
    }
    computer_player(number) {
        sk: "Počítač {number}",
        cs: "Počítač {number}",
        en: "Computer {number}",
    }
    face_down(place) {
        sk: "{place}, zakrytá",
        cs: "{place}, zakrytá",
        en: "{place}, face down",
    }
    face_up(place, face) {
        sk: "{place}: {face}",
        cs: "{place}: {face}",
        en: "{place}: {face}",
    }
    face_taken(place, face) {
        sk: "{place}, odobratá: {face}",
        cs: "{place}, odebraná: {face}",
        en: "{place}, taken: {face}",
    }
    PAIR_FOUND {
        sk: "Dvojica!",
        cs: "Dvojice!",
        en: "A pair!",
    }
    NO_PAIR {
        sk: "Nepatria k sebe.",
        cs: "Nepatří k sobě.",
        en: "No pair.",
    }
    CONTINUE {
        sk: "Pokračovať",
        cs: "Pokračovat",
        en: "Continue",
    }
    pairs(count) {
        sk: "{count} {count|dvojica|dvojice|dvojíc}",
        cs: "{count} {count|dvojice|dvojice|dvojic}",
        en: "{count} {count|pair|pairs}",
    }
    turns(count) {
        sk: "{count} {count|ťah|ťahy|ťahov}",
        cs: "{count} {count|tah|tahy|tahů}",
        en: "{count} {count|turn|turns}",
    }
    shared_win(players) {
        sk: "O víťazstvo sa delia: {players}",
        cs: "O vítězství se dělí: {players}",
        en: "A shared win: {players}",
    }
    solo_done(count) {
        sk: "Hotovo na {count} {count|ťah|ťahy|ťahov}!",
        cs: "Hotovo na {count} {count|tah|tahy|tahů}!",
        en: "Done in {count} {count|turn|turns}!",
    }
    solo_best(result) {
        sk: "Rekord: {result}",
        cs: "Rekord: {result}",
        en: "Best: {result}",
    }
    DEALT_PAIRS {
        sk: "Dvojice z tejto hry",
        cs: "Dvojice z této hry",
        en: "The pairs of this game",
    }

    CARDS {
        sk: "Počet kariet",
        cs: "Počet karet",
        en: "Cards",
    }
    AGAIN {
        sk: "Kto nájde dvojicu, ide znova",
        cs: "Kdo najde dvojici, jede znovu",
        en: "Whoever finds a pair goes again",
    }
    player_name(number) {
        sk: "Meno {number}. hráča",
        cs: "Jméno {number}. hráče",
        en: "Name of player {number}",
    }
    player_kind(number) {
        sk: "Kto hrá ako {number}. hráč",
        cs: "Kdo hraje jako {number}. hráč",
        en: "Who is player {number}",
    }
    ADD_PLAYER {
        sk: "Pridať hráča",
        cs: "Přidat hráče",
        en: "Add a player",
    }
    remove_player(number) {
        sk: "Odobrať {number}. hráča",
        cs: "Odebrat {number}. hráče",
        en: "Remove player {number}",
    }
    MISMATCH_TIME {
        sk: "Rôzne karty zostanú otočené",
        cs: "Různé karty zůstanou otočené",
        en: "A mismatch stays up",
    }
    UNTIL_I_CONTINUE {
        sk: "až do stlačenia Pokračovať",
        cs: "až do stisknutí Pokračovat",
        en: "until I continue",
    }

    DECKS {
        sk: "Balíčky",
        cs: "Balíčky",
        en: "Decks",
    }
    MY_DECKS {
        sk: "Moje balíčky",
        cs: "Moje balíčky",
        en: "My decks",
    }
    BUILT_IN_DECKS {
        sk: "Hotové balíčky",
        cs: "Hotové balíčky",
        en: "Built-in decks",
    }
    UNTITLED {
        sk: "Môj balíček",
        cs: "Můj balíček",
        en: "My deck",
    }
    OWN_DECK {
        sk: "Vyrobiť vlastné pexeso",
        cs: "Vyrobit vlastní pexeso",
        en: "Make your own deck",
    }

    PRINT {
        sk: "Tlačiť",
        cs: "Tisk",
        en: "Print",
    }
    PRINT_BACKS {
        sk: "Aj rubové strany (obojstranná tlač)",
        cs: "I rubové strany (oboustranný tisk)",
        en: "With backs (print on both sides)",
    }
    print_sheets(count) {
        sk: "{count} {count|hárok|hárky|hárkov} A4. Tlačte v mierke 100\u{a0}%.",
        cs: "{count} {count|arch|archy|archů} A4. Tiskněte v měřítku 100\u{a0}%.",
        en: "{count} A4 {count|sheet|sheets}. Print at 100% scale.",
    }
    summary(found, pairs) {
        sk: "nájdené {found} / {pairs}",
        cs: "nalezeno {found} / {pairs}",
        en: "{found} of {pairs} found",
    }
    TOPICS {
        sk: "Slovíčka podľa tém",
        cs: "Slovíčka podle témat",
        en: "Words by topic",
    }
    PICTURE {
        sk: "obrázok",
        cs: "obrázek",
        en: "picture",
    }
    SUMS {
        sk: "Počítanie",
        cs: "Počítání",
        en: "Arithmetic",
    }
    OPERATION {
        sk: "Operácia",
        cs: "Operace",
        en: "Operation",
    }
    FROM {
        sk: "Čísla od",
        cs: "Čísla od",
        en: "Numbers from",
    }
    TO {
        sk: "Čísla do",
        cs: "Čísla do",
        en: "Numbers up to",
    }
    bad_range(most) {
        sk: "Zadajte celé čísla od 0 do {most}, medzi ktorými sú aspoň dva príklady.",
        cs: "Zadejte celá čísla od 0 do {most}, mezi kterými jsou aspoň dva příklady.",
        en: "Enter whole numbers from 0 to {most} with room for at least two exercises.",
    }
    HOW {
        sk: "Ako?",
        cs: "Jak?",
        en: "How?",
    }
    NEXT {
        sk: "Ďalej",
        cs: "Dál",
        en: "Next",
    }
    pair_of(number, pairs) {
        sk: "Dvojica {number}\u{a0}/\u{a0}{pairs}",
        cs: "Dvojice {number}\u{a0}/\u{a0}{pairs}",
        en: "Pair {number} of {pairs}",
    }
    known(count, pairs) {
        sk: "Vieš {count} / {pairs}",
        cs: "Umíš {count} / {pairs}",
        en: "You know {count} of {pairs}",
    }
    face_of_side(face, side) {
        sk: "{face} ({side}. strana)",
        cs: "{face} ({side}. strana)",
        en: "{face} (side {side})",
    }
    PRACTISED {
        sk: "Hotovo!",
        cs: "Hotovo!",
        en: "All done!",
    }
    HOW_TO_LEARN {
        sk: "Povedz nahlas, čo ku karte patrí, a potom sa pozri.",
        cs: "Řekni nahlas, co ke kartě patří, a potom se podívej.",
        en: "Say aloud what belongs to the card, and then look.",
    }
    HOW_TO_MATCH {
        sk: "Ťukni na kartu a potom na jej dvojicu v druhej farbe.",
        cs: "Klepni na kartu a potom na její dvojici v druhé barvě.",
        en: "Tap a card, and then its partner in the other colour.",
    }
    MISSED {
        sk: "Tieto si ešte precvič",
        cs: "Tyto si ještě procvič",
        en: "These need more practice",
    }
    NONE_MISSED {
        sk: "Všetko na prvý pokus!",
        cs: "Všechno na první pokus!",
        en: "All at the first try!",
    }
    PRACTISE_MISSED {
        sk: "Precvičiť len tieto",
        cs: "Procvičit jen tyto",
        en: "Practise just these",
    }
    COLOUR_BACKS {
        sk: "Rub kariet má farbu podľa strany dvojice",
        cs: "Rub karet má barvu podle strany dvojice",
        en: "Colour the backs by side",
    }
    SHOW_PAIRS {
        sk: "Pred hrou ukázať dvojice",
        cs: "Před hrou ukázat dvojice",
        en: "Show the pairs first",
    }
    dealt(count, pairs) {
        sk: "Rozdá sa dvojíc: {count} z {pairs}",
        cs: "Rozdá se dvojic: {count} z {pairs}",
        en: "Pairs dealt: {count} of {pairs}",
    }
    portion(first, last, pairs) {
        sk: "Dvojice {first}–{last} z {pairs}",
        cs: "Dvojice {first}–{last} z {pairs}",
        en: "Pairs {first}–{last} of {pairs}",
    }
    NEXT_PORTION {
        sk: "Učiť sa ďalšie",
        cs: "Učit se další",
        en: "Learn the next ones",
    }
    REVEAL {
        sk: "Ukázať",
        cs: "Ukázat",
        en: "Show",
    }
    HOW_TO_WRITE {
        sk: "Napíš, čo ku karte patrí, a stlač Enter.",
        cs: "Napiš, co ke kartě patří, a stiskni Enter.",
        en: "Type what belongs to the card, and press Enter.",
    }
    ANSWER {
        sk: "Odpoveď",
        cs: "Odpověď",
        en: "Answer",
    }
    CHECK {
        sk: "Skontrolovať",
        cs: "Zkontrolovat",
        en: "Check",
    }
    DO_NOT_KNOW {
        sk: "Neviem",
        cs: "Nevím",
        en: "I don't know",
    }
    SAY_AGAIN {
        sk: "Povedať znova",
        cs: "Říct znovu",
        en: "Say it again",
    }
    RIGHT {
        sk: "Správne:",
        cs: "Správně:",
        en: "Right:",
    }
    NEARLY {
        sk: "Skoro! Oprav označené:",
        cs: "Skoro! Oprav označené:",
        en: "Nearly! Correct what is marked:",
    }
    WRONG {
        sk: "Nie. Zapamätaj si:",
        cs: "Ne. Zapamatuj si:",
        en: "No. Remember:",
    }
    TASK_OF_MISSED {
        sk: "Urobiť z nich novú úlohu",
        cs: "Udělat z nich novou úlohu",
        en: "Make a new task of them",
    }
    HOMEWORK {
        sk: "Zadať ako úlohu",
        cs: "Zadat jako úkol",
        en: "Set as homework",
    }
    ASK_ALONE {
        sk: "Len ja",
        cs: "Jen já",
        en: "Alone",
    }
    ASK_FRIENDS {
        sk: "S kamarátmi",
        cs: "S kamarády",
        en: "With friends",
    }
    ASK_COMPUTER {
        sk: "Proti počítaču",
        cs: "Proti počítači",
        en: "Against the computer",
    }
    OTHER_CHOICES {
        sk: "Kto hrá a ako",
        cs: "Kdo hraje a jak",
        en: "Who plays, and how",
    }
    board_of(cards) {
        sk: "{cards} kariet",
        cs: "{cards} karet",
        en: "{cards} cards",
    }
    LARGER_BOARD {
        sk: "Väčšia hra",
        cs: "Větší hra",
        en: "A larger board",
    }
}

pub fn seat(seat: Seat) -> Text {
    match seat {
        Seat::Person => text! {
            sk: "Človek",
            cs: "Člověk",
            en: "Person",
        },
        Seat::Forgetful => text! {
            sk: "Zábudlivý počítač",
            cs: "Zapomnětlivý počítač",
            en: "Forgetful computer",
        },
        Seat::Good => text! {
            sk: "Dobrý počítač",
            cs: "Dobrý počítač",
            en: "Good computer",
        },
        Seat::Perfect => text! {
            sk: "Dokonalý počítač",
            cs: "Dokonalý počítač",
            en: "Perfect computer",
        },
    }
}

pub fn operation(operation: Operation) -> Text {
    match operation {
        Operation::Add => text! {
            sk: "sčítanie",
            cs: "sčítání",
            en: "addition",
        },
        Operation::Subtract => text! {
            sk: "odčítanie",
            cs: "odčítání",
            en: "subtraction",
        },
        Operation::Multiply => text! {
            sk: "násobenie",
            cs: "násobení",
            en: "multiplication",
        },
        Operation::Divide => text! {
            sk: "delenie",
            cs: "dělení",
            en: "division",
        },
    }
}

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Learn => text! {
            sk: "Učiť sa",
            cs: "Učit se",
            en: "Learn",
        },
        Mode::Match => text! {
            sk: "Priraďovať",
            cs: "Přiřazovat",
            en: "Match",
        },
        Mode::Write => text! {
            sk: "Písanie",
            cs: "Psaní",
            en: "Write",
        },
        Mode::Memory => text! {
            sk: "Pexeso",
            cs: "Pexeso",
            en: "Memory",
        },
    }
}
