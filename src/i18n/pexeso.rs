//! Pexeso, its deck maker and printing.

use super::{Message, Text};
use crate::formats::delimited::Separator;
use crate::games::pexeso::{MAX_SIDE_LENGTH, PairFault, Reason, Seat};

texts! {
    TITLE: "Pexeso", "Pexeso", "Pexeso";
    PITCH: "Hľadajte dvojice obrázkov alebo vlastných slovíčok.", "Hledejte dvojice obrázků nebo vlastních slovíček.", "Find the pairs, in pictures or in your own words.";
    RULES:
        "Hráč na ťahu otočí dve karty.\nAk patria k sebe, získa bod a ide znova. V Nastaveniach sa dá zvoliť, že ťah aj vtedy končí.\nAk nie, karty sa otočia späť a ide ďalší hráč.\nVyhráva ten, kto má na konci najviac dvojíc.",
        "Hráč na tahu otočí dvě karty.\nPatří-li k sobě, získá bod a jede znovu. V Nastavení se dá zvolit, že tah i tehdy končí.\nPokud ne, karty se otočí zpět a jede další hráč.\nVyhrává ten, kdo má na konci nejvíc dvojic.",
        "On your turn, turn two cards.\nIf they belong together, you score and go again. Settings can make the turn pass even then.\nIf not, they turn back and the next player goes.\nWhoever has the most pairs at the end wins.";
    KEYS: "← ↑ → ↓\tvybrať kartu\nEnter\totočiť kartu alebo pokračovať", "← ↑ → ↓\tvybrat kartu\nEnter\totočit kartu nebo pokračovat", "← ↑ → ↓\tchoose a card\nEnter\tturn the card, or continue";
    BOARD: "Karty", "Karty", "Cards";
    PLAYER: "Hráč {0}", "Hráč {0}", "Player {0}";
    COMPUTER_PLAYER: "Počítač {0}", "Počítač {0}", "Computer {0}";
    FACE_DOWN: "{0}, zakrytá", "{0}, zakrytá", "{0}, face down";
    FACE_UP: "{0}: {1}", "{0}: {1}", "{0}: {1}";
    FACE_TAKEN: "{0}, odobratá: {1}", "{0}, odebraná: {1}", "{0}, taken: {1}";
    PAIR_FOUND: "Dvojica!", "Dvojice!", "A pair!";
    NO_PAIR: "Nepatria k sebe.", "Nepatří k sobě.", "No pair.";
    CONTINUE: "Pokračovať", "Pokračovat", "Continue";
    PAIRS: "{0} {0|dvojica|dvojice|dvojíc}", "{0} {0|dvojice|dvojice|dvojic}", "{0} {0|pair|pairs}";
    TURNS: "{0} {0|ťah|ťahy|ťahov}", "{0} {0|tah|tahy|tahů}", "{0} {0|turn|turns}";
    SHARED_WIN: "O víťazstvo sa delia: {0}", "O vítězství se dělí: {0}", "A shared win: {0}";
    SOLO_DONE: "Hotovo na {0} {0|ťah|ťahy|ťahov}!", "Hotovo na {0} {0|tah|tahy|tahů}!", "Done in {0} {0|turn|turns}!";
    SOLO_AVERAGE: "Dokonalá pamäť potrebuje v priemere {0} ťahu.", "Dokonalá paměť potřebuje v průměru {0} tahu.", "Perfect memory needs {0} turns on average.";
    SOLO_BEST: "Rekord: {0}", "Rekord: {0}", "Best: {0}";
    ALL_PAIRS: "Všetky dvojice", "Všechny dvojice", "All the pairs";

    CARDS: "Počet kariet", "Počet karet", "Cards";
    AGAIN: "Kto nájde dvojicu, ide znova", "Kdo najde dvojici, jede znovu", "Whoever finds a pair goes again";
    PLAYER_NAME: "Meno {0}. hráča", "Jméno {0}. hráče", "Name of player {0}";
    PLAYER_KIND: "Kto hrá ako {0}. hráč", "Kdo hraje jako {0}. hráč", "Who is player {0}";
    ADD_PLAYER: "Pridať hráča", "Přidat hráče", "Add a player";
    REMOVE_PLAYER: "Odobrať {0}. hráča", "Odebrat {0}. hráče", "Remove player {0}";
    MISMATCH_TIME: "Rôzne karty zostanú otočené", "Různé karty zůstanou otočené", "A mismatch stays up";
    UNTIL_I_CONTINUE: "až do stlačenia Pokračovať", "až do stisknutí Pokračovat", "until I continue";

    DECKS: "Balíčky", "Balíčky", "Decks";
    MAKER: "Vlastné pexeso", "Vlastní pexeso", "Deck maker";
    MY_DECKS: "Moje balíčky", "Moje balíčky", "My decks";
    BUILT_IN_DECKS: "Hotové balíčky", "Hotové balíčky", "Built-in decks";
    NO_DECKS: "Balíčky sa sem ukladajú samy.", "Balíčky se sem ukládají samy.", "Decks are saved here as you make them.";
    UNTITLED: "Môj balíček", "Můj balíček", "My deck";
    OWN_DECK: "Vyrobiť vlastné pexeso", "Vyrobit vlastní pexeso", "Make your own deck";
    NEW_DECK: "Nový", "Nový", "New";
    MAKER_RULES:
        "Skopírujte dva stĺpce z Excelu a vložte ich, alebo píšte riadky ako „pes - dog“. Jeden stĺpec dá rovnaké dvojice.\nNahrať sa dá CSV, text z Quizletu či Anki aj súbor balíčka.\nObrázky pretiahnite na stránku, aj viac naraz.\nV náhľade sa dá všetko upraviť. Balíček sa ukladá sám.",
        "Zkopírujte dva sloupce z Excelu a vložte je, nebo pište řádky jako „pes - dog“. Jeden sloupec dá stejné dvojice.\nNahrát se dá CSV, text z Quizletu či Anki i soubor balíčku.\nObrázky přetáhněte na stránku, i více najednou.\nV náhledu se dá vše upravit. Balíček se ukládá sám.",
        "Copy two columns from Excel and paste them, or type lines like “pes - dog”. One column makes twins.\nYou can upload a CSV, text from Quizlet or Anki, or a deck file.\nDrop pictures on the page, many at once.\nEverything in the preview can be edited. The deck saves itself.";
    MAKER_KEYS: "Ctrl+V\tvložiť zoznam", "Ctrl+V\tvložit seznam", "Ctrl+V\tpaste a list";
    PASTE: "Vložte alebo napíšte zoznam", "Vložte nebo napište seznam", "Paste or type a list";
    PASTE_EXAMPLE: "pes - dog\nmačka - cat", "pes - dog\nkočka - cat", "dog - Hund\ncat - Katze";
    UPLOAD_LIST: "Nahrať zoznam", "Nahrát seznam", "Upload a list";
    ADD_PICTURES: "Pridať obrázky", "Přidat obrázky", "Add pictures";
    WITH_FILE_NAME: "Spárovať nové obrázky s názvom súboru", "Spárovat nové obrázky s názvem souboru", "Pair new pictures with their file names";
    READING_PICTURES: "Spracúvam obrázky…", "Zpracovávám obrázky…", "Preparing the pictures…";
    SEPARATOR: "Oddeľovač", "Oddělovač", "Separator";
    FRONT: "Prvá karta", "První karta", "First card";
    BACK: "Druhá karta", "Druhá karta", "Second card";
    COLUMN: "{0}. stĺpec", "{0}. sloupec", "Column {0}";
    HAS_HEADING: "Prvý riadok je záhlavie", "První řádek je záhlaví", "The first row is a heading";
    REMARKS: "Odložené riadky a poznámky: {0}", "Odložené řádky a poznámky: {0}", "Rows set aside, and remarks: {0}";
    LINE: "Riadok {0}", "Řádek {0}", "Line {0}";
    EMPTY_PREVIEW: "Tu sa hneď ukážu vaše dvojice.", "Tady se hned ukážou vaše dvojice.", "Your pairs will appear here at once.";
    SIDE: "Dvojica {0}, karta {1}", "Dvojice {0}, karta {1}", "Pair {0}, card {1}";
    USE_PICTURE: "Vybrať obrázok", "Vybrat obrázek", "Choose a picture";
    REMOVE_PICTURE: "Odobrať obrázok", "Odebrat obrázek", "Remove the picture";
    ADD_PAIR: "Pridať dvojicu", "Přidat dvojici", "Add a pair";
    REMOVE_PAIR: "Zmazať dvojicu {0}", "Smazat dvojici {0}", "Delete pair {0}";
    RESTORE_PAIR: "Vrátiť dvojicu", "Vrátit dvojici", "Bring the pair back";
    EXPORT: "Súbor", "Soubor", "File";
    EXPORT_CSV: "CSV", "CSV", "CSV";
    SAVED_AS_COPY: "Balíček sa medzitým zmenil v inom okne, preto je vaša verzia uložená ako kópia.", "Balíček se mezitím změnil v jiném okně, proto je vaše verze uložena jako kopie.", "The deck changed in another window, so your version is saved as a copy.";

    PRINT: "Tlačiť", "Tisk", "Print";
    PRINT_BACKS: "Aj rubové strany (obojstranná tlač)", "I rubové strany (oboustranný tisk)", "With backs (print on both sides)";
    PRINT_SHEETS: "{0} {0|hárok|hárky|hárkov} A4. Tlačte v mierke 100\u{a0}%.", "{0} {0|arch|archy|archů} A4. Tiskněte v měřítku 100\u{a0}%.", "{0} A4 {0|sheet|sheets}. Print at 100% scale.";
}

pub fn seat(seat: Seat) -> Text {
    match seat {
        Seat::Person => text!("Človek", "Člověk", "Person"),
        Seat::Forgetful => text!("Zábudlivý počítač", "Zapomnětlivý počítač", "Forgetful computer"),
        Seat::Good => text!("Dobrý počítač", "Dobrý počítač", "Good computer"),
        Seat::Perfect => text!("Dokonalý počítač", "Dokonalý počítač", "Perfect computer"),
    }
}

pub fn separator(separator: Separator) -> Text {
    match separator {
        Separator::Tab => text!("tabulátor", "tabulátor", "tab"),
        Separator::Semicolon => text!("bodkočiarka", "středník", "semicolon"),
        Separator::Pipe => text!("zvislá čiara", "svislá čára", "pipe"),
        Separator::Equals => text!("rovná sa", "rovnítko", "equals"),
        Separator::Dash => text!("pomlčka", "pomlčka", "dash"),
        Separator::Comma => text!("čiarka", "čárka", "comma"),
        Separator::Colon => text!("dvojbodka", "dvojtečka", "colon"),
        Separator::None => text!("žiadny", "žádný", "none"),
    }
}

pub fn reason(reason: Reason) -> Message {
    match reason {
        Reason::Title => text!("nadpis", "nadpis", "a title").into(),
        Reason::Heading => text!("záhlavie", "záhlaví", "the heading").into(),
        Reason::EmptySide => pair_fault(PairFault::EmptySide),
        Reason::TooLong => pair_fault(PairFault::TooLong),
        Reason::MissingMedia => text!(
            "obrázok alebo zvuk v súbore nie je",
            "obrázek nebo zvuk v souboru není",
            "its picture or sound is not in the file"
        )
        .into(),
        Reason::ExtraCell => text!(
            "použitý, ale bez ďalšieho stĺpca",
            "použit, ale bez dalšího sloupce",
            "used, but without its extra column"
        )
        .into(),
    }
}

pub fn pair_fault(fault: PairFault) -> Message {
    match fault {
        PairFault::EmptySide => {
            text!("jedna karta je prázdna", "jedna karta je prázdná", "one card is empty").into()
        }
        PairFault::TooLong => text!(
            "karta má viac než {0} znakov",
            "karta má více než {0} znaků",
            "a card has more than {0} characters"
        )
        .with(&[&MAX_SIDE_LENGTH]),
        PairFault::SharesFace(other) => text!(
            "má rovnakú kartu ako dvojica {0}; spolu sa nerozdajú",
            "má stejnou kartu jako dvojice {0}; spolu se nerozdají",
            "shares a card with pair {0}; they are never dealt together"
        )
        .with(&[&(other + 1)]),
    }
}
