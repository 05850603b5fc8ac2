//! Pexeso, its deck maker and printing.

use super::{Message, Text};
use crate::decks::{MAX_SIDE_LENGTH, PairFault};
use crate::games::pexeso::Seat;
use crate::import::Reason;
use crate::import::delimited::Separator;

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
             Vyhráva ten, kto má na konci najviac dvojíc.",
        cs: "Hráč na tahu otočí dvě karty.\n\
             Patří-li k sobě, získá bod a jede znovu. V Nastavení se dá zvolit, že tah i tehdy končí.\n\
             Pokud ne, karty se otočí zpět a jede další hráč.\n\
             Vyhrává ten, kdo má na konci nejvíc dvojic.",
        en: "On your turn, turn two cards.\n\
             If they belong together, you score and go again. Settings can make the turn pass even then.\n\
             If not, they turn back and the next player goes.\n\
             Whoever has the most pairs at the end wins.",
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
    MAKER {
        sk: "Vlastné pexeso",
        cs: "Vlastní pexeso",
        en: "Deck maker",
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
    NEW_DECK {
        sk: "Nový",
        cs: "Nový",
        en: "New",
    }
    MAKER_RULES {
        sk: "Skopírujte dva stĺpce z Excelu a vložte ich, alebo píšte riadky ako „pes - dog“. Jeden stĺpec dá rovnaké dvojice.\n\
             Nahrať sa dá CSV, text z Quizletu či Anki aj súbor balíčka.\n\
             Obrázky pretiahnite na stránku, aj viac naraz.\n\
             V náhľade sa dá všetko upraviť. Balíček sa ukladá sám.",
        cs: "Zkopírujte dva sloupce z Excelu a vložte je, nebo pište řádky jako „pes - dog“. Jeden sloupec dá stejné dvojice.\n\
             Nahrát se dá CSV, text z Quizletu či Anki i soubor balíčku.\n\
             Obrázky přetáhněte na stránku, i více najednou.\n\
             V náhledu se dá vše upravit. Balíček se ukládá sám.",
        en: "Copy two columns from Excel and paste them, or type lines like “pes - dog”. One column makes twins.\n\
             You can upload a CSV, text from Quizlet or Anki, or a deck file.\n\
             Drop pictures on the page, many at once.\n\
             Everything in the preview can be edited. The deck saves itself.",
    }
    MAKER_KEYS {
        sk: "Ctrl+V\tvložiť zoznam",
        cs: "Ctrl+V\tvložit seznam",
        en: "Ctrl+V\tpaste a list",
    }
    PASTE {
        sk: "Vložte alebo napíšte zoznam",
        cs: "Vložte nebo napište seznam",
        en: "Paste or type a list",
    }
    PASTE_EXAMPLE {
        sk: "pes - dog\n\
             mačka - cat",
        cs: "pes - dog\n\
             kočka - cat",
        en: "dog - Hund\n\
             cat - Katze",
    }
    UPLOAD_LIST {
        sk: "Nahrať zoznam",
        cs: "Nahrát seznam",
        en: "Upload a list",
    }
    ADD_PICTURES {
        sk: "Pridať obrázky",
        cs: "Přidat obrázky",
        en: "Add pictures",
    }
    WITH_FILE_NAME {
        sk: "Spárovať nové obrázky s názvom súboru",
        cs: "Spárovat nové obrázky s názvem souboru",
        en: "Pair new pictures with their file names",
    }
    SEPARATOR {
        sk: "Oddeľovač",
        cs: "Oddělovač",
        en: "Separator",
    }
    FRONT {
        sk: "Prvá karta",
        cs: "První karta",
        en: "First card",
    }
    BACK {
        sk: "Druhá karta",
        cs: "Druhá karta",
        en: "Second card",
    }
    column(number) {
        sk: "{number}. stĺpec",
        cs: "{number}. sloupec",
        en: "Column {number}",
    }
    HAS_HEADING {
        sk: "Prvý riadok je záhlavie",
        cs: "První řádek je záhlaví",
        en: "The first row is a heading",
    }
    remarks(count) {
        sk: "Odložené riadky a poznámky: {count}",
        cs: "Odložené řádky a poznámky: {count}",
        en: "Rows set aside, and remarks: {count}",
    }
    line(number) {
        sk: "Riadok {number}",
        cs: "Řádek {number}",
        en: "Line {number}",
    }
    EMPTY_PREVIEW {
        sk: "Tu sa hneď ukážu vaše dvojice.",
        cs: "Tady se hned ukážou vaše dvojice.",
        en: "Your pairs will appear here at once.",
    }
    side(pair, card) {
        sk: "Dvojica {pair}, karta {card}",
        cs: "Dvojice {pair}, karta {card}",
        en: "Pair {pair}, card {card}",
    }
    USE_PICTURE {
        sk: "Vybrať obrázok",
        cs: "Vybrat obrázek",
        en: "Choose a picture",
    }
    REMOVE_PICTURE {
        sk: "Odobrať obrázok",
        cs: "Odebrat obrázek",
        en: "Remove the picture",
    }
    ADD_PAIR {
        sk: "Pridať dvojicu",
        cs: "Přidat dvojici",
        en: "Add a pair",
    }
    remove_pair(number) {
        sk: "Zmazať dvojicu {number}",
        cs: "Smazat dvojici {number}",
        en: "Delete pair {number}",
    }
    EXPORT {
        sk: "Súbor",
        cs: "Soubor",
        en: "File",
    }
    EXPORT_CSV {
        sk: "CSV",
        cs: "CSV",
        en: "CSV",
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
    DELETED_LINE {
        sk: "zmazaný v náhľade",
        cs: "smazán v náhledu",
        en: "deleted in the preview",
    }
    CHANGE_PICTURE {
        sk: "Vymeniť obrázok",
        cs: "Vyměnit obrázek",
        en: "Change the picture",
    }
    UNFINISHED_LINE {
        sk: "Nedokončené zo staršieho zoznamu",
        cs: "Nedokončené ze staršího seznamu",
        en: "Unfinished in an earlier list",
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

pub fn separator(separator: Separator) -> Text {
    match separator {
        Separator::Tab => text! {
            sk: "tabulátor",
            cs: "tabulátor",
            en: "tab",
        },
        Separator::Semicolon => text! {
            sk: "bodkočiarka",
            cs: "středník",
            en: "semicolon",
        },
        Separator::Pipe => text! {
            sk: "zvislá čiara",
            cs: "svislá čára",
            en: "pipe",
        },
        Separator::Equals => text! {
            sk: "rovná sa",
            cs: "rovnítko",
            en: "equals",
        },
        Separator::Dash => text! {
            sk: "pomlčka",
            cs: "pomlčka",
            en: "dash",
        },
        Separator::Comma => text! {
            sk: "čiarka",
            cs: "čárka",
            en: "comma",
        },
        Separator::Colon => text! {
            sk: "dvojbodka",
            cs: "dvojtečka",
            en: "colon",
        },
        Separator::None => text! {
            sk: "žiadny",
            cs: "žádný",
            en: "none",
        },
    }
}

pub fn reason(reason: Reason) -> Message {
    match reason {
        Reason::Title => message! {
            sk: "nadpis",
            cs: "nadpis",
            en: "a title",
        },
        Reason::Heading => message! {
            sk: "záhlavie",
            cs: "záhlaví",
            en: "the heading",
        },
        Reason::EmptySide => pair_fault(PairFault::EmptySide),
        Reason::TooLong => pair_fault(PairFault::TooLong),
        Reason::MissingMedia => message! {
            sk: "obrázok alebo zvuk v súbore nie je",
            cs: "obrázek nebo zvuk v souboru není",
            en: "its picture or sound is not in the file",
        },
        Reason::ExtraCell => message! {
            sk: "použitý, ale bez ďalšieho stĺpca",
            cs: "použit, ale bez dalšího sloupce",
            en: "used, but without its extra column",
        },
    }
}

pub fn pair_fault(fault: PairFault) -> Message {
    match fault {
        PairFault::EmptySide => {
            message! {
                sk: "jedna karta je prázdna",
                cs: "jedna karta je prázdná",
                en: "one card is empty",
            }
        }
        PairFault::TooLong => message! {
            most = MAX_SIDE_LENGTH;
            sk: "karta má viac než {most} znakov",
            cs: "karta má více než {most} znaků",
            en: "a card has more than {most} characters",
        },
        PairFault::SharesFace(other) => message! {
            pair = other + 1;
            sk: "má rovnakú kartu ako dvojica {pair}; spolu sa nerozdajú",
            cs: "má stejnou kartu jako dvojice {pair}; spolu se nerozdají",
            en: "shares a card with pair {pair}; they are never dealt together",
        },
    }
}
